import {
  obstacles,
  type DealingType,
  type Game,
  type Language,
  type PostedCommand,
  type RefusalCode,
  type RuleId,
} from '../../domain/index.js';
import { explainObstacle, explainRefusal } from '../../wording/index.js';
import type { You } from '../auth/token.js';

export interface Reason {
  code: RefusalCode;
  rule?: RuleId;
  detail: string;
}

/** Why the dealings that are not among a seat's actions would be refused. */
export interface Explanations {
  unavailable: ({ type: DealingType } & Reason)[];
  refused: ({ command: PostedCommand } & Reason)[];
}

/** A banker deals for whoever is awaited. */
function seatOf({ state }: Game, you: You): number | null {
  return you.role === 'host' && state.setup.chance === 'table' ? (state.awaiting?.seat ?? null) : you.seat;
}

/** For the caller, or for `seat`. */
export function explanationsFor(game: Game, language: Language, you: You, seat = seatOf(game, you)): Explanations {
  if (seat === null) return { unavailable: [], refused: [] };
  const { unavailable, refused } = obstacles(game, seat, you.role === 'host');
  return {
    unavailable: unavailable.map((obstacle) => {
      const { code, rule } = obstacle.refusal;
      return { type: obstacle.type, code, rule, detail: explainObstacle(obstacle, game, language) };
    }),
    refused: refused.map(({ command, refusal }) => {
      const { code, rule } = refusal;
      return { command, code, rule, detail: explainRefusal(refusal, game, language) };
    }),
  };
}
