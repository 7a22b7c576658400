import { Injectable } from '@nestjs/common';
import {
  findPlayer,
  MAX_PLAYERS,
  playerAt,
  seatHolder,
  type Actor,
  type Game,
  type GameState,
  type Refusal,
} from '../../domain/index.js';
import { newRevision } from '../../event-store/head.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { invalid, invalidField, problem } from '../../http/problem.js';
import { badValue } from '../../http/validation/faults.js';
import { memberAt } from '../../projections/game-club.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { FIELD_TEXTS, VALUE_TEXTS } from '../../wording/service/fields.js';
import { LIMIT_TEXTS } from '../../wording/service/limits.js';
import type { NewTokenDto } from '../commands/dto/new-token.dto.js';
import { GameAccessService, type Sender } from './game-access.service.js';
import { Passes } from '../games/passes.js';
import { refused } from '../games/problems.js';
import { RefereeService, type Issued } from '../commands/referee.service.js';
import { TokenIssuer, type Role } from './token.js';

/** Of one role or seat in one game, the replaced ones included. */
export const MAX_TOKENS = 500;

export interface TokenAnswer {
  token: string;
}

/** Null for a role that has no seat. */
function seatMeant({ pass }: Sender, { role, seat }: NewTokenDto): number | null {
  if (role !== 'seat' && seat !== undefined) throw invalidField('seat', FIELD_TEXTS.onlyForSeat);
  const meant = role === 'seat' ? (seat ?? pass?.seat ?? null) : null;
  if (role === 'seat' && meant === null)
    throw invalid([badValue('seat', seat, VALUE_TEXTS.wholeNumber(1, MAX_PLAYERS))]);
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

/** Gives a role or a seat a new token, and ends the ones that it had. */
@Injectable()
export class TokenReplacer {
  constructor(
    private readonly access: GameAccessService,
    private readonly passes: Passes,
    private readonly referee: RefereeService,
  ) {}

  async replace(sender: Sender, wanted: NewTokenDto, key: RequestKey | null): Promise<TokenAnswer> {
    const { actor } = sender;
    const seat = seatMeant(sender, wanted);
    const verdict = await this.referee.submit(sender.game.state.id, {
      key,
      admit: (game) => this.access.confirm(sender, game),
      order(game) {
        const refusal = refusalOf(game, actor, seat);
        if (refusal) throw refused(refusal, game);
        if (seat !== null && memberAt(game.club, game.state, seat))
          throw problem('forbidden', CLUB_TEXTS.replaceAtClub);
        // Whoever holds a seat's token makes its moves, so the log tells when that may have changed.
        return seat !== null && game.state.status === 'playing'
          ? { actor, command: { type: 'replace-token', seat } }
          : null;
      },
      secrets: (state) => this.issue(state, wanted.role, seat),
      revision: newRevision(),
    });
    return ('repeatOf' in verdict ? key?.open(verdict.repeatOf) : verdict.secrets) as TokenAnswer;
  }

  private async issue(state: GameState, role: Role, seat: number | null): Promise<Issued<TokenAnswer>> {
    const earlier = await this.passes.issued(state.id, role, seat);
    if (earlier.length >= MAX_TOKENS) {
      throw problem('too-many-tokens', LIMIT_TEXTS.tokens(MAX_TOKENS), { members: { limit: MAX_TOKENS } });
    }
    const issuer = new TokenIssuer();
    issuer.retire(earlier.filter(({ replaced }) => !replaced));
    const token = role === 'seat' ? issuer.seatToken(playerAt(state, seat ?? 0)) : issuer.token(role);
    return { write: issuer.write, answer: { token } };
  }
}
