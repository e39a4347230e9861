// How a command finds the supervisor of its checkout and plan. The state file names a socket and never a process:
// whatever it says, nothing is signalled because of it.
import fs from 'node:fs';
import path from 'node:path';
import { packageFile } from '../base/assets.js';
import { readJson } from '../base/disk.js';

export const SOCKET_FOLDER = 'e2e-harness-up-';

/** Identifies the stack of one checkout and plan. */
export interface Place {
  root: string;
  /** Holds the state file and the logs. */
  dir: string;
}

export interface State {
  /** Checked, because a copy of a checkout also copies the state file. */
  root: string;
  socket: string;
  /** The harness bundle that the supervisor runs. After an upgrade, a new supervisor takes its place. */
  build: string;
}

export function placeOf({ root, file }: { root: string; file?: string }): Place {
  return { root, dir: path.join(root, '.e2e-harness', 'up', path.basename(file ?? 'e2e-harness.yml')) };
}

export function stateFile({ dir }: Place): string {
  return path.join(dir, 'state.json');
}

export function currentBuild(): string {
  const file = packageFile('dist', 'index.js');
  return `${file} ${fs.statSync(file).mtimeMs}`;
}

/** Undefined unless the socket is in a private folder of this user's, because a request holds the caller's variables. */
export function readState(place: Place): State | undefined {
  const state = readJson<State>(stateFile(place));
  if (state?.root !== place.root || typeof state.socket !== 'string' || !fs.existsSync(state.socket)) return undefined;
  const folder = path.dirname(state.socket);
  const { uid, mode } = fs.lstatSync(folder);
  const isOurs = path.basename(folder).startsWith(SOCKET_FOLDER) && uid === process.getuid?.() && !(mode & 0o077);
  return isOurs ? state : undefined;
}
