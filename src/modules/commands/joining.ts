import { MAX_NAME_LENGTH, playerAt, seatHolder, type GameState } from '../../domain/index.js';
import { invalid, problem } from '../../http/problem.js';
import { badValue } from '../../http/validation/faults.js';
import { pseudonymOf } from '../../league/pseudonyms.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { VALUE_TEXTS } from '../../wording/service/fields.js';
import type { Sender } from '../auth/game-access.service.js';
import { TokenIssuer } from '../auth/token-issuer.js';
import { whoIs } from '../auth/token.js';
import type { Issued } from '../auth/token.service.js';
import { NewPlayerDto } from '../games/dto/new-game.dto.js';
import type { LoadedGame } from '../games/game-cache.js';
import { checkNewPlayerName } from '../games/names.js';
import type { Order } from './referee.service.js';

/** Of one game, those who have left its lobby included. */
const MAX_MEMBERS_IN_GAME = 100;

/** The name that a newcomer gets in the log. Two members may be called the same, since their ids tell them apart. */
function nameToLog(game: LoadedGame, member: string | null, { name, bot }: NewPlayerDto): string {
  if (!member) {
    if (name === undefined) throw invalid([badValue('name', name, VALUE_TEXTS.line(1, MAX_NAME_LENGTH))]);
    checkNewPlayerName(name, game);
    return name;
  }
  const { club, state } = game;
  const pseudonym = pseudonymOf(member);
  if (state.status !== 'lobby' || bot) return pseudonym;
  if (club && !club.members.has(pseudonym) && club.members.size >= MAX_MEMBERS_IN_GAME) {
    const limit = MAX_MEMBERS_IN_GAME;
    throw problem('too-many-members', CLUB_TEXTS.membersInGame(limit), { members: { limit } });
  }
  return pseudonym;
}

function seatOfMember({ bearer }: Sender, state: GameState): number | null {
  return bearer?.role === 'member' ? whoIs(bearer, state).seat : null;
}

/** A member who has a seat already can only add entropy. */
export function joiningOrder(game: LoadedGame, sender: Sender, player: NewPlayerDto): Order {
  const { bearer } = sender;
  const actor = sender.actorIn(game.state);
  const organisersToken = bearer?.seenByOrganiser;
  const seat = player.bot ? null : seatOfMember(sender, game.state);
  if (seat !== null) {
    const command = { type: 'add-entropy', seat, entropy: player.entropy ?? '' } as const;
    return { actor: seatHolder(seat), command, organisersToken };
  }
  const name = nameToLog(game, bearer?.role === 'member' ? bearer.memberId : null, player);
  return { actor, command: { type: 'join', ...player, name }, organisersToken };
}

export interface JoinAnswer {
  seat: number;
  /** A bot gets none. */
  token?: string;
  watchToken: string;
}

/** A member gets no other token for the seat, so that none outlives the member's own. */
export function tokensForNewcomer(state: GameState, sender: Sender): Issued<JoinAnswer> {
  const { token: own, bearer } = sender;
  const seat = seatOfMember(sender, state);
  const newcomer =
    seat === null
      ? state.players.reduce((latest, player) => (player.joinedAt > latest.joinedAt ? player : latest))
      : playerAt(state, seat);
  const isMember = bearer?.role === 'member';
  // A bot's watch token goes to whoever seated it.
  const issuer = new TokenIssuer(isMember || newcomer.bot ? bearer?.memberId : null);
  const token = newcomer.bot ? undefined : isMember && own ? own : issuer.token('seat', newcomer);
  return { answer: { seat: newcomer.seat, token, watchToken: issuer.token('watch', newcomer) }, write: issuer.write };
}
