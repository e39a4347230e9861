// The pages of a recording: each user's, and their popups. A tab goes by the name that it has in the spec.
import type { Page } from '@playwright/test';
import { HarnessError } from '../../base/errors.js';

export class Tabs {
  /** In order of use, the latest last. Closed pages stay in it. */
  private readonly names = new Map<Page, string>();
  private readonly crashed = new Set<Page>();

  /** The page used last that is still open. */
  get current(): Page {
    const page = this.open().at(-1)?.[0];
    if (page && !this.crashed.has(page) && page.context().browser()?.isConnected()) return page;
    throw new HarnessError('environment', 'The browser has crashed or was closed.', {
      fix: 'The steps so far are kept: call steps or save_test, or stop_recording and start again.',
    });
  }

  open(): [Page, string][] {
    return [...this.names].filter(([page]) => !page.isClosed());
  }

  add(page: Page, name: string): void {
    this.names.set(page, name);
    page.on('crash', () => this.crashed.add(page));
  }

  /** Makes the page the current tab. */
  use(page: Page): void {
    const name = this.names.get(page);
    if (name && this.names.delete(page)) this.names.set(page, name);
  }

  /** Undefined for a page that was open before the recording began, and that no fixture names. */
  nameOf(page: Page): string | undefined {
    return this.names.get(page);
  }

  named(name: string): Page {
    const open = this.open();
    const found = open.find(([, each]) => each === name) ?? open.find(([, each]) => each === `${name}.page`);
    if (found) return found[0];
    throw new HarnessError('usage', `There is no open tab ${name}.`, {
      fix: `Open are: ${open.map(([, each]) => each).join(', ')}.`,
    });
  }
}
