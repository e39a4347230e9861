// Where scripts/setup.js puts the programs that tests need besides the system's own.
import path from 'node:path';
import { toolsDir } from '../../scripts/setup/conda.js';

export const repo = path.resolve(import.meta.dirname, '../..');
/** act, actionlint, zizmor and Node 24. */
export const ciBin = path.join(toolsDir, 'ci/bin');
/** MySQL 8. */
export const mysqlBin = path.join(toolsDir, 'mysql/bin');
