// The address after `#` names the page, and its query holds the page's filters.
import { useEffect, useState } from 'preact/hooks';

const current = (): URL => new URL(`http://console/${location.hash.replace(/^#\/?/, '')}`);

export function href(...parts: (string | number)[]): string {
  return `#/${parts.map(encodeURIComponent).join('/')}`;
}

/** The parts of the path, still encoded. */
export function useRoute(): string[] {
  const [url, setUrl] = useState(current);
  useEffect(() => addEventListener('hashchange', () => setUrl(current())), []);
  return url.pathname.split('/').filter(Boolean);
}

/** State that survives a reload and the back button. */
export function useFilter(name: string): [string, (value: string) => void] {
  const [, redraw] = useState({});
  function set(value: string): void {
    const url = current();
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
    history.replaceState(null, '', `#${url.pathname}${url.search}`);
    redraw({});
  }
  return [current().searchParams.get(name) ?? '', set];
}
