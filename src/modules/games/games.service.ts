import { Injectable } from '@nestjs/common';
import type { Game, Language } from '../../domain/index.js';
import { tokenRequired } from '../../http/bearer.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import { choicesFor, type Choices, type You } from './choices.js';
import type { SentCommand } from './dto/commands.dto.js';
import type { NewPlayerDto } from './dto/new-game.dto.js';
import type { ActionsQuery } from './dto/queries.dto.js';
import { explanationsFor, type Explanations } from './explanations.js';
import { GameAccess, whoIs, type GameAuth, type Sender } from './game-access.js';
import { GameLoader, type Moment } from './game-loader.js';
import { nameToLog, tokensForNewcomer, type JoinAnswer } from './joining.js';
import { staleVersion } from './problems.js';
import { Referee } from './referee.js';
import { RematchLinks } from './rematch-links.js';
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
    private readonly access: GameAccess,
    private readonly referee: Referee,
    private readonly loader: GameLoader,
    private readonly rematches: RematchLinks,
  ) {}

  async view(game: GameToShow, moment: Moment, language: Language): Promise<GameView> {
    const then = await this.loader.asOf(game, moment);
    return gameView(then, language, then.state.ending && (await this.rematches.after(then.state.id)));
  }

  async actions(
    auth: { game: GameToShow } & Pick<GameAuth, 'pass'>,
    { seat, explain }: ActionsQuery,
    language: Language,
  ): Promise<ActionsAnswer> {
    const you = whoIs(auth);
    const game = withNames(auth.game);
    const choices = await this.choices(game, language, you, seat);
    return { version: game.state.version, you, ...choices, ...(explain && explanationsFor(game, language, you, seat)) };
  }

  async actionsAt(auth: GameAuth, query: ActionsQuery & Moment, language: Language): Promise<ActionsAnswer> {
    const game = { ...auth.game, ...(await this.loader.asOf(auth.game, query)) };
    return this.actions({ ...auth, game }, query, language);
  }

  /** Only a banker can undo, so nobody else pays for the read that labels it. */
  private async choices(game: Game, language: Language, you: You, seat?: number): Promise<Choices> {
    return choicesFor(game, language, you, seat, you.role === 'host' ? await this.loader.undoable(game) : []);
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

  async send(
    sender: Sender,
    { expectedVersion, ...command }: SentCommand,
    language: Language,
    key: RequestKey | null,
  ): Promise<CommandAnswer> {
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
    const answerFrom = async (events: LoggedEvent[], game: GameToShow): Promise<CommandAnswer> => ({
      events,
      game: gameView(game, language),
      ...(await this.choices(withNames(game), language, whoIs(sender))),
    });
    if ('events' in verdict) return answerFrom(verdict.events, verdict.game);

    const { firstVersion, lastVersion } = verdict.repeatOf;
    const events = await this.loader.events(id, firstVersion, lastVersion);
    return answerFrom(events, await this.loader.asOf(verdict.game, { at: lastVersion }));
  }
}
