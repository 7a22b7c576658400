import { MAX_NAME_LENGTH, type GameState } from '../../domain/index.js';
import { invalid, problem } from '../../http/problem.js';
import { badValue } from '../../http/validation/faults.js';
import { pseudonymOf } from '../../projections/game-club.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { VALUE_TEXTS } from '../../wording/service/fields.js';
import type { Sender } from '../auth/game-access.service.js';
import { TokenIssuer } from '../auth/token-issuer.js';
import type { Issued } from '../auth/token.service.js';
import { shownName } from '../games/shown-names.js';
import { NewPlayerDto } from '../games/dto/new-game.dto.js';
import type { LoadedGame } from '../games/game-cache.js';
import { checkNewPlayerName } from '../games/names.js';
import { refused } from '../games/problems.js';

/** Of one game, those who have left its lobby included. */
const MAX_MEMBERS_IN_GAME = 100;

/** The name that a newcomer gets in the log. Two members may be called the same, since their ids tell them apart. */
export function nameToLog(game: LoadedGame, member: string | null, { name, bot }: NewPlayerDto): string {
  if (!member) {
    if (name === undefined) throw invalid([badValue('name', name, VALUE_TEXTS.line(1, MAX_NAME_LENGTH))]);
    checkNewPlayerName(name, game);
    return name;
  }
  const { club, state } = game;
  const pseudonym = pseudonymOf(member);
  if (state.status !== 'lobby' || bot) return pseudonym;
  if (state.players.some((player) => player.name === pseudonym))
    throw refused({ code: 'name-taken', name: shownName(club, pseudonym) }, game);
  if (club && !club.members.has(pseudonym) && club.members.size >= MAX_MEMBERS_IN_GAME) {
    const limit = MAX_MEMBERS_IN_GAME;
    throw problem('too-many-members', CLUB_TEXTS.membersInGame(limit), { members: { limit } });
  }
  return pseudonym;
}

export interface JoinAnswer {
  seat: number;
  /** A bot gets none. */
  token?: string;
  watchToken: string;
}

/** A member gets no other token for the seat, so that none outlives the member's own. */
export function tokensForNewcomer({ players }: GameState, { token: own, bearer }: Sender): Issued<JoinAnswer> {
  const newcomer = players.reduce((latest, player) => (player.joinedAt > latest.joinedAt ? player : latest));
  const isMember = bearer?.role === 'member';
  // A bot's watch token goes to whoever seated it.
  const issuer = new TokenIssuer(isMember || newcomer.bot ? bearer?.memberId : null);
  const token = newcomer.bot ? undefined : isMember && own ? own : issuer.token('seat', newcomer);
  return { answer: { seat: newcomer.seat, token, watchToken: issuer.token('watch', newcomer) }, write: issuer.write };
}
