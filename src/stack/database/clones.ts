// Migrates once per key and hands every other stack a clone, through the cache.
import fs from 'node:fs';
import path from 'node:path';
import { within } from '../../base/async.js';
import type { Context } from '../../base/context.js';
import { sha256 } from '../../base/text.js';
import { Dependence, type Digests } from './dependence.js';
import { NotClonable, noteNotCloned } from './not-clonable.js';
import type { Migration } from './types.js';

/** An entry with this file is no clone. The file says why its migration cannot be cloned. */
const REFUSAL = 'not-cloned.txt';
const DIGESTS = 'digests.json';

export interface Cloner {
  /** What the result depends on besides the migration's fingerprint, such as the server's version. */
  key: unknown[];
  /** Gives the stack an empty database and migrates it. */
  migrate(): Promise<void>;
  /** Of the stack's migrated database. */
  digest(): Promise<Digests>;
  /** Writes the stack's migrated database into a folder, or throws NotClonable. */
  save(dir: string): Promise<void>;
  /** Gives the stack the database that was saved, or throws NotClonable. */
  restore(dir: string): Promise<void>;
}

/** Resolves to whether the stack got a clone. */
export async function migrateOrClone(stack: Context, migration: Migration, cloner: Cloner): Promise<boolean> {
  const { fingerprint, localOnly } = await within(migration.key, stack);
  const dependence = new Dependence(stack, migration, localOnly);
  const key = sha256(JSON.stringify([fingerprint, DIGESTS, ...cloner.key]));
  let migrated = false;
  const migrate = async (): Promise<void> => {
    await cloner.migrate();
    migrated = true;
  };
  const make = async (dir: string): Promise<void> => {
    stack.signal.throwIfAborted();
    await migrate();
    try {
      const digests = await cloner.digest();
      await cloner.save(dir);
      fs.writeFileSync(path.join(dir, DIGESTS), JSON.stringify(digests));
      await dependence.note(digests);
    } catch (error) {
      if (!(error instanceof NotClonable)) throw error;
      fs.writeFileSync(path.join(dir, REFUSAL), stack.secrets.scrub(error.message));
      noteNotCloned(stack, error.message);
    }
  };
  const { dir } = await within(stack.store.ensure('database', key, make, { localOnly }), stack);
  if (migrated) return false;
  try {
    const refusal = path.join(dir, REFUSAL);
    if (fs.existsSync(refusal)) throw new NotClonable(fs.readFileSync(refusal, 'utf8'));
    const saved = JSON.parse(fs.readFileSync(path.join(dir, DIGESTS), 'utf8')) as Digests;
    if (await dependence.allowsClone(saved)) {
      await cloner.restore(dir);
      return true;
    }
    await migrate();
    await dependence.note(await cloner.digest(), saved);
  } catch (error) {
    if (!(error instanceof NotClonable)) throw error;
    noteNotCloned(stack, error.message);
    if (!migrated) await migrate();
  }
  return false;
}
