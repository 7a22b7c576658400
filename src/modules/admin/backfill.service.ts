import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import type { Logger } from 'pino';
import { fold, type Board, type GameState } from '../../domain/index.js';
import { EditionStoreService } from '../editions/edition-store.service.js';
import { logPages } from '../../event-store/read-log.js';
import { writeInBulk, type Queryable } from '../../event-store/row-changes.js';
import type { Write } from '../../event-store/table.js';
import { asLogged } from '../../log/logged-event.js';
import type { Database } from '../../database/database.js';
import { causeOf } from '../../database/errors.js';
import { DATABASE, LOGGER } from '../../config/injection.js';
import { LEDGER } from '../../projections/ledger.js';
import { HistoryProjector, PROJECTIONS } from '../../projections/project.js';
import { latestSnapshot } from '../../projections/snapshots.js';
import { RESTORED } from '../../projections/stale-projections.js';
import { RebuildService } from './rebuild.service.js';

const AT_ONCE = 50;
/** A ledger takes a whole log, and a batch keeps its games locked until it is done. */
const EVENTS_AT_ONCE = 20_000;

interface Stale {
  game: string;
  table: string;
  edition: string;
  /** How many events it takes. */
  events: number;
}

const BEFORE_ALL: Stale = { game: '00000000-0000-0000-0000-000000000000', table: '', edition: '', events: 0 };

async function stateAt(transaction: Queryable, game: string, version: number): Promise<GameState> {
  let state = await latestSnapshot(transaction, game, version);
  for await (const page of logPages(transaction, game, state?.version ?? 0, version))
    state = fold(state, asLogged(page));
  if (state?.version !== version) throw new Error(`The log does not reach version ${version}`);
  return state;
}

async function ledgerUpTo(transaction: Queryable, game: string, version: number): Promise<Write> {
  const history = new HistoryProjector();
  const put: object[] = [];
  for await (const page of logPages(transaction, game, 0, version)) put.push(...history.take(asLogged(page))[0].put);
  if (history.state.version !== version) throw new Error(`The log does not reach version ${version}`);
  return { table: LEDGER, put };
}

async function rowsOf(transaction: Queryable, { game, table }: Stale, version: number, board: Board): Promise<Write> {
  if (table === LEDGER.name) return ledgerUpTo(transaction, game, version);
  const projection = PROJECTIONS.find((candidate) => candidate.table.name === table);
  if (!projection) throw new Error('There is no such projection');
  return { table: projection.table, put: projection.rows({ state: await stateAt(transaction, game, version), board }) };
}

/** Those of the first that take few enough events together, and at least one. */
function shortBatch(stale: Stale[]): Stale[] {
  let events = 0;
  return stale.filter((next, place) => (events += next.events) <= EVENTS_AT_ONCE || place === 0);
}

/**
 * Makes the projections that a migration or a restore has listed in `stale_projections`, before the service listens.
 * Each batch commits with its removal from the list, so a start that is cut short loses nothing.
 */
@Injectable()
export class BackfillService implements OnModuleInit {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly editions: EditionStoreService,
    private readonly rebuilder: RebuildService,
  ) {}

  async onModuleInit(): Promise<void> {
    const { prisma } = this.database;
    const projections = await prisma.staleProjection.count();
    if (projections === 0) return;
    this.logger.info({ projections }, 'Bringing projections up to date before listening');
    const began = performance.now();
    await this.rebuildRestored();
    for (let last: Stale | undefined = BEFORE_ALL; last;) last = await this.refreshBatch(last);
    const seconds = Math.round(performance.now() - began) / 1000;
    this.logger.info({ left: await prisma.staleProjection.count(), seconds }, 'Brought projections up to date');
  }

  /** A damaged game keeps its place in the list, and does not keep the service from starting. */
  private async rebuildRestored(): Promise<void> {
    for (let after: string | undefined = BEFORE_ALL.game; after !== undefined;) {
      const batch: { gameId: string }[] = await this.database.prisma.staleProjection.findMany({
        where: { tableName: RESTORED, gameId: { gt: after } },
        orderBy: { gameId: 'asc' },
        take: AT_ONCE,
      });
      for (const { gameId } of batch) {
        const { failed } = await this.rebuilder.rebuild(gameId);
        for (const failure of failed) this.logger.error(failure, 'A restored game could not be rebuilt');
      }
      after = batch.at(-1)?.gameId;
    }
  }

  /** Gives the last of the batch. */
  private async refreshBatch(after: Stale): Promise<Stale | undefined> {
    const { prisma } = this.database;
    const next = await prisma.$queryRaw<Stale[]>`
      SELECT game_id AS game, table_name AS table,
        (SELECT data->>'edition' FROM events WHERE game_id = stale.game_id AND version = 1) AS edition,
        coalesce((SELECT version FROM games WHERE id = stale.game_id AND table_name = ${LEDGER.name}), 0) AS events
      FROM stale_projections AS stale WHERE (game_id, table_name) > (${after.game}::uuid, ${after.table})
        AND table_name <> ${RESTORED}
      ORDER BY game_id, table_name LIMIT ${AT_ONCE}`;
    const batch = shortBatch(next);
    // Before the transaction, which takes the embedded database's only connection.
    const boards = await Promise.allSettled(batch.map(({ edition }) => this.editions.board(edition)));
    await prisma.$transaction(async (transaction) => {
      for (const [place, stale] of batch.entries()) await this.refresh(transaction, stale, boards[place]);
    });
    return batch.at(-1);
  }

  /** Under the game's lock, so other instances may play or do the same meanwhile. */
  private async refresh(transaction: Queryable, stale: Stale, board?: PromiseSettledResult<Board>): Promise<void> {
    const { game, table } = stale;
    const [head] = await transaction.$queryRaw<{ version: number }[]>`
      SELECT version FROM games JOIN stale_projections ON game_id = id
      WHERE id = ${game}::uuid AND table_name = ${table} FOR UPDATE`;
    if (!head) return;
    let write: Write;
    try {
      if (board?.status !== 'fulfilled') throw board?.reason;
      write = await rowsOf(transaction, stale, head.version, board.value);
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
