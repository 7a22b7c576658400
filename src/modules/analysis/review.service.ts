import { Injectable } from '@nestjs/common';
import { reviewOf, type Findings, type Moment, type Review } from '../../analysis/index.js';
import { SharedWork } from '../../common/shared-work.js';
import { isDatabaseAway } from '../../database/errors.js';
import { upcastState, type GameEvent, type GameState, type Language } from '../../domain/index.js';
import { EventStore } from '../../event-store/event-store.js';
import { Overloaded } from '../../event-store/overloaded.js';
import type { Caller } from '../../http/caller.js';
import { problem } from '../../http/problem.js';
import { asLogged } from '../../log/logged-event.js';
import { GAME_TEXTS } from '../../wording/service/games.js';
import { gameNotFound } from '../auth/problems.js';
import type { LoadedGame } from '../games/game-cache.js';
import { GameLoaderService } from '../games/game-loader.service.js';
import { withNames } from '../games/shown-names.js';
import { WorkloadService } from '../limits/workload.service.js';
import { AnalysisThreads } from './analysis-threads.service.js';
import { ReviewsRepository } from './reviews.repository.js';

/** As `/advice` gives it at that version. */
function asAdvised(moment: Moment): Moment {
  const { better, version } = moment;
  if (!better) return moment;
  const command = { ...better.command, expectedVersion: version };
  return { ...moment, better: { ...better, command } };
}

function worded(findings: string, { board, club }: LoadedGame, language: Language): Review {
  const shown = (state: GameState): GameState => withNames({ board, club, state: upcastState(state) }).state;
  const review = reviewOf(JSON.parse(findings) as Findings, board, language, shown);
  return { ...review, moments: review.moments.map(asAdvised) };
}

/** A review's findings are computed once and stored. They are worded for each caller, so none holds a member's name. */
@Injectable()
export class ReviewService {
  private readonly underWay = new SharedWork<string>();

  constructor(
    private readonly store: EventStore,
    private readonly loader: GameLoaderService,
    private readonly reviews: ReviewsRepository,
    private readonly workload: WorkloadService,
    private readonly threads: AnalysisThreads,
  ) {}

  async review(caller: Caller, game: LoadedGame): Promise<Review> {
    const { id, status, version } = game.state;
    if (status !== 'finished') {
      const detail = status === 'cancelled' ? GAME_TEXTS.nothingToReview : GAME_TEXTS.reviewComesLater;
      throw problem('game-not-finished', detail, { members: { version } });
    }
    const stored = await this.workload.read(caller, version, async () => {
      const findings = await this.reviews.find(id, game.hash);
      return findings === null ? null : worded(findings, game, caller.language);
    });
    if (stored) return stored;

    const findings = await this.findingsFor(caller, game);
    // A member may have been forgotten meanwhile.
    return this.workload.read(caller, version, async () =>
      worded(findings, await this.loader.withCurrentNames(game), caller.language),
    );
  }

  /** Each caller waits in their own line. One who finds the review under way joins it, and holds no place meanwhile. */
  private async findingsFor(caller: Caller, game: LoadedGame): Promise<string> {
    const key = `${game.state.id} ${game.hash}`;
    const share = (): Promise<string> => this.underWay.share(key, caller.signal, (stop) => this.compute(game, stop));
    if (this.underWay.has(key)) return share();
    const own = await this.workload.review(caller, async () => (this.underWay.has(key) ? null : share()));
    return own ?? this.findingsFor(caller, game);
  }

  private async compute(game: LoadedGame, signal: AbortSignal): Promise<string> {
    const { id, version } = game.state;
    // It may have been stored during the wait.
    const stored = await this.reviews.find(id, game.hash);
    if (stored !== null) return stored;
    const findings = await this.threads.review(game, this.pagesOf(game), signal);
    await this.reviews.keep(id, { version, hash: game.hash }, findings).catch((error: unknown) => {
      // A database that takes no writes still serves reads.
      if (!isDatabaseAway(error)) throw error;
    });
    return findings;
  }

  private async *pagesOf({ state: { id, version }, hash }: LoadedGame): AsyncGenerator<GameEvent[], void> {
    let last: string | undefined;
    for await (const page of this.store.pages(id, 0, version)) {
      last = page.at(-1)?.hash;
      yield asLogged(page);
    }
    if (last === hash) return;
    // It was purged meanwhile, or a failover took its end back.
    throw (await this.store.version(id)) === null ? gameNotFound() : new Overloaded();
  }
}
