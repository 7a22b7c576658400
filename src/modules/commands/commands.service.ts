import { Injectable } from '@nestjs/common';
import { playerAt, type Language } from '../../domain/index.js';
import { tokenRequired } from '../../http/bearer.js';
import { RequestKey } from '../../http/idempotency/request-key.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import type { Sender } from '../auth/game-access.service.js';
import { whoIs, type Bearer } from '../auth/token.js';
import { TokenService, type TokenAnswer } from '../auth/token.service.js';
import type { Choices } from '../games/choices.js';
import { NewPlayerDto } from '../games/dto/new-game.dto.js';
import { GameLoaderService } from '../games/game-loader.service.js';
import { GamesRepository } from '../games/games.repository.js';
import { staleVersion } from '../games/problems.js';
import type { GameToShow } from '../games/shown-names.js';
import { choicesJson, gameJson } from '../games/view-json.js';
import type { GameView } from '../games/views.js';
import type { SentCommand } from './dto/commands.dto.js';
import { NewTokenDto } from './dto/new-token.dto.js';
import { joiningOrder, tokensForNewcomer, type JoinAnswer } from './joining.js';
import { RefereeService, type Submission } from './referee.service.js';
import { replacementOrder, seatMeant } from './replacing.js';

export interface CommandAnswer extends Choices {
  events: LoggedEvent[];
  game: GameView;
}

/** Turns what callers send into orders for the referee, and what it commits into answers. */
@Injectable()
export class CommandsService {
  constructor(
    private readonly referee: RefereeService,
    private readonly loader: GameLoaderService,
    private readonly tokens: TokenService,
    private readonly games: GamesRepository,
  ) {}

  /** Gives a `CommandAnswer` as JSON. */
  async send(sender: Sender, sent: SentCommand, language: Language, key: RequestKey | null): Promise<string> {
    const { id } = sender.game.state;
    const { expectedVersion, ...command } = sent;
    const verdict = await this.referee.submit(id, {
      key,
      token: sender.bearer?.hash,
      order(game) {
        const actor = sender.actorIn(game.state);
        if (expectedVersion !== undefined && expectedVersion !== game.state.version) {
          throw staleVersion(game, expectedVersion);
        }
        return { actor, command, organisersToken: sender.bearer?.seenByOrganiser };
      },
    });
    if ('events' in verdict) {
      return this.answer(sender, verdict.events, await this.loader.withCurrentNames(verdict.game), language);
    }
    const { firstVersion, lastVersion } = verdict.repeatOf;
    const events = await this.loader.events(id, firstVersion, lastVersion);
    return this.answer(sender, events, await this.loader.asOf(verdict.game, { at: lastVersion }), language);
  }

  join(sender: Sender, player: NewPlayerDto, key: RequestKey | null): Promise<JoinAnswer> {
    if (player.bot && !sender.bearer) throw tokenRequired();
    const newcomer = sender.bearer?.role === 'member' ? sender.bearer.memberId : null;
    return this.submitForTokens(sender, {
      key,
      newcomer,
      order: (game) => joiningOrder(game, sender, player),
      secrets: (state) => tokensForNewcomer(state, sender),
    });
  }

  replaceToken(sender: Sender, wanted: NewTokenDto, key: RequestKey | null): Promise<TokenAnswer> {
    const asker = sender.bearer as Bearer;
    return this.submitForTokens(sender, {
      key,
      order: (game) => replacementOrder(game, sender.actorIn(game.state), seatMeant(asker, game.state, wanted)),
      secrets: (state) => {
        const seat = seatMeant(asker, state, wanted);
        return this.tokens.replace(state, asker, wanted.role, seat === null ? undefined : playerAt(state, seat));
      },
    });
  }

  /** The answer is the tokens that commit with the order. A repeat gets them from its record. */
  private async submitForTokens<Answer extends object>(
    sender: Sender,
    submission: Submission<Answer>,
  ): Promise<Answer> {
    const verdict = await this.referee.submit(sender.game.state.id, { ...submission, token: sender.bearer?.hash });
    return ('repeatOf' in verdict ? submission.key?.open(verdict.repeatOf) : verdict.secrets) as Answer;
  }

  private async answer(sender: Sender, events: LoggedEvent[], game: GameToShow, language: Language): Promise<string> {
    const links = game.state.status === 'lobby' ? await this.games.links(game.state) : {};
    const you = whoIs(sender.bearer, game.state);
    const choices = choicesJson(game, language, you, await this.loader.undoableBy(you, game));
    return `{"events":${JSON.stringify(events)},"game":${gameJson(game, language, links)},${choices}}`;
  }
}
