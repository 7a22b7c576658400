import { loadConfig } from '../platform/config.js';
import type { Database } from '../platform/database/database.js';

/** Runs a command on the database that `serve` would use. */
export async function withDatabase<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  const { openDatabase } = await import('../platform/database/database.js');
  const database = await openDatabase(loadConfig(process.env));
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}
