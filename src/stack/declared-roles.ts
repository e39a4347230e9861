// The PostgreSQL roles that a migration's own text creates. The server does not record who created a role.
import path from 'node:path';
import type { Env } from '../base/context.js';
import { lstat, readText } from '../base/disk.js';
import type { Database } from '../plan/types.js';
import { listFiles } from '../workspace/files.js';

const LARGEST_FILE_BYTES = 4 * 1024 * 1024;
const CREATE_ROLE = /\bCREATE\s+(?:ROLE|USER|GROUP)\s+(?:\\?"([^"\\\n]+)\\?"|([\w${}]+))/gi;

/** In the `migrate` command and its inputs. A name may be one of the variables in `env`. */
export async function declaredRoles(root: string, { migrate = '', inputs }: Database, env: Env): Promise<string[]> {
  const files = (await listFiles(root, inputs)).map((file) => path.join(root, file));
  const expanded = (name: string): string => name.replace(/\$\{?(\w+)\}?/g, (all, key: string) => env[key] ?? all);
  const rolesIn = (text: string): string[] =>
    [...text.matchAll(CREATE_ROLE)].map(([, quoted, bare = '']) =>
      quoted ? expanded(quoted) : expanded(bare).toLowerCase(),
    );
  const inFiles = files.flatMap((file) =>
    (lstat(file)?.size ?? 0) > LARGEST_FILE_BYTES ? [] : rolesIn(readText(file)),
  );
  return [...new Set([...rolesIn(migrate), ...inFiles])];
}
