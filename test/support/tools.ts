// Where scripts/setup.js puts the programs that tests need besides the system's own.
import os from 'node:os';
import path from 'node:path';

export const repo = path.resolve(import.meta.dirname, '../..');
export const toolsDir = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'e2e-harness-dev');
/** act, actionlint, zizmor and Node 24. */
export const ciBin = path.join(toolsDir, 'ci/bin');
/** MySQL 8. */
export const mysqlBin = path.join(toolsDir, 'mysql/bin');
