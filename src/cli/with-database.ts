import { loadConfig } from '../config/config.js';
import type { Database } from '../database/database.js';
import type { Use } from '../database/prepare.js';

/** Runs a command on the database that `serve` would use. By default there must be one already. */
export async function withDatabase<Result>(
  work: (database: Database) => Promise<Result>,
  use: Use = 'update',
): Promise<Result> {
  const { openDatabase } = await import('../database/database.js');
  const database = await openDatabase(loadConfig(process.env), { use });
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
