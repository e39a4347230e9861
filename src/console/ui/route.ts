// The address after `#` names the page, and its query holds the page's filters.
import { useEffect, useState } from 'preact/hooks';

const parse = (hash: string): URL => new URL(`http://console/${hash.replace(/^#\/?/, '') || 'runs'}`);
const current = (): URL => parse(location.hash);

interface PageState {
  search: string;
  scrollY: number;
}

/** How each page was when the reader left it, by its path. It outlives a reload. */
const stateWhenLeft = (path: string): PageState | undefined =>
  JSON.parse(sessionStorage.getItem(path) ?? 'null') ?? undefined;
let viaBackLink = false;
let scrollToRestore = 0;

export function href(...parts: (string | number)[]): string {
  return `#/${parts.map(encodeURIComponent).join('/')}`;
}

/** For a link that leads back to a page as it was left. */
export function backTo(address: string): { href: string; onClick(): void } {
  return {
    href: address + (stateWhenLeft(parse(address).pathname)?.search ?? ''),
    onClick: () => void (viaBackLink = true),
  };
}

/** A page calls this once it has its content, since it cannot be scrolled before. */
export function restoreScroll(): void {
  scrollTo(0, scrollToRestore);
  scrollToRestore = 0;
}

function onNavigation({ oldURL }: HashChangeEvent): void {
  const { pathname, search } = parse(new URL(oldURL).hash);
  sessionStorage.setItem(pathname, JSON.stringify({ search, scrollY }));
  // Only an entry of the browser's history that was shown before has a state.
  const isReturn = viaBackLink || history.state !== null;
  scrollToRestore = (isReturn && stateWhenLeft(current().pathname)?.scrollY) || 0;
  viaBackLink = false;
  history.replaceState({}, '');
}

/** The parts of the path, still encoded. */
export function useRoute(): string[] {
  const [url, setUrl] = useState(current);
  useEffect(() => {
    history.scrollRestoration = 'manual';
    history.replaceState({}, '');
    addEventListener('hashchange', (event) => {
      onNavigation(event);
      setUrl(current());
    });
    setUrl(current());
  }, []);
  return url.pathname.split('/').filter(Boolean);
}

/** State that survives a reload and the back button. A value that is not among the `options` counts as none. */
export function useFilter(name: string, options?: [string, string][]): [string, (value: string) => void] {
  const [, redraw] = useState({});
  function set(value: string): void {
    const url = current();
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
    history.replaceState({}, '', `#${url.pathname}${url.search}`);
    redraw({});
  }
  const value = current().searchParams.get(name) ?? '';
  return [!options || options.some(([key]) => key === value) ? value : '', set];
}
