import { planner } from '../bots/planner.js';
import type { Policy } from '../bots/policy.js';
import { INVESTOR } from '../bots/strategies.js';
import { actions, decide, seatHolder, standings } from '../domain/index.js';
import type { Action, Game, PostedCommand } from '../domain/index.js';
import { Play } from '../domain/model/play.js';
import { windUp } from '../domain/rules/winding-up.js';

/** These draw nothing and ask nobody, so what they bring is certain. */
const SAFE: readonly string[] = ['buy-plot', 'buy-share', 'build', 'redeem', 'mortgage', 'sell-plot', 'sell-share'];
const IN_TURN: readonly string[] = ['roll', 'direct', 'end-turn'];
/** Enough for a round trip: buy and sell, build and sell, redeem and mortgage. */
const DEPTH = 2;
const MOST_DEALINGS = 20;

const investor = planner(INVESTOR);

/** A seat's wealth. For a member it is what a winding-up would leave, if that is more. */
function worth({ state, board }: Game, seat: number): number {
  const wealthIn = (game: Game): number => standings(game).find((standing) => standing.seat === seat)?.wealth ?? 0;
  if (!state.syndicate?.members.includes(seat)) return wealthIn({ state, board });
  const play = new Play(state, { board, actor: 'clock', at: state.at, chance: null });
  windUp(play, 'laps', null);
  return Math.max(wealthIn({ state, board }), wealthIn(play));
}

function sameThing(a: PostedCommand, b: PostedCommand): boolean {
  return (
    ('square' in a && 'square' in b && a.square === b.square) || ('share' in a && 'share' in b && a.share === b.share)
  );
}

/** The first of the few dealings in one plot or share that leave the seat worth most, and how much that is. */
function bestLine(game: Game, seat: number, listed: Action[], depth: number): { worth: number; first?: PostedCommand } {
  const { state, board } = game;
  let best: ReturnType<typeof bestLine> = { worth: worth(game, seat) };
  for (const { command } of depth > 0 ? listed : []) {
    if (!SAFE.includes(command.type)) continue;
    const decision = decide(state, command, { board, actor: seatHolder(seat), at: state.at, chance: null });
    if ('refusal' in decision) continue;
    const next = { state: decision.state, board };
    const further = depth > 1 ? actions(next, seat).filter((action) => sameThing(action.command, command)) : [];
    const line = bestLine(next, seat, further, depth - 1);
    if (line.worth > best.worth) best = { worth: line.worth, first: command };
  }
  return best;
}

/**
 * Hunts for gain without risk, for the invariants to judge: it tries its dealings out and makes any that leave it
 * richer at once. It takes every note and joins every syndicate, and otherwise plays as the investor.
 */
export const greedy: Policy = (game, question, listed, random) => {
  const eager = listed.find(({ command }) =>
    ['take-note', 'join-syndicate', 'propose-syndicate'].includes(command.type),
  );
  if (eager) return eager.command;
  const hunts = IN_TURN.includes(question.kind) && game.state.tally.dealings < MOST_DEALINGS;
  return (hunts && bestLine(game, question.seat, listed, DEPTH).first) || investor(game, question, listed, random);
};
