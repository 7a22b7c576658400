import { randomUUID } from 'node:crypto';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import { DATABASE, LOGGER } from '../../config/injection.js';
import { PeriodicTask } from '../../common/periodic-task.js';
import type { Database } from '../../database/database.js';
import { EventStore } from '../../event-store/event-store.js';
import type { Queryable } from '../../event-store/row-changes.js';
import { Prisma } from '../../generated/prisma/client.js';
import type { Replayer } from '../../http/idempotency/idempotency.interceptor.js';
import { SingleFlight } from '../../common/single-flight.js';
import { ClubChangeService, type ClubRequest } from './club-change.service.js';

const GAMES_AT_ONCE = 500;
/** How soon the work of an instance that died is taken up. */
const POLL_MS = 5000;
const BEFORE_ALL = '00000000-0000-0000-0000-000000000000';

interface Kept<Answer> {
  clubId: string;
  answer: Answer;
}

/**
 * Instances cache tokens and names with each game, for as long as its revision stands. So when a token dies or a name
 * goes, the games get a new one. That is done after the commit, since a game that is created until then may cache it too.
 */
@Injectable()
export class Revocations implements Replayer<Kept<object>>, OnApplicationBootstrap, OnModuleDestroy {
  private readonly rounds = new SingleFlight((clubId) => this.tellGames(clubId));
  private readonly leftovers: PeriodicTask;

  constructor(
    @Inject(DATABASE) private readonly database: Database,
    @Inject(LOGGER) logger: Logger,
    private readonly changes: ClubChangeService,
    private readonly store: EventStore,
  ) {
    this.leftovers = new PeriodicTask(POLL_MS, () => this.finishAll(), logger, 'Games could not be told of a dead token');
  }

  onApplicationBootstrap(): void {
    this.leftovers.within(0);
  }

  onModuleDestroy(): Promise<void> {
    return this.leftovers.stop();
  }

  /** Commits a change that ends a token or forgets a member, and resolves once no game holds on to either. */
  async revoke<Answer extends object>(
    request: ClubRequest,
    change: (transaction: Queryable) => Promise<{ answer: Answer; forgotten?: string }>,
  ): Promise<Answer> {
    const clubId = request.auth.club.id;
    const kept = await this.changes.commit(request, async (transaction) => {
      const { answer, forgotten } = await change(transaction);
      await transaction.clubRevocation.createMany({ data: { id: randomUUID(), clubId, forgotten } });
      return { clubId, answer };
    });
    return this.replay(kept);
  }

  /** The first try may have been cut short after its commit. */
  async replay<Answer>({ clubId, answer }: Kept<Answer>): Promise<Answer> {
    await this.rounds.get(clubId);
    return answer;
  }

  private async finishAll(): Promise<void> {
    for (const { clubId } of await this.database.prisma.clubRevocation.groupBy({ by: 'clubId' })) {
      await this.rounds.get(clubId);
    }
  }

  private async tellGames(clubId: string): Promise<void> {
    const { clubRevocation } = this.database.prisma;
    const pending = await clubRevocation.findMany({ where: { clubId } });
    if (pending.length === 0) return;
    // These first: one of them may seat a forgotten member by a cached token, until it is told.
    await this.revise(Prisma.sql`club_lists WHERE holder = ${clubId}::uuid AND live IS TRUE`);
    for (const { forgotten } of pending) {
      if (forgotten !== null) await this.revise(Prisma.sql`club_players WHERE member_id = ${forgotten}::uuid`);
    }
    await clubRevocation.deleteMany({ where: { id: { in: pending.map(({ id }) => id) } } });
  }

  private async revise(rows: Prisma.Sql): Promise<void> {
    for (let after: string | undefined = BEFORE_ALL; after !== undefined;) {
      const found: { id: string }[] = await this.database.prisma.$queryRaw`
        SELECT game_id AS id FROM ${rows} AND game_id > ${after}::uuid ORDER BY game_id LIMIT ${GAMES_AT_ONCE}`;
      if (found.length > 0) await this.store.revise(found.map(({ id }) => id));
      after = found[GAMES_AT_ONCE - 1]?.id;
    }
  }
}
