import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import type { Logger } from 'pino';
import { fold, type Board, type GameState } from '../../domain/index.js';
import { Editions } from '../editions/editions.js';
import { logPages } from '../../event-store/read-log.js';
import { writeInBulk, type Queryable } from '../../event-store/row-changes.js';
import type { Write } from '../../event-store/table.js';
import { asLogged } from '../../log/logged-event.js';
import type { Database } from '../../database/database.js';
import { causeOf } from '../../database/errors.js';
import { DATABASE, LOGGER } from '../../config/injection.js';
import { PROJECTIONS } from '../../projections/project.js';
import { latestSnapshot } from '../../projections/snapshots.js';

const AT_ONCE = 50;

interface Stale {
  game: string;
  table: string;
  edition: string;
}

const BEFORE_ALL: Stale = { game: '00000000-0000-0000-0000-000000000000', table: '', edition: '' };

async function stateAt(transaction: Queryable, game: string, version: number): Promise<GameState> {
  let state = await latestSnapshot(transaction, game, version);
  for await (const page of logPages(transaction, game, state?.version ?? 0, version))
    state = fold(state, asLogged(page));
  if (state?.version !== version) throw new Error(`The log does not reach version ${version}`);
  return state;
}

/**
 * Makes the projections that migrations have listed in `stale_projections` again, before the service listens. Each
 * batch commits with its removal from the list, so a start that is cut short loses nothing.
 */
@Injectable()
export class Backfill implements OnModuleInit {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly editions: Editions,
  ) {}

  async onModuleInit(): Promise<void> {
    const { prisma } = this.database;
    const projections = await prisma.staleProjection.count();
    if (projections === 0) return;
    this.logger.info({ projections }, 'Bringing projections up to date before listening');
    const began = performance.now();
    for (let last: Stale | undefined = BEFORE_ALL; last;) last = await this.refreshBatch(last);
    const seconds = Math.round(performance.now() - began) / 1000;
    this.logger.info({ left: await prisma.staleProjection.count(), seconds }, 'Brought projections up to date');
  }

  /** Gives the last of the batch. */
  private async refreshBatch(after: Stale): Promise<Stale | undefined> {
    const { prisma } = this.database;
    const batch = await prisma.$queryRaw<Stale[]>`
      SELECT game_id AS game, table_name AS table,
        (SELECT data->>'edition' FROM events WHERE game_id = stale.game_id AND version = 1) AS edition
      FROM stale_projections AS stale WHERE (game_id, table_name) > (${after.game}::uuid, ${after.table})
      ORDER BY game_id, table_name LIMIT ${AT_ONCE}`;
    // Before the transaction, which takes the embedded database's only connection.
    const boards = await Promise.allSettled(batch.map(({ edition }) => this.editions.board(edition)));
    await prisma.$transaction(async (transaction) => {
      for (const [place, stale] of batch.entries()) await this.refresh(transaction, stale, boards[place]);
    });
    return batch.at(-1);
  }

  /** Under the game's lock, so other instances may play or do the same meanwhile. */
  private async refresh(
    transaction: Queryable,
    { game, table }: Stale,
    board?: PromiseSettledResult<Board>,
  ): Promise<void> {
    const [head] = await transaction.$queryRaw<{ version: number }[]>`
      SELECT version FROM games JOIN stale_projections ON game_id = id
      WHERE id = ${game}::uuid AND table_name = ${table} FOR UPDATE`;
    if (!head) return;
    let write: Write;
    try {
      const projection = PROJECTIONS.find((candidate) => candidate.table.name === table);
      if (!projection) throw new Error('There is no such projection');
      if (board?.status !== 'fulfilled') throw board?.reason;
      const state = await stateAt(transaction, game, head.version);
      write = { table: projection.table, put: projection.rows({ state, board: board.value }) };
    } catch (error) {
      // A damaged game keeps its old rows and its place in the list, and does not keep the service from starting.
      return this.logger.error({ game, table, cause: causeOf(error) }, 'A projection could not be brought up to date');
    }
    await transaction.$executeRawUnsafe(
      `WITH done AS (DELETE FROM stale_projections WHERE game_id = $1::uuid AND table_name = $2)
       DELETE FROM ${write.table.name} WHERE game_id = $1::uuid`,
      game,
      table,
    );
    await writeInBulk(transaction, game, [write]);
  }
}
