import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { botCommand } from '../../bots/index.js';
import { ApplicationEvents } from '../../common/application-events.js';
import { PeriodicTask } from '../../common/periodic-task.js';
import { LOGGER } from '../../config/injection.js';
import { ClockService } from '../../database/clock.service.js';
import { isDatabaseAway, logUnlessAway } from '../../database/errors.js';
import { awaitedBot, botDueAt, clockCommand, type BotKind, type Game, type PostedCommand } from '../../domain/index.js';
import { isLocked } from '../../event-store/append-statement.js';
import { APPENDED, EventStore } from '../../event-store/event-store.js';
import { Overloaded } from '../../event-store/overloaded.js';
import { Problem } from '../../http/problem.js';
import { Metrics } from '../../observability/metrics.service.js';
import { AnalysisService } from '../analysis/analysis.service.js';
import { RefereeService, type Order } from '../commands/referee.service.js';
import type { LoadedGame } from '../games/game-cache.js';
import { GameLoaderService } from '../games/game-loader.service.js';
import { refused } from '../games/problems.js';

/** How soon a time that another instance committed is noticed. */
const POLL_MS = 250;
/** Few enough that a crowd of bots leaves room for people's commands. */
const GAMES_AT_ONCE = 32;
/** Games of bots alone. While a game with people has something due, they get fewer still. */
const BACKGROUND_GAMES = { alone: 16, besideOthers: 2 };
/** So that one address never takes all the places, and another's move joins a short batch. */
const GAMES_OF_A_LANE = 8;
const REST_AFTER_FAULT_MS = 10_000;

/** An expert's move, and the hash of the log that it was found for. */
interface Thought {
  hash: string;
  command: PostedCommand;
}

function dueBot(game: Game, at: string): { seat: number; bot: BotKind } | null {
  const awaited = awaitedBot(game.state);
  // After an outage a bot's turn clock may have run out too, and the bot should still answer for itself.
  return awaited && (botDueAt(game.state) ?? at) <= at && clockCommand(game, at)?.type !== 'time-up' ? awaited : null;
}

function dueOrder(game: LoadedGame, at: string, thought: Thought | null): Order {
  const due = dueBot(game, at);
  if (due && due.bot !== 'expert') {
    return { actor: `bot:${due.seat}`, command: botCommand(due.bot, game.state, game.board, due.seat, Math.random) };
  }
  if (due && thought?.hash === game.hash) return { actor: `bot:${due.seat}`, command: thought.command };
  // An expert whose game has moved on is still due, and thinks again.
  const command = due ? null : clockCommand(game, at);
  if (!command) throw refused({ code: 'not-due' }, game);
  return { actor: 'clock', command };
}

function wasOvertaken(error: unknown): boolean {
  return error instanceof Problem && (error.code === 'not-due' || error.code === 'game-not-found');
}

/**
 * Sends the commands of the clock and of bots. They are ordinary version-checked commands, so each takes effect once
 * however many instances try. A game gets one command at a time and then queues again, so none starves another.
 * Each address has a lane, and the lanes take turns.
 */
@Injectable()
export class SchedulerService implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly moving = new Map<string, Promise<void>>();
  private movingInBackground = 0;
  private readonly lastLane = { withPeople: 0, background: 0 };
  private readonly resting = new LRUCache<string, true>({ max: 1000, ttl: REST_AFTER_FAULT_MS });
  private readonly looking: PeriodicTask;
  private readonly stopping = new AbortController();

  constructor(
    private readonly store: EventStore,
    private readonly referee: RefereeService,
    private readonly loader: GameLoaderService,
    private readonly analysis: AnalysisService,
    private readonly events: ApplicationEvents,
    private readonly clock: ClockService,
    private readonly metrics: Metrics,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    this.looking = new PeriodicTask(
      POLL_MS,
      () => this.look(),
      logUnlessAway(logger, 'The scheduler could not look for due games'),
    );
  }

  onApplicationBootstrap(): void {
    this.events.on(APPENDED, ({ dueAt }) => {
      if (dueAt !== null) this.looking.within(Math.min(Math.max(0, Date.parse(dueAt) - this.clock.now()), POLL_MS));
    });
    this.looking.within(0);
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.looking.stop();
    await Promise.all(this.moving.values());
  }

  private async look(): Promise<void> {
    await this.startDue('withPeople');
    await this.startDue('background');
  }

  private async startDue(kind: 'withPeople' | 'background'): Promise<void> {
    const background = kind === 'background';
    if (this.stopping.signal.aborted || !this.hasRoom(background)) return;
    // A game that is moving is still due, so it counts towards its lane's share.
    const due = await this.store.due({
      now: this.clock.after(),
      background,
      limit: GAMES_AT_ONCE,
      perLane: GAMES_OF_A_LANE,
      afterLane: this.lastLane[kind],
      except: [...this.resting.keys()],
    });
    for (const { game, lane } of due) {
      if (this.moving.has(game) || this.resting.has(game) || !this.hasRoom(background)) continue;
      this.moving.set(game, this.move(game, lane, background));
      this.lastLane[kind] = lane;
    }
  }

  private hasRoom(background: boolean): boolean {
    const withPeople = this.moving.size - this.movingInBackground;
    if (!background) return withPeople < GAMES_AT_ONCE;
    return this.movingInBackground < (withPeople > 0 ? BACKGROUND_GAMES.besideOthers : BACKGROUND_GAMES.alone);
  }

  /** Null unless an expert is due. It thinks outside the game's queue of commands, so nobody's command waits for it. */
  private async think(id: string, lane: number, background: boolean): Promise<Thought | null> {
    const game = await this.loader.guess(id);
    const due = dueBot(game, this.clock.after(game.state.at));
    if (due?.bot !== 'expert') return null;
    // Games of bots alone share one line, so they never take every thread.
    const address = background ? 'bots alone' : `lane ${lane}`;
    const { signal } = this.stopping;
    try {
      const command = await this.analysis.move({ address, signal, isAdmitted: true }, game, due.seat);
      return { hash: game.hash, command };
    } catch (error) {
      signal.throwIfAborted();
      // The clock never answers for a bot, so the game would stand still.
      this.logger.error({ err: error, game: id }, 'An expert found no move, and plays as an investor');
      return { hash: game.hash, command: botCommand('investor', game.state, game.board, due.seat, Math.random) };
    }
  }

  private async move(game: string, lane: number, background: boolean): Promise<void> {
    this.movingInBackground += Number(background);
    try {
      const thought = await this.think(game, lane, background);
      const verdict = await this.referee.submit(game, { order: (now, at) => dueOrder(now, at, thought) });
      const byClock = 'events' in verdict && verdict.events[0]?.actor === 'clock';
      this.metrics.scheduledCommands.inc({ actor: byClock ? 'clock' : 'bot' });
      this.looking.within(0);
    } catch (error) {
      if (error === this.stopping.signal.reason) return;
      // A locked game stays the longest overdue, and would take a place from the others each time.
      if (isLocked(error)) this.resting.set(game, true);
      if (isDatabaseAway(error) || error instanceof Overloaded || wasOvertaken(error)) return;
      this.resting.set(game, true);
      this.logger.error({ err: error, game }, 'A due command failed');
    } finally {
      this.moving.delete(game);
      this.movingInBackground -= Number(background);
    }
  }
}
