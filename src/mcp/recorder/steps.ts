// The trajectory: what the agent and the person did, in one list. Values are held as typed; `Vault` hides secrets.
import type { FrozenDocument } from '../page/types.js';
import type { Located } from './derive.js';
import type { Chain } from './locator.js';

interface Base {
  by: 'agent' | 'person';
  /** 0 for the first page, then one more for each that opens. */
  tab: number;
}

export type Input =
  | { method: 'click'; args: [] | [{ button: 'right' }] }
  | { method: 'dblclick' | 'hover'; args: [] }
  | { method: 'fill' | 'press'; args: [string] }
  | { method: 'selectOption'; args: [string | string[]] }
  /** Paths are absolute. `chooseFiles` clicks the element and answers the file chooser. */
  | { method: 'setInputFiles' | 'chooseFiles'; args: [string[]] };

/** An empty chain stands for the page's keyboard. With no chain, the step cannot be replayed and `advice` says why. */
export type Action = Base &
  Input &
  Located & {
    kind: 'action';
    /** Each tab just before it, which is what a checkpoint is compared with. */
    before: Map<number, FrozenDocument[]>;
    /** Typed into a password field by a person. */
    password?: boolean;
    /** The answer to the `confirm()` or `prompt()` that it raised. */
    dialog?: boolean | string;
    /** The tab that it opened, and how many were open then. */
    opens?: { tab: number; count: number };
    /** Each tab's address just before it. */
    urls: Map<number, string>;
  };

export type Evidence =
  | { type: 'appears'; chain: Chain; preexisting: boolean }
  | { type: 'gone'; chain: Chain }
  | { type: 'url'; part: string };

export type Checkpoint = Base & { kind: 'checkpoint'; description: string; evidence: Evidence };

export type Step =
  | Action
  | Checkpoint
  /** Without `url`, a reload. */
  | (Base & { kind: 'navigate'; url?: string })
  | (Base & { kind: 'wait'; chain: Chain; gone: boolean });

export function lastAction(steps: Step[]): Action | undefined {
  return steps.findLast((step) => step.kind === 'action');
}
