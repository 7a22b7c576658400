import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { Queryable } from '../../event-store/row-changes.js';
import { isNotHidden } from '../auth/hidden-games.repository.js';
import { REGISTER, type RegisterNote } from './register-notes.js';

const COPIES_AT_ONCE = 500;

/** The places before it are for the notes of the command that made the version, and of a strike. */
export const FIRST_FREE_PLACE = 200;

@Injectable()
export class HidingRepository {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** For a transaction that holds the game's lock. False if it was so already. */
  async set(transaction: Queryable, gameId: string, hidden: boolean): Promise<boolean> {
    const count = await (hidden
      ? transaction.$executeRaw`INSERT INTO hidden_games VALUES (${gameId}::uuid) ON CONFLICT DO NOTHING`
      : transaction.$executeRaw`DELETE FROM hidden_games WHERE game_id = ${gameId}::uuid`);
    return count > 0;
  }

  /** After the game's other notes, of which any number may still wait at this version. */
  async note(transaction: Queryable, game: string, version: number, note: RegisterNote): Promise<void> {
    await transaction.$executeRaw`
      INSERT INTO outbox (game_id, topic, version, place, at, data)
      SELECT ${game}::uuid, ${REGISTER.name}::text, ${version}::integer, greatest(max(place) + 1, ${FIRST_FREE_PLACE}::integer),
        greatest(clock_timestamp(), max(at), (SELECT at FROM events WHERE game_id = ${game}::uuid AND version = ${version})),
        ${JSON.stringify(note)}::json
      FROM outbox WHERE game_id = ${game}::uuid AND topic = ${REGISTER.name}`;
  }

  /** Whether the first of the games that has ever been here is hidden or purged. The register remembers a purged one. */
  async isWithdrawn(games: readonly string[]): Promise<boolean> {
    const [first] = await this.database.prisma.$queryRaw<{ withdrawn: boolean }[]>`
      SELECT withdrawn FROM (
        SELECT place, CASE
          WHEN (SELECT true FROM games WHERE id = game) THEN NOT ${isNotHidden('game')}
          ELSE coalesce(
            (SELECT true FROM register_entries WHERE game_hash = sha256(convert_to(game::text, 'UTF8')) LIMIT 1),
            (SELECT true FROM outbox WHERE game_id = game LIMIT 1))
        END AS withdrawn
        FROM unnest(${games}::uuid[]) WITH ORDINALITY AS asked (game, place)
      ) AS known WHERE withdrawn IS NOT NULL ORDER BY place LIMIT 1`;
    return first?.withdrawn ?? false;
  }

  /** The games whose logs name this one, itself included. The conditions are those of two indexes on `events`. */
  async *naming(game: string): AsyncGenerator<string> {
    for (let after = '00000000-0000-0000-0000-000000000000'; ;) {
      const rows = await this.database.prisma.$queryRaw<{ id: string }[]>`
        (SELECT DISTINCT game_id AS id FROM events WHERE type IN ('game-created', 'game-forked', 'game-imported')
          AND data ->> 'game' = ${game} AND game_id > ${after}::uuid ORDER BY game_id LIMIT ${COPIES_AT_ONCE})
        UNION
        (SELECT DISTINCT game_id FROM events WHERE type IN ('game-forked', 'game-imported')
          AND data -> 'source' ->> 'game' = ${game} AND game_id > ${after}::uuid ORDER BY game_id LIMIT ${COPIES_AT_ONCE})
        ORDER BY id LIMIT ${COPIES_AT_ONCE}`;
      for (const { id } of rows) yield (after = id);
      if (rows.length < COPIES_AT_ONCE) return;
    }
  }
}
