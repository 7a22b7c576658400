import { Injectable } from '@nestjs/common';
import { seatHolder, type Actor, type Game, type GameState, type Language, type Text } from '../../domain/index.js';
import type { Write } from '../../event-store/table.js';
import { tokenRequired } from '../../http/bearer.js';
import { problem, type Problem } from '../../http/problem.js';
import type { Answered } from '../../http/idempotency/idempotency.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { Doorkeeper, type Visit } from './doorkeeper.js';
import type { SentCommand } from './dto/commands.js';
import type { NewPlayerDto } from './dto/new-game.js';
import { GameLoader } from './game-loader.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import { checkNewPlayerName } from './names.js';
import { staleVersion } from './problems.js';
import { Referee } from './referee.js';
import { Mint } from './tokens.js';
import { actionViews, gameView, type ActionView, type GameView, type You } from './views.js';

export interface JoinAnswer {
  seat: number;
  /** A bot gets none. */
  token?: string;
  watchToken: string;
}

export interface CommandAnswer {
  events: LoggedEvent[];
  game: GameView;
  actions: ActionView[];
}

export function whoIs({ pass }: Visit): You {
  return { role: pass?.role ?? 'anonymous', seat: pass?.seat ?? null };
}

function wrongToken({ pass }: Visit, detail: Text): Problem {
  return pass ? problem('forbidden', detail) : tokenRequired();
}

export function senderOf(visit: Visit): Actor {
  const { role, seat } = whoIs(visit);
  if (seat !== null) return seatHolder(seat);
  if (role === 'host') return role;
  throw wrongToken(visit, {
    en: "A command needs a seat's token or the host token.",
    da: 'En kommando kræver en spillers token eller værtens token.',
  });
}

export function joinerOf(visit: Visit): Actor {
  const { role } = whoIs(visit);
  if (role === 'host') return role;
  if (role === 'invite' || visit.game.state.setup.access === 'open') return 'guest';
  throw wrongToken(visit, {
    en: 'Joining needs the invite token or the host token.',
    da: 'Det kræver invitationens eller værtens token at deltage.',
  });
}

function tokensForNewcomer({ players }: GameState): { write: Write; answer: JoinAnswer } {
  const newcomer = players.reduce((latest, player) => (player.joinedAt > latest.joinedAt ? player : latest));
  const mint = new Mint();
  const token = newcomer.bot ? undefined : mint.seatToken(newcomer);
  return { answer: { seat: newcomer.seat, token, watchToken: mint.token('watch') }, write: mint.write };
}

/** Turns what callers send into orders for the referee, and its verdicts into answers. */
@Injectable()
export class GamesService {
  constructor(
    private readonly door: Doorkeeper,
    private readonly referee: Referee,
    private readonly loader: GameLoader,
  ) {}

  async join(visit: Visit, actor: Actor, player: NewPlayerDto, key: RequestKey | null): Promise<Answered<JoinAnswer>> {
    if (player.bot && !visit.pass) throw tokenRequired();
    const verdict = await this.referee.submit(visit.game.state.id, {
      key,
      secrets: tokensForNewcomer,
      admit: (game) => this.door.confirm(visit, game),
      order(game) {
        checkNewPlayerName(player.name, game);
        return { actor, command: { type: 'join', ...player } };
      },
    });
    const replayed = 'repeatOf' in verdict;
    return { answer: (replayed ? key?.open(verdict.repeatOf) : verdict.secrets) as JoinAnswer, replayed };
  }

  async send(
    visit: Visit,
    actor: Actor,
    { expectedVersion, ...command }: SentCommand,
    language: Language,
    key: RequestKey | null,
  ): Promise<Answered<CommandAnswer>> {
    const { id } = visit.game.state;
    const verdict = await this.referee.submit(id, {
      key,
      admit: (game) => this.door.confirm(visit, game),
      order(game) {
        if (expectedVersion !== undefined && expectedVersion !== game.state.version) {
          throw staleVersion(game, expectedVersion);
        }
        return { actor, command };
      },
    });
    const answerFrom = (events: LoggedEvent[], game: Game): CommandAnswer => ({
      events,
      game: gameView(game, language),
      actions: actionViews(game, language, whoIs(visit)),
    });
    if ('events' in verdict) return { answer: answerFrom(verdict.events, verdict.game), replayed: false };

    const { firstVersion, lastVersion } = verdict.repeatOf;
    const events = await this.loader.events(id, firstVersion, lastVersion);
    return { answer: answerFrom(events, await this.loader.asOf(verdict.game, { at: lastVersion })), replayed: true };
  }
}
