import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';

const RENEW_MS = 5000;

/** How long the players of an instance that has died still show as online. */
const LEASE_SECONDS = 15;

/** For each game, the players with an open stream. A player is named by `joinedAt`, since a seat can change hands. */
type Present = ReadonlyMap<string, readonly number[]>;

/** Tells the other instances who has a stream open here. It keeps at most one row for each game that is followed. */
@Injectable()
export class PresenceRepository {
  private readonly instance = randomUUID();
  private written: Present = new Map();
  private renewedAt = -Infinity;

  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** Publishes who is here, and gives who is on other instances in the same games. The embedded database has no other. */
  async exchange(here: Present): Promise<Present> {
    if (this.database.embedded) return new Map();
    await this.publish(new Map([...here].filter(([, players]) => players.length > 0)));
    if (here.size === 0) return new Map();
    const rows = await this.database.prisma.$queryRaw<{ game: string; players: number[] }[]>`
      SELECT game_id AS game, array_agg(DISTINCT player) AS players FROM presence, unnest(players) AS player
      WHERE game_id = ANY (${[...here.keys()]}::uuid[]) AND instance <> ${this.instance}::uuid AND expires_at > now()
      GROUP BY game_id`;
    return new Map(rows.map(({ game, players }) => [game, players]));
  }

  /** Writes only what has changed, until the leases are due for renewal. A write also clears the expired rows. */
  private async publish(here: Present): Promise<void> {
    const now = performance.now();
    const renews = now - this.renewedAt >= RENEW_MS;
    const put = [...here].filter(([game, players]) => renews || players.join() !== this.written.get(game)?.join());
    const left = [...this.written.keys()].filter((game) => !here.has(game));
    if (put.length + left.length === 0) return;
    await this.database.prisma.$executeRaw`
      WITH cleared AS (
        DELETE FROM presence WHERE (game_id, instance) IN (
          SELECT game_id, instance FROM presence
          WHERE CASE WHEN instance = ${this.instance}::uuid THEN game_id = ANY (${left}::uuid[]) ELSE expires_at < now() END
          FOR UPDATE SKIP LOCKED
        )
      )
      INSERT INTO presence (game_id, instance, players, expires_at)
      SELECT game, ${this.instance}::uuid, players, now() + make_interval(secs => ${LEASE_SECONDS}::integer)
      FROM json_to_recordset(${JSON.stringify(put.map(([game, players]) => ({ game, players })))}::json)
        AS given (game uuid, players integer[])
      ON CONFLICT (game_id, instance) DO UPDATE SET players = excluded.players, expires_at = excluded.expires_at`;
    this.written = here;
    if (renews) this.renewedAt = now;
  }
}
