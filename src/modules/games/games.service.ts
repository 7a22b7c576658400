import { Injectable } from '@nestjs/common';
import type { Language } from '../../domain/index.js';
import type { GameAuth } from '../auth/game-access.service.js';
import { whoIs, type You } from '../auth/token.js';
import { choicesFor, type Choices } from './choices.js';
import { ActionsQuery } from './dto/queries.dto.js';
import { explanationsFor, type Explanations } from './explanations.js';
import type { LoadedGame } from './game-cache.js';
import { GameLoaderService, type Moment } from './game-loader.service.js';
import { GamesRepository } from './games.repository.js';
import { withNames, type GameToShow } from './shown-names.js';
import { gameView, type GameView } from './views.js';

export interface ActionsAnswer extends Choices, Partial<Explanations> {
  version: number;
  you: You;
}

/** Shows a game, now or at a moment. */
@Injectable()
export class GamesService {
  constructor(
    private readonly loader: GameLoaderService,
    private readonly games: GamesRepository,
  ) {}

  async view(game: GameToShow, moment: Moment, language: Language): Promise<GameView> {
    const then = await this.loader.asOf(game, moment);
    return gameView(then, language, await this.games.links(then.state));
  }

  async actions(auth: GameAuth<LoadedGame>, query: ActionsQuery & Moment, language: Language): Promise<ActionsAnswer> {
    const you = whoIs(auth.bearer, auth.game.state);
    const game = await this.loader.asOf(auth.game, query);
    const choices = choicesFor(game, language, you, query.seat, await this.loader.undoableBy(you, game));
    const explanations = query.explain && explanationsFor(withNames(game), language, you, query.seat);
    return { version: game.state.version, you, ...choices, ...explanations };
  }
}
