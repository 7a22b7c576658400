import { isDeepStrictEqual } from 'node:util';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import { PeriodicTask } from '../../common/periodic-task.js';
import { LOGGER } from '../../config/injection.js';
import { isDatabaseAway, logUnlessAway } from '../../database/errors.js';
import type { Game } from '../../domain/index.js';
import { EventStore } from '../../event-store/event-store.js';
import { Overloaded } from '../../event-store/overloaded.js';
import { Problem } from '../../http/problem.js';
import { OutageService } from '../commands/outage.service.js';
import type { Outage } from '../commands/outages.repository.js';
import { RefereeService } from '../commands/referee.service.js';
import { refused } from '../games/problems.js';

const LOOK_MS = 1000;
const RETRY_MS = 10_000;
const GAMES_AT_ONCE = 16;
/** The refusal of `nothing`, and the answer for a game that has been purged. */
const OWED_NOTHING = ['not-due', 'game-not-found'];

/** The referee gives a game its time back before any command, so one that is then refused does just that. */
function nothing(game: Game): never {
  throw refused({ code: 'not-due' }, game);
}

/** Takes an outage round to the games that nobody is playing right now, so that it can be forgotten. */
@Injectable()
export class OutageRecoveryService implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly looking: PeriodicTask;
  /** A retry goes only to the games that were missed, so one that always fails costs little. */
  private lastRound?: { outages: readonly Outage[]; missed: string[][] };
  private stopped = false;

  constructor(
    private readonly store: EventStore,
    private readonly referee: RefereeService,
    private readonly outages: OutageService,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    this.looking = new PeriodicTask(
      RETRY_MS,
      () => this.look(),
      logUnlessAway(logger, 'An outage could not be settled'),
    );
  }

  onApplicationBootstrap(): void {
    this.looking.within(0);
  }

  onModuleDestroy(): Promise<void> {
    this.stopped = true;
    return this.looking.stop();
  }

  private async look(): Promise<void> {
    if (await this.settle()) this.looking.within(LOOK_MS);
  }

  private async settle(): Promise<boolean> {
    const outages = this.outages.unsettled;
    if (outages.length === 0) return true;
    const earlier = this.lastRound;
    const isRetry = earlier && isDeepStrictEqual(earlier.outages, outages);
    const missed: string[][] = [];
    for await (const games of isRetry ? earlier.missed : this.store.withDueTime(GAMES_AT_ONCE)) {
      if (this.stopped) return false;
      const reached = await Promise.all(games.map((game) => this.reach(game)));
      if (reached.includes(false)) missed.push(games.filter((_game, place) => !reached[place]));
    }
    this.lastRound = { outages, missed };
    if (missed.length === 0) await this.outages.settle(outages);
    return missed.length === 0;
  }

  /** True only if the game is known to be owed nothing more. */
  private async reach(game: string): Promise<boolean> {
    try {
      await this.referee.submit(game, { order: nothing });
      return true;
    } catch (error) {
      if (error instanceof Problem && OWED_NOTHING.includes(error.code)) return true;
      const isPassing = isDatabaseAway(error) || error instanceof Overloaded;
      if (!isPassing) this.logger.error({ err: error, game }, 'A game could not be given time back');
      return false;
    }
  }
}
