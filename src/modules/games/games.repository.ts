import { Inject, Injectable } from '@nestjs/common';
import { batcher } from '../../common/batcher.js';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { GameState } from '../../domain/index.js';
import type { Table } from '../../event-store/table.js';
import { clubFrom, type GameClub, type StoredClub } from '../../projections/game-club.js';
import { latestSnapshot } from '../../projections/snapshots.js';
import { StoredSeeds } from './stored-seeds.js';

const CLUBS_AT_ONCE = 200;

/** Beside the log, since that of a finished game never grows. The row is the new game's, and commits with it. */
export const REMATCHES: Table<{ previous: string }> = {
  name: 'rematches',
  columns: { previous: 'uuid' },
  key: [],
  appendOnly: true,
};

/** Reads what is kept beside a game's log. */
@Injectable()
export class GamesRepository {
  /** With its members' names as they are now. All who ask in one turn of the event loop share a statement. */
  readonly club = batcher<string, GameClub | null>(CLUBS_AT_ONCE, async (games) => {
    const rows = await this.database.prisma.$queryRaw<{ club: StoredClub | null }[]>`
      SELECT game_club(game) AS club
      FROM unnest(${games}::uuid[]) WITH ORDINALITY AS asked (game, place) ORDER BY place`;
    return rows.map(({ club }) => clubFrom(club));
  });

  constructor(@Inject(DATABASE) private readonly database: Database) {}

  async seeds(gameId: string): Promise<StoredSeeds | null> {
    const row = await this.database.prisma.seed.findUnique({ where: { gameId } });
    return row && new StoredSeeds(row.seed, row.earlier as string[], row.spent);
  }

  /** The latest at or before the version and, if one is given, the time. */
  snapshot(game: string, version: number, time?: string): Promise<GameState | null> {
    return latestSnapshot(this.database.prisma, game, version, time);
  }

  /** The id of a game's rematch. */
  async rematchOf(previous: string): Promise<string | null> {
    return (await this.rematchesOf([previous])).get(previous) ?? null;
  }

  /** For those of the games that have one. */
  async rematchesOf(games: string[]): Promise<Map<string, string>> {
    const links = await this.database.prisma.rematch.findMany({ where: { previous: { in: games } } });
    return new Map(links.map(({ previous, gameId }) => [previous, gameId]));
  }
}
