// The steps of a recording, whether the agent or a person took them. Values are held as typed; `Vault` hides secrets.
import type { BrowserContextOptions } from '@playwright/test';
import type { MessageQuery, ReadMessage } from '../../playwright/inside/handover-protocol.js';
import type { FrozenDocument } from '../page/types.js';
import type { Located } from './derive.js';
import type { Chain } from './locator.js';

interface Base {
  by: 'agent' | 'person';
  /** The page, as the spec names it. */
  tab: string;
}

export type Input =
  | { method: 'click'; args: [] | [{ button: 'right' }] }
  | { method: 'dblclick' | 'hover' | 'check' | 'uncheck'; args: [] }
  | { method: 'fill' | 'press'; args: [string] }
  | { method: 'selectOption'; args: [string | string[]] }
  | { method: 'dragTo'; args: [Chain] }
  /** Paths are absolute. `chooseFiles` clicks the element and answers the file chooser. */
  | { method: 'setInputFiles' | 'chooseFiles'; args: [string[]] };

/** An empty chain stands for the page's keyboard. With no chain, the step cannot be replayed and `advice` says why. */
export type Action = Base &
  Input &
  Located & {
    kind: 'action';
    /** Each tab just before the action, which is what a checkpoint is compared with. */
    before: Map<string, FrozenDocument[]>;
    /** Typed into a password field by a person. */
    password?: boolean;
    /** The answer to the `confirm()` or `prompt()` that it raised. */
    dialog?: boolean | string;
    /** The tab that it opened. A `popup` has this one as its opener. */
    opens?: { tab: string; event: 'popup' | 'page' };
    /** The name of the file that it downloaded. */
    download?: string;
    /** Whether a new document was loaded after it. */
    loads?: boolean;
    /** Each tab's address just before the action. */
    urls: Map<string, string>;
  };

/** Each is the name of one of Playwright's matchers, with what it expects. */
export type State =
  | { matcher: 'toHaveValue'; expected: string }
  | { matcher: 'toHaveText'; expected: string | string[] }
  | { matcher: 'toContainText'; expected: string | RegExp }
  | { matcher: 'toHaveCount'; expected: number }
  | { matcher: 'toBeChecked' | 'toBeEnabled' | 'toBeVisible'; expected: boolean };

export type Evidence =
  /** `was` is what the spec asserts before the action: the opposite state, or that the element is hidden. */
  | { type: 'state'; chain: Chain; is: State; was?: 'opposite' | 'hidden' }
  /** For what was there before and still is: the change in its count. */
  | { type: 'count'; chain: Chain; change: number }
  /** A part of the address or of the file's name, or the whole of it. */
  | { type: 'url' | 'download'; part: string; whole: boolean };

export type Checkpoint = Base & { kind: 'checkpoint'; description: string; evidence: Evidence };

export type Message = Base & {
  kind: 'message';
  /** The message's variable in the spec. */
  name: string;
  query: Omit<MessageQuery, 'after' | 'timeoutMs'>;
  /** An earlier step with the same query. This step's message must be newer than that step's. */
  after?: Message;
  message: ReadMessage;
};

export type Navigation = { method: 'goto'; url: string } | { method: 'reload' | 'goBack' | 'goForward' };

export type Step =
  | Action
  | Checkpoint
  | Message
  | (Base & { kind: 'navigate' } & Navigation)
  | (Base & { kind: 'wait'; chain: Chain; gone: boolean })
  /** Opens the tab for another user. */
  | (Base & { kind: 'user'; storageState?: BrowserContextOptions['storageState'] })
  | (Base & { kind: 'close' });

export function lastAction(steps: Step[]): Action | undefined {
  return steps.findLast((step) => step.kind === 'action');
}
