import type { ComponentChildren } from 'preact';
import { post } from './api';
import { navigate, showError } from './store';

export function Link({ to, children }: { to: string; children: ComponentChildren }) {
  function follow(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
  }
  return (
    <a href={to} onClick={follow} aria-current={location.pathname === to ? 'page' : undefined}>
      {children}
    </a>
  );
}

/** A button whose effect comes back as a live update. */
export function Action({ path, children }: { path: string; children: ComponentChildren }) {
  return <button onClick={() => post(path).catch(showError)}>{children}</button>;
}

interface ListProps<Item> {
  label: string;
  /** Absent while they load. */
  items?: Item[];
  empty?: string;
  children(item: Item): ComponentChildren;
}

/** Comes last on its page, so that nothing moves when its items arrive. */
export function List<Item extends { id: number }>({ label, items, empty, children }: ListProps<Item>) {
  if (!items) return <div class="skeleton" role="progressbar" aria-label={`Loading ${label.toLowerCase()}`} />;
  if (!items.length) return <p class="empty">{empty}</p>;
  return (
    <ul class="list" aria-label={label}>
      {items.map((item) => (
        <li key={item.id}>{children(item)}</li>
      ))}
    </ul>
  );
}
