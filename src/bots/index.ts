import { bestCommand } from '../analysis/index.js';
import { actions, asksChance, type Board, type BotKind, type GameState, type PostedCommand } from '../domain/index.js';
import { planner } from './planner.js';
import type { Policy, Random } from './policy.js';
import { randomPolicy } from './random.js';
import { CAUTIOUS, INVESTOR } from './strategies.js';

export const BOT_POLICIES: Record<BotKind, Policy> = {
  random: randomPolicy,
  cautious: planner(CAUTIOUS),
  investor: planner(INVESTOR),
  expert: (game, { seat }) => bestCommand(game, actions(game, seat)),
};

/** The next command of the awaited seat. Dice and cards at a table are the banker's, and no question for a bot. */
export function botCommand(kind: BotKind, state: GameState, board: Board, seat: number, random: Random): PostedCommand {
  const { awaiting } = state;
  if (awaiting?.seat !== seat || asksChance(awaiting)) {
    throw new Error(`Seat ${seat} has nothing to decide`);
  }
  return BOT_POLICIES[kind]({ state, board }, awaiting, random);
}
