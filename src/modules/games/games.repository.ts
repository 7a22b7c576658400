import { Inject, Injectable } from '@nestjs/common';
import { batcher } from '../../common/batcher.js';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { GameState, Player } from '../../domain/index.js';
import type { Table } from '../../event-store/table.js';
import { clubFrom, type GameClub, type StoredClub } from '../../projections/game-club.js';
import { latestSnapshot } from '../../projections/snapshots.js';
import { isNotHidden } from '../auth/hidden-games.repository.js';
import { inviteesOf, type Invitee } from './invitees.js';
import { StoredSeeds } from './stored-seeds.js';
import type { Links } from './views.js';

const CLUBS_AT_ONCE = 200;

/** Beside the log, since that of a finished game never grows. The row is the new game's, and commits with it. */
export const REMATCHES: Table<{ previous: string; attempt: number }> = {
  name: 'rematches',
  columns: { previous: 'uuid', attempt: 'integer' },
  key: [],
  appendOnly: true,
};

export interface LatestRematch {
  /** Unique among a game's rematches, so that of two requests at once only one commits. */
  attempt: number;
  /** Its id, or null once it is cancelled. */
  rematch: string | null;
}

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

  /** The people of the game that a lobby is a rematch of. A hidden game's names show only in a hidden rematch. */
  readonly invited = batcher<string, Invitee[]>(CLUBS_AT_ONCE, async (games) => {
    const rows = await this.database.prisma.$queryRaw<{ players: Player[] | null; club: StoredClub | null }[]>`
      SELECT players, club FROM unnest(${games}::uuid[]) WITH ORDINALITY AS asked (game, place)
      LEFT JOIN LATERAL (
        SELECT (SELECT players FROM game_list WHERE game_id = previous), game_club(previous) AS club FROM rematches
        WHERE game_id = game AND (${isNotHidden('rematches.previous')} OR NOT (${isNotHidden('rematches.game_id')})) LIMIT 1
      ) AS earlier ON true ORDER BY place`;
    return rows.map(({ players, club }) => inviteesOf(players ?? [], clubFrom(club)));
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

  async links({ id, status, ending }: GameState): Promise<Links> {
    if (ending) return { rematch: (await this.latestRematches([id])).get(id)?.rematch };
    return status === 'lobby' ? { invited: await this.invited(id) } : {};
  }

  /** For those of the games that have had one. */
  async latestRematches(games: string[]): Promise<Map<string, LatestRematch>> {
    const rows = await this.database.prisma.$queryRaw<(LatestRematch & { previous: string })[]>`
      SELECT asked.id AS previous, attempt,
        CASE WHEN (SELECT status FROM game_list WHERE game_id = latest.game_id) IS DISTINCT FROM 'cancelled'
          THEN game_id END AS rematch
      FROM unnest(${games}::uuid[]) AS asked (id),
        LATERAL (SELECT game_id, attempt FROM rematches WHERE previous = asked.id ORDER BY attempt DESC LIMIT 1) AS latest`;
    return new Map(rows.map(({ previous, ...latest }) => [previous, latest]));
  }
}
