import { change, row } from '../db';
import accounts from './001-accounts.sql';
import collaboration from './002-collaboration.sql';
import apiKeys from './003-api-keys.sql';

/** Applies each migration that the database has not had yet. */
export async function migrate() {
  await change('CREATE TABLE IF NOT EXISTS migrations (name VARCHAR(100) PRIMARY KEY)');
  for (const [name, script] of Object.entries({ accounts, collaboration, apiKeys })) {
    if (await row('SELECT name FROM migrations WHERE name = ?', name)) continue;
    for (const statement of script.split(';').filter((text) => text.trim())) await change(statement);
    await change('INSERT INTO migrations (name) VALUES (?)', name);
    console.log(`migrated ${name}`);
  }
}
