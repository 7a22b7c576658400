import {
  findPlayer,
  MAX_PLAYERS,
  seatHolder,
  type Actor,
  type Game,
  type GameState,
  type Refusal,
} from '../../domain/index.js';
import { invalid, invalidField, problem } from '../../http/problem.js';
import { badValue } from '../../http/validation/faults.js';
import { memberAt } from '../../projections/game-club.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { FIELD_TEXTS, VALUE_TEXTS } from '../../wording/service/fields.js';
import { whoIs, type Grant } from '../auth/token.js';
import type { LoadedGame } from '../games/game-cache.js';
import { refused } from '../games/problems.js';
import { NewTokenDto } from './dto/new-token.dto.js';
import type { Order } from './referee.service.js';

/** Null for a role that has no seat. */
export function seatMeant(asker: Grant, state: GameState, { role, seat }: NewTokenDto): number | null {
  if (role !== 'seat' && seat !== undefined) throw invalidField('seat', FIELD_TEXTS.onlyForSeat);
  if (role !== 'seat') return null;
  const meant = seat ?? whoIs(asker, state).seat;
  if (meant === null) throw invalid([badValue('seat', seat, VALUE_TEXTS.wholeNumber(1, MAX_PLAYERS))]);
  return meant;
}

function refusalOf({ state }: Game, actor: Actor, seat: number | null): Refusal | null {
  if (seat === null) return actor === 'host' ? null : { code: 'forbidden', needs: 'host' };
  if (actor !== 'host') return actor === seatHolder(seat) ? null : { code: 'forbidden', needs: 'own-seat' };
  if (!state.setup.hostControls) return { code: 'no-host-controls' };
  const player = findPlayer(state, seat);
  if (!player) return { code: 'no-such-seat', seats: state.players.map((seated) => seated.seat) };
  return player.bot && { code: 'played-by-bot' };
}

/** Whoever holds a seat's token makes its moves, so the log tells when that may have changed. Other tokens leave it alone. */
export function replacementOrder(game: LoadedGame, actor: Actor, seat: number | null): Order | null {
  const refusal = refusalOf(game, actor, seat);
  if (refusal) throw refused(refusal, game);
  if (seat !== null && memberAt(game.club, game.state, seat)) throw problem('forbidden', CLUB_TEXTS.replaceAtClub);
  return seat !== null && game.state.status === 'playing' ? { actor, command: { type: 'replace-token', seat } } : null;
}
