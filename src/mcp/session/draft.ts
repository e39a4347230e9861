import fs from 'node:fs';
import path from 'node:path';
import { removeWith } from '../../base/files.js';
import type { Scope } from '../../base/scope.js';

/** Writes a new file that is gone when the scope ends or this process is killed. So are the folders made for it. */
export function writeDraft(scope: Scope, file: string, source: string): void {
  const made = fs.mkdirSync(path.dirname(file), { recursive: true });
  scope.defer(() => {
    for (let dir = path.dirname(file); made && dir.length >= made.length; dir = path.dirname(dir)) fs.rmdirSync(dir);
  });
  fs.writeFileSync(file, source, { flag: 'wx' });
  removeWith(scope, file);
}
