import { Injectable } from '@nestjs/common';
import type { Language } from '../../domain/index.js';
import { tokenRequired } from '../../http/bearer.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import { choicesFor, type Choices, type You } from './choices.js';
import type { SentCommand } from '../commands/dto/commands.dto.js';
import type { NewPlayerDto } from './dto/new-game.dto.js';
import type { ActionsQuery } from './dto/queries.dto.js';
import { explanationsFor, type Explanations } from './explanations.js';
import { GameAccessService, whoIs, type GameAuth, type Sender } from '../auth/game-access.service.js';
import { GameLoaderService, type Moment } from './game-loader.service.js';
import { nameToLog, tokensForNewcomer, type JoinAnswer } from '../commands/joining.js';
import { staleVersion } from './problems.js';
import { RefereeService } from '../commands/referee.service.js';
import { RematchLinks } from './rematch-links.js';
import { Renderings } from './renderings.js';
import { withNames, type GameToShow } from './shown-names.js';
import { gameView, type GameView } from './views.js';

export interface CommandAnswer extends Choices {
  events: LoggedEvent[];
  game: GameView;
}

export interface ActionsAnswer extends Choices, Partial<Explanations> {
  version: number;
  you: You;
}

/** Turns what callers send into orders for the referee, and games into answers. */
@Injectable()
export class GamesService {
  constructor(
    private readonly access: GameAccessService,
    private readonly referee: RefereeService,
    private readonly loader: GameLoaderService,
    private readonly rematches: RematchLinks,
    private readonly renderings: Renderings,
  ) {}

  async view(game: GameToShow, moment: Moment, language: Language): Promise<GameView> {
    const then = await this.loader.asOf(game, moment);
    return gameView(then, language, then.state.ending && (await this.rematches.after(then.state.id)));
  }

  async actions(auth: GameAuth, query: ActionsQuery & Moment, language: Language): Promise<ActionsAnswer> {
    const you = whoIs(auth);
    const game = withNames(await this.loader.asOf(auth.game, query));
    const choices = choicesFor(game, language, you, query.seat, await this.loader.undoableBy(you, game));
    const explanations = query.explain && explanationsFor(game, language, you, query.seat);
    return { version: game.state.version, you, ...choices, ...explanations };
  }

  async join(sender: Sender, player: NewPlayerDto, key: RequestKey | null): Promise<JoinAnswer> {
    if (player.bot && !sender.pass) throw tokenRequired();
    const newcomer = sender.pass?.member;
    const verdict = await this.referee.submit(sender.game.state.id, {
      key,
      newcomer,
      secrets: (state) => tokensForNewcomer(state, sender),
      admit: (game) => this.access.confirm(sender, game),
      order: (game) => ({
        actor: sender.actor,
        command: { type: 'join', ...player, name: nameToLog(game, newcomer, player) },
      }),
    });
    return ('repeatOf' in verdict ? key?.open(verdict.repeatOf) : verdict.secrets) as JoinAnswer;
  }

  /** Gives a `CommandAnswer` as JSON, whose parts the game's screens use too. */
  async send(
    sender: Sender,
    { expectedVersion, ...command }: SentCommand,
    language: Language,
    key: RequestKey | null,
  ): Promise<string> {
    const { id } = sender.game.state;
    const verdict = await this.referee.submit(id, {
      key,
      admit: (game) => this.access.confirm(sender, game),
      order(game) {
        if (expectedVersion !== undefined && expectedVersion !== game.state.version) {
          throw staleVersion(game, expectedVersion);
        }
        return { actor: sender.actor, command };
      },
    });
    if ('events' in verdict) return this.answer(sender, verdict.events, verdict.game, language);

    const { firstVersion, lastVersion } = verdict.repeatOf;
    const events = await this.loader.events(id, firstVersion, lastVersion);
    return this.answer(sender, events, await this.loader.asOf(verdict.game, { at: lastVersion }), language);
  }

  private async answer(sender: Sender, events: LoggedEvent[], game: GameToShow, language: Language): Promise<string> {
    const you = whoIs(sender);
    const rendering = this.renderings.of(game);
    const choices = rendering.choices(language, you, undefined, await this.loader.undoableBy(you, game));
    return `{"events":${JSON.stringify(events)},"game":${rendering.view(language)},${choices}}`;
  }
}
