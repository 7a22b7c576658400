import pg from 'pg';
import { startPostgres } from '../../scripts/private-postgres.js';

/** A private PostgreSQL with its default durability, and whatever a measure has started on it. */
export class Stage {
  #databases = 0;
  #cleanUps = [];

  static async start() {
    // Room for the working set, and checkpoints only between rounds. The same for every contender.
    const postgres = await startPostgres({ shared_buffers: '1GB', max_wal_size: '8GB', checkpoint_timeout: '1h' });
    return Object.assign(new Stage(), { postgres });
  }

  async sql(text, url = this.postgres.url) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  /** The URL of a new database, which lasts until `clear`. */
  async database() {
    const name = `bench_${++this.#databases}`;
    await this.sql(`CREATE DATABASE ${name}`);
    this.onClear(() => this.sql(`DROP DATABASE ${name} WITH (FORCE)`));
    return new URL(name, this.postgres.url).href;
  }

  /** Does the housekeeping that storing games in bulk has left, so that it does not fall in a timed round. */
  async settle(url) {
    await this.sql('VACUUM ANALYZE', url);
    await this.sql('CHECKPOINT');
  }

  onClear(cleanUp) {
    this.#cleanUps.push(cleanUp);
  }

  async clear() {
    while (this.#cleanUps.length > 0) await this.#cleanUps.pop()();
  }
}
