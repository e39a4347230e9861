// The frame of the page: the sidebar, the router and errors from the server.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { plural } from '../../base/format.js';
import { type Failure, isBusy, type ConsoleState } from '../api.js';
import { request, ShellContext, useConsoleState } from './client.js';
import { LivePage } from './pages/live.js';
import { PerformancePage } from './pages/performance.js';
import { ProposalsPage } from './pages/proposals.js';
import { ResultPage } from './pages/result.js';
import { RunPage } from './pages/run.js';
import { RunsPage } from './pages/runs.js';
import { TestPage } from './pages/test.js';
import { TestsPage } from './pages/tests.js';
import { Icon, type IconName } from './parts/icon.js';
import { Notice } from './parts/page.js';
import { href, useRoute } from './route.js';

function pageFor([section, first, second]: string[]): VNode {
  if (section === 'tests') return first && second ? <TestPage path={`tests/${first}/${second}`} /> : <TestsPage />;
  if (section === 'performance') return <PerformancePage />;
  if (section === 'proposals') return <ProposalsPage />;
  if (section === 'live') return <LivePage />;
  if (!first) return <RunsPage />;
  return second ? <ResultPage run={first} index={second} /> : <RunPage run={first} />;
}

function ThemeSwitch(): VNode {
  const [theme, setTheme] = useState(localStorage.getItem('theme'));
  const dark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  useEffect(() => {
    if (!theme) return;
    document.documentElement.style.colorScheme = theme;
    localStorage.setItem('theme', theme);
  }, [theme]);
  return (
    <button
      class="quiet"
      aria-label={`Switch to ${dark ? 'light' : 'dark'} mode`}
      onClick={() => setTheme(dark ? 'light' : 'dark')}
    >
      <Icon name={dark ? 'sun' : 'moon'} />
    </button>
  );
}

function Sidebar({ server, section }: { server: ConsoleState; section: string }): VNode {
  const { live, pendingProposals, unread } = server;
  const item = (name: IconName, label: string, extra?: VNode | false): VNode => (
    <a href={href(name)} aria-current={section === name ? 'page' : undefined}>
      <Icon name={name} /> {label} {extra}
    </a>
  );
  return (
    <aside class="sidebar">
      <div class="brand">
        <span class="logo">
          <Icon name="pass" />
        </span>
        <div>
          <strong>e2e-harness</strong>
          <small title={server.artifact}>{server.artifact ?? server.project}</small>
        </div>
      </div>
      <nav aria-label="Pages">
        {item('runs', 'Runs')}
        {item('tests', 'Tests')}
        {item('performance', 'Performance')}
        {item('proposals', 'Proposals', pendingProposals > 0 && <span class="count">{pendingProposals}</span>)}
        {live && item('live', 'Live run', isBusy(live) && <span class="pulse" />)}
      </nav>
      <footer>
        <small>{unread > 0 ? `Reading ${plural(unread, 'run')}…` : `Version ${server.version}`}</small>
        <ThemeSwitch />
      </footer>
    </aside>
  );
}

function searchOnSlash(event: KeyboardEvent): void {
  const search = document.querySelector<HTMLInputElement>('input[type=search]');
  if (event.key !== '/' || !search || event.target === search) return;
  event.preventDefault();
  search.focus();
}

export function App(): VNode {
  const route = useRoute();
  const address = route.join('/');
  const { data: server, failure, refresh } = useConsoleState();
  const [refusal, setRefusal] = useState<Failure>();
  const main = useRef<HTMLElement>(null);
  useEffect(() => addEventListener('keydown', searchOnSlash), []);
  useEffect(() => {
    setRefusal(undefined);
    main.current?.focus({ preventScroll: true });
  }, [address]);

  async function act(path: string, body: object): Promise<boolean> {
    const answer = await request(path, body);
    setRefusal(answer.failure);
    await refresh();
    return !answer.failure;
  }

  const trouble = failure ?? refusal;
  const alert = (
    <div class="alert" role="alert">
      {trouble && <Notice {...trouble} />}
    </div>
  );
  if (!server) return alert;
  return (
    <ShellContext.Provider value={{ server, act }}>
      <button class="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <Sidebar server={server} section={route[0] ?? 'runs'} />
      <main ref={main} tabIndex={-1}>
        {alert}
        <div class="page" key={address}>
          {pageFor(route)}
        </div>
      </main>
    </ShellContext.Provider>
  );
}
