import fs from 'node:fs';
import path from 'node:path';
import type { Secrets } from '../../base/secrets.js';

export interface ScrubOptions {
  withholdMedia: boolean;
  signal?: AbortSignal;
}

export interface ScrubResult {
  /** What may be uploaded, relative to the folder. */
  files: string[];
  /** What was removed. */
  withheld: { file: string; reason: string }[];
}

/** Only the signature so far: it lists the files and scrubs none. */
export async function scrubFolder(dir: string, _secrets: Secrets, _options: ScrubOptions): Promise<ScrubResult> {
  const entries = fs.existsSync(dir) ? await fs.promises.readdir(dir, { recursive: true, withFileTypes: true }) : [];
  const files = entries.filter((entry) => entry.isFile());
  return { files: files.map((entry) => path.relative(dir, path.join(entry.parentPath, entry.name))), withheld: [] };
}
