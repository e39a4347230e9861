// What a stack needs of its database, in each of the three modes.
import type { Context, Env, Finding } from '../../base/context.js';
import type { HarnessError } from '../../base/errors.js';

interface MigrationKey {
  fingerprint: string;
  /** The result may depend on a secret, so it stays out of the remote cache. */
  localOnly: boolean;
}

export interface Migration {
  key: Promise<MigrationKey>;
  /** Resolves, ahead of `key`, if a build that the migration needs missed the cache. The key will then most likely miss too. */
  buildMissed?: Promise<unknown>;
  /** By variable, the ports and random texts that only this stack has. A result that holds any of them is not cloned. */
  stackValues?: Env;
  /** The stack's variables that the migration can read. */
  variables?: Env;
  /** The PostgreSQL roles that its text creates. */
  declaredRoles?(): Promise<string[]>;
  /** Waits for the builds that it needs, then migrates the database behind the stack's variables. */
  run(): Promise<void>;
}

export interface Started {
  /** The server's name and version, such as `MariaDB 10.11.6`. */
  version: string;
  /** The database is a clone of an earlier migration. */
  hit: boolean;
}

export interface StackDatabase {
  /** All of `E2E_DB_*`. */
  variables: Env;
  /** Gets the database ready and migrated. */
  start(migration?: Migration): Promise<Started>;
  /** Puts a fresh migrated database behind the same variables. */
  reset(migration?: Migration): Promise<Started>;
  /** Resolves only if a private server exits unasked. */
  died: Promise<HarnessError>;
  /** Whether a query is answered within a few seconds. */
  alive(): Promise<boolean>;
}

export interface Databases {
  /** Preflight. It starts no server. */
  check(): Promise<Finding>;
  /** Chooses a stack's database, which ends with the stack's scope. */
  reserve(stack: Context): Promise<StackDatabase>;
}
