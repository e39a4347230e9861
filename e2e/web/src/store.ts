// All that the page knows: the address, the session and the team's data. Any change renders the whole app again.
import { useEffect } from 'preact/hooks';
import type { Bootstrap, Change, Collections } from '../../common/model';
import { get, post } from './api';

export let session: Bootstrap | null = null;
export let loadError = '';
export const changes = new EventTarget();

const collections = new Map<keyof Collections, Map<number, unknown>>();
const requests = new Map<string, 'loading' | 'loaded'>();
let events: EventSource | undefined;

const changed = () => changes.dispatchEvent(new Event('change'));
addEventListener('popstate', changed);

export function navigate(path: string) {
  history.pushState(null, '', path);
  changed();
}

function collection(name: keyof Collections) {
  if (!collections.has(name)) collections.set(name, new Map());
  return collections.get(name)!;
}

/** Oldest first. */
export function all<Name extends keyof Collections>(name: Name) {
  return ([...collection(name).values()] as Collections[Name][]).sort((a, b) => a.id - b.id);
}

/** A live update is never older than an answer to a request, so what is already here stays. */
export function add<Name extends keyof Collections>(name: Name, items: Collections[Name][]) {
  for (const item of items) if (!collection(name).has(item.id)) collection(name).set(item.id, item);
}

export function showError(error: Error) {
  loadError = error.message;
  changed();
}

/** Fetches the items once; live updates keep them fresh. Gives nothing until they are here. */
export function useLoaded<Name extends keyof Collections>(name: Name, path: string) {
  useEffect(() => {
    if (requests.has(path)) return;
    requests.set(path, 'loading');
    get<Collections[Name][]>(path).then((items) => {
      add(name, items);
      requests.set(path, 'loaded');
      changed();
    }, showError);
  }, [path]);
  return requests.get(path) === 'loaded' ? all(name) : undefined;
}

export async function loadSession() {
  session = await get<Bootstrap | null>('/bootstrap');
  events?.close();
  collections.clear();
  requests.clear();
  if (!session) return;
  add('members', session.members);
  add('channels', session.channels);
  add('inbox', session.inbox);
  events = new EventSource(`/api/events?after=${session.cursor}`);
  events.onmessage = ({ data }) => {
    const change: Change = JSON.parse(data);
    collection(change.collection).set(change.item.id, change.item);
    changed();
  };
}

/** Sends a request that logs in or out, and then shows `destination`. */
export async function switchSession(path: string, body: object, destination = '/inbox') {
  await post(path, body);
  await loadSession();
  navigate(destination);
}
