import type pg from 'pg';
import type { Logger } from 'pino';
import { adviceOn, codeOf, DISK_FULL, FOREIGN_SESSION } from './advice.js';
import { isDatabaseAway } from './errors.js';

const QUIET_MS = 60_000;
/** It writes nothing, but is refused wherever a write would be. */
const EMPTY_WRITE = 'DELETE FROM seeds WHERE false';
/** About 300 kB that do not compress, so that a file must grow. */
const TRIAL_WRITE = `
  INSERT INTO editions (hash, content)
  SELECT gen_random_uuid(), json_build_object('filler', string_agg(gen_random_uuid()::text, ''))
  FROM generate_series(1, 8000)`;

/** Hears of every failure of the database, logs each cause once a minute, and knows whether games can be written. */
export class DatabaseWatch {
  private readonly loggedAt = new Map<string | undefined, number>();
  private full = false;
  private foreignSession?: { error: unknown; until: number };

  constructor(private readonly logger?: Logger) {}

  notice(error: unknown): void {
    const [code, advice] = [codeOf(error), adviceOn(error)];
    if (advice === undefined && !isDatabaseAway(error)) return;
    if (code === DISK_FULL) this.full = true;
    const now = performance.now();
    if (FOREIGN_SESSION.test(code ?? '')) this.foreignSession = { error, until: now + QUIET_MS };

    if (now - (this.loggedAt.get(code) ?? -Infinity) < QUIET_MS) return;
    this.loggedAt.set(code, now);
    if (advice === undefined) this.logger?.warn({ err: error }, 'The database is away or too busy.');
    else this.logger?.error({ err: error }, advice);
  }

  /** Rejects with the cause unless a write would be taken. */
  async check(pool: pg.Pool): Promise<void> {
    // Whether the next statement meets a foreign session is chance, so a trial would prove nothing.
    if (this.foreignSession && performance.now() < this.foreignSession.until) throw this.foreignSession.error;
    try {
      await pool.query(EMPTY_WRITE);
      // An instance that is not ready is sent no commands, so it must find out by itself that there is room again.
      if (this.full) await tryToGrow(pool);
      this.full = false;
    } catch (error) {
      this.notice(error);
      throw error;
    }
  }
}

async function tryToGrow(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    await client.query(TRIAL_WRITE).finally(() => client.query('ROLLBACK'));
  } finally {
    client.release();
  }
}
