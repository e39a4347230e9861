// Buttons, links and filters.
import type { ComponentChildren, VNode } from 'preact';
import { type EvidenceFile, isBusy, type Rerun } from '../../api.js';
import { useShell } from '../client.js';
import { href, useFilter } from '../route.js';
import { Icon } from './icon.js';

const PAGE_ROWS = 100;

interface StartProps {
  label: string;
  /** `quiet` shows only the icon. */
  look?: 'primary' | 'quiet';
}

export function RerunButton({ rerun, ...props }: StartProps & { rerun: Rerun }): VNode {
  return <StartButton path="run" body={rerun} {...props} />;
}

/** Starts what the live page then follows. */
export function StartButton({ path, body, label, look }: StartProps & { path: string; body: object }): VNode {
  const { server, act } = useShell();
  async function start(): Promise<void> {
    if (await act(path, body)) location.hash = href('live');
  }
  const busy = isBusy(server.live);
  return (
    <button
      class={look}
      aria-label={label}
      title={busy ? 'A run is in progress' : label}
      disabled={busy}
      onClick={start}
    >
      <Icon name="rerun" /> {look !== 'quiet' && label}
    </button>
  );
}

/** Evidence opens in a tab that has no handle on the console. */
export function ExternalLink(props: { url?: string; look?: string; children: ComponentChildren }): VNode | null {
  if (!props.url) return null;
  return (
    <a class={props.look} href={props.url} target="_blank" rel="noopener noreferrer">
      {props.children}
    </a>
  );
}

export function FileLinks({ files }: { files: EvidenceFile[] }): VNode {
  return (
    <span class="chips">
      {files.map(({ name, url }) => (
        <ExternalLink url={url} look="chip">
          {name}
        </ExternalLink>
      ))}
    </span>
  );
}

type Filter = [string, (value: string) => void];

export function Search({ label, filter: [value, set] }: { label: string; filter: Filter }): VNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={`${label}  ( / )`}
      value={value}
      onInput={(event) => set(event.currentTarget.value)}
    />
  );
}

/** `options` are pairs of value and label. */
export function Choice(props: { label: string; none?: string; filter: Filter; options: [string, string][] }): VNode {
  const [value, set] = props.filter;
  return (
    <select aria-label={props.label} value={value} onChange={(event) => set(event.currentTarget.value)}>
      <option value="">{props.none ?? `${props.label}: all`}</option>
      {props.options.map(([key, label]) => (
        <option value={key}>{label}</option>
      ))}
    </select>
  );
}

export function distinct(values: string[]): [string, string][] {
  return [...new Set(values)].map((value) => [value, value]);
}

/** The first rows of a long list, and the button that shows more. The address keeps their number under `name`. */
export function useFirst<T>(name: string, items: T[], first = PAGE_ROWS): [T[], VNode | false] {
  const [given, setLimit] = useFilter(name);
  const limit = Math.max(first, Number(given) || 0);
  const more = items.length > limit && (
    <button class="more" onClick={() => setLimit(String(limit + 5 * PAGE_ROWS))}>
      Show more ({(items.length - limit).toLocaleString()} left)
    </button>
  );
  return [items.slice(0, limit), more];
}
