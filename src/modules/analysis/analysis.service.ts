import { Injectable } from '@nestjs/common';
import { bySeat, chancesIn, MODEL_NAME, type Advice, type SeatChance } from '../../analysis/index.js';
import { allowsAdvice, asksChance, type Game, type GameState, type PostedCommand } from '../../domain/index.js';
import type { Caller } from '../../http/caller.js';
import type { GameAuth } from '../auth/game-access.service.js';
import { whoIs } from '../auth/token.js';
import type { ActionView } from '../games/choices.js';
import type { LoadedGame } from '../games/game-cache.js';
import { GameLoaderService, type Moment } from '../games/game-loader.service.js';
import { refused } from '../games/problems.js';
import { withNames } from '../games/shown-names.js';
import type { Asker } from '../limits/fair-queue.js';
import { WorkloadService } from '../limits/workload.service.js';
import { AnalysisThreads } from './analysis-threads.service.js';
import type { AdviceQuery } from './dto/advice.dto.js';

export interface Analysis<Item> {
  version: number;
  model: string;
  items: Item[];
}

export type AdviceView = Omit<Advice, 'command'> & Pick<ActionView, 'command'>;

const NEVER_GONE = new AbortController().signal;

/** Judges a position: who is winning, and what to do. */
@Injectable()
export class AnalysisService {
  private readonly onScreens = new WeakMap<GameState, Promise<SeatChance[]>>();

  constructor(
    private readonly loader: GameLoaderService,
    private readonly workload: WorkloadService,
    private readonly threads: AnalysisThreads,
  ) {}

  async chances(caller: Caller, game: LoadedGame, moment: Moment): Promise<Analysis<SeatChance>> {
    const then = await this.loader.asOf(game, moment);
    return { version: then.state.version, model: MODEL_NAME, items: await this.chancesFor(caller, then) };
  }

  /** All the screens of a state share one result. So it is never refused, and goes on if the first viewer leaves. */
  chancesOnScreens({ address }: Caller, game: Game): Promise<SeatChance[]> {
    const known = this.onScreens.get(game.state);
    if (known) return known;
    const chances = this.chancesFor({ address: `screens of ${address}`, signal: NEVER_GONE, isAdmitted: true }, game);
    this.onScreens.set(game.state, chances);
    chances.catch(() => this.onScreens.delete(game.state));
    return chances;
  }

  async advice(
    caller: Caller,
    { game, bearer }: GameAuth<LoadedGame>,
    query: AdviceQuery,
  ): Promise<Analysis<AdviceView>> {
    // The game as it is now decides, whatever moment is asked for.
    if (!game.state.ending && !allowsAdvice(game.state, game.club?.rated)) throw refused({ code: 'advice-off' }, game);
    const then = withNames(await this.loader.asOf(game, query));
    const { version, awaiting, setup } = then.state;
    const you = whoIs(bearer, game.state);
    const seat = query.seat ?? you.seat ?? awaiting?.seat;
    if (!awaiting || awaiting.seat !== seat || asksChance(awaiting)) return { version, model: MODEL_NAME, items: [] };

    const advice = await this.workload.analysis(caller, () => this.threads.advice(then, seat, caller.language));
    const toPost = { ...(you.role === 'host' && setup.chance === 'table' && { seat }), expectedVersion: version };
    const items = advice.map((item) => ({ ...item, command: { ...item.command, ...toPost } }));
    return { version, model: MODEL_NAME, items };
  }

  /** What the `expert` bot plays. */
  move(asker: Asker, game: Game, seat: number): Promise<PostedCommand> {
    return this.workload.analysis(asker, () => this.threads.move(game, seat));
  }

  /** Outside play there is nothing to project. */
  private async chancesFor(asker: Asker, game: Game): Promise<SeatChance[]> {
    const { state } = game;
    if (state.status !== 'playing') return bySeat(state, chancesIn(game));
    return bySeat(state, await this.workload.analysis(asker, () => this.threads.chances(game)));
  }
}
