import type { Builds } from '../build/builds.js';
import type { Plan } from '../plan/types.js';
import type { Databases } from './database/index.js';

/** What the stacks of a run share. */
export interface RunResources {
  plan: Plan;
  runId: string;
  builds: Builds;
  databases?: Databases;
  /** The database is an existing one, which is never migrated or seeded. */
  fixedDatabase: boolean;
  installed(): Promise<void>;
  noteTool(name: string, version: string): void;
}
