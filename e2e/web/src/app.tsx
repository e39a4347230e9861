import type { FunctionComponent } from 'preact';
import { Forgot, Invite, LogIn, Reset, SignUp, Verify } from './pages/account';
import { ChannelPage, NewChannel } from './pages/channels';
import { Feedback, Inbox } from './pages/inbox';
import { Keys, Profile, Team } from './pages/settings';
import { Tasks } from './pages/tasks';
import { Link } from './parts';
import { all, loadError, session, showError, switchSession } from './store';

const publicPages: Record<string, FunctionComponent | undefined> = {
  '/login': LogIn,
  '/signup': SignUp,
  '/verify': Verify,
  '/invite': Invite,
  '/forgot': Forgot,
  '/reset': Reset,
};

const teamPages: Record<string, FunctionComponent | undefined> = {
  '/': Inbox,
  '/inbox': Inbox,
  '/tasks': Tasks,
  '/new-channel': NewChannel,
  '/team': Team,
  '/keys': Keys,
  '/profile': Profile,
  '/feedback': Feedback,
};

function Sidebar() {
  const unread = all('inbox').filter((notice) => !notice.seen).length;
  return (
    <nav aria-label="Main">
      <strong>{session!.team.name}</strong>
      <Link to="/inbox">Inbox {unread > 0 && <span class="count">{unread} new</span>}</Link>
      <Link to="/tasks">Tasks</Link>
      <small>Channels</small>
      {all('channels').map(({ id, name }) => (
        <Link key={id} to={`/channels/${name}`}>
          #{name}
        </Link>
      ))}
      <Link to="/new-channel">New channel</Link>
      <small>Settings</small>
      <Link to="/team">Team</Link>
      <Link to="/keys">API keys</Link>
      <Link to="/profile">Profile</Link>
      <Link to="/feedback">Feedback</Link>
      <button onClick={() => switchSession('/logout', {}, '/login').catch(showError)}>Log out</button>
    </nav>
  );
}

function TeamPage({ path }: { path: string }) {
  const Page = teamPages[path];
  if (Page) return <Page />;
  const channel = all('channels').find(({ name }) => path === `/channels/${name}`);
  return channel ? <ChannelPage channel={channel} /> : <h1>Page not found</h1>;
}

export function App() {
  const path = location.pathname;
  const PublicPage = publicPages[path] ?? (session ? undefined : LogIn);
  return (
    <div class={PublicPage ? 'entrance' : 'workspace'}>
      {!PublicPage && <Sidebar />}
      <main key={path}>
        {loadError && <p role="alert">{loadError}</p>}
        {PublicPage ? <PublicPage /> : <TeamPage path={path} />}
      </main>
    </div>
  );
}
