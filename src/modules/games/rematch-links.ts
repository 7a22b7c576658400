import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import type { Table } from '../../event-store/table.js';

/** Beside the log, since that of a finished game never grows. The row is the new game's, and commits with it. */
export const REMATCHES: Table<{ previous: string }> = {
  name: 'rematches',
  columns: { previous: 'uuid' },
  key: [],
  appendOnly: true,
};

@Injectable()
export class RematchLinks {
  constructor(@Inject(DATABASE) private readonly database: Database) {}

  /** The id of a game's rematch. */
  async after(previous: string): Promise<string | null> {
    return (await this.database.prisma.rematch.findUnique({ where: { previous } }))?.gameId ?? null;
  }

  /** The rematches of those of the games that have one. */
  async afterEach(games: string[]): Promise<Map<string, string>> {
    const links = await this.database.prisma.rematch.findMany({ where: { previous: { in: games } } });
    return new Map(links.map(({ previous, gameId }) => [previous, gameId]));
  }

  /** The id of the game that this one is a rematch of. */
  async before(gameId: string): Promise<string | null> {
    return (await this.database.prisma.rematch.findUnique({ where: { gameId } }))?.previous ?? null;
  }
}
