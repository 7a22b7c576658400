import { roundsLeft } from '../bots/outlook.js';
import { planner } from '../bots/planner.js';
import { bestOf, type Policy } from '../bots/policy.js';
import { INVESTOR } from '../bots/strategies.js';
import { sum } from '../domain/edition/sums.js';
import { actions, decide, defaultAnswer, inTurnFrom, playerAt, seatHolder, standings } from '../domain/index.js';
import type { Action, Game, PostedCommand, Step } from '../domain/index.js';
import { Play } from '../domain/model/play.js';
import { windUp } from '../domain/rules/winding-up.js';
import { ODD_KRONE } from './move.js';

/** These draw nothing and ask nobody, so what they bring is certain. */
const SAFE: readonly string[] = [
  ...['buy-plot', 'buy-share', 'build', 'redeem'],
  ...['mortgage', 'sell-plot', 'sell-share', 'sell-car', 'use-salary'],
];
const IN_TURN: readonly string[] = ['roll', 'direct', 'end-turn'];
const EAGER: readonly string[] = ['take-note', 'join-syndicate', 'propose-syndicate'];
/** Enough for a round trip: buy and sell, build and sell, redeem and mortgage. */
const DEPTH = 2;
const MOST_DEALINGS = 20;
const PROPOSE: PostedCommand = { type: 'propose-syndicate', election: 'vote' };
const JOIN: PostedCommand = { type: 'join-syndicate' };
const PASS: PostedCommand = { type: 'pass' };

const investor = planner({ ...INVESTOR, proposes: false });

/** A few commands whose outcome is certain: the first of them, and the game after the last. */
interface Line {
  first: PostedCommand;
  end: Game;
}

function isLastRound({ state }: Game): boolean {
  return roundsLeft(state) < 1;
}

/** What a seat will get, less what it will pay, when these debts are settled. */
function dueTo(seat: number, steps: readonly Step[]): number {
  return sum(steps, (step) =>
    step.type === 'debt'
      ? sum(step.claims, ({ creditor, amount }) => amount * (+(creditor === seatHolder(seat)) - +(step.seat === seat)))
      : 0,
  );
}

/** Each seat's wealth with its car. While there is time for a winding-up, it is what that would leave, if more. */
function worths(game: Game): Map<number, number> {
  const { state, board } = game;
  const worth = new Map(standings(game).map(({ seat, wealth }) => [seat, wealth]));
  if (state.syndicate && state.status === 'playing' && !isLastRound(game)) {
    const play = new Play({ ...state, steps: [] }, { board, actor: 'clock', at: state.at, chance: null });
    windUp(play, 'laps', null);
    for (const { seat, wealth } of standings(play)) {
      worth.set(seat, Math.max(worth.get(seat) ?? 0, wealth + dueTo(seat, play.steps)));
    }
  }
  for (const [seat, wealth] of worth)
    if (playerAt(state, seat).car) worth.set(seat, wealth + state.setup.rules.carBuyBack);
  return worth;
}

/** The game after the awaited seat's command. With no source of chance, it halts before any throw or card. */
function after({ state, board }: Game, command: PostedCommand | null): Game | null {
  if (!command || !state.awaiting) return null;
  const decision = decide(state, command, {
    board,
    actor: seatHolder(state.awaiting.seat),
    at: state.at,
    chance: null,
  });
  return 'refusal' in decision ? null : { state: decision.state, board };
}

function sameThing(a: PostedCommand, b: PostedCommand): boolean {
  return (
    ('square' in a && 'square' in b && a.square === b.square) || ('share' in a && 'share' in b && a.share === b.share)
  );
}

/** Up to `depth` dealings in one thing. */
function dealings(game: Game, seat: number, listed: Action[], depth: number): Line[] {
  return listed.flatMap(({ command: first }) => {
    const end = SAFE.includes(first.type) && after(game, first);
    if (!end) return [];
    const further = depth > 1 ? actions(end, seat).filter(({ command }) => sameThing(command, first)) : [];
    return [{ first, end }, ...dealings(end, seat, further, depth - 1).map((line) => ({ ...line, first }))];
  });
}

/** The clock raises the rest of the debt that was open in `open`. */
function paid(open: Game, game: Game): Game {
  const isOpen = game.state.awaiting?.kind === 'raise-money' && game.state.steps[0] === open.state.steps[0];
  const next = isOpen && after(game, defaultAnswer(game));
  return next ? paid(open, next) : game;
}

/** The partner joins, nobody else does, and both vote for the proposer. */
function founded(game: Game, partner: number): Game {
  const { awaiting, proposal } = game.state;
  if (!awaiting || !proposal) return game;
  const joining = awaiting.seat === partner ? JOIN : PASS;
  const next = after(game, awaiting.kind === 'vote' ? { type: 'vote', candidate: proposal.proposer } : joining);
  return next ? founded(next, partner) : game;
}

function foundings(game: Game, first: PostedCommand, partners: number[]): Line[] {
  const begun = after(game, first);
  return begun ? partners.map((partner) => ({ first, end: founded(begun, partner) })) : [];
}

/** The start of the line that gains most on `otherwise`: for the seat itself if one does, and else for a partner. */
function mostGainful(otherwise: Game, seat: number, lines: Line[]): PostedCommand | null {
  if (lines.length === 0) return null;
  const before = worths(otherwise);
  const outcomes = lines.map(({ first, end }) => ({ first, worth: worths(end) }));
  for (const gainer of inTurnFrom(otherwise.state, seat)) {
    const gain = ({ worth }: (typeof outcomes)[number]): number => (worth.get(gainer) ?? 0) - (before.get(gainer) ?? 0);
    const best = bestOf(outcomes, gain);
    if (gain(best) > ODD_KRONE) return best.first;
  }
  return null;
}

function hunt(game: Game, seat: number, listed: Action[]): PostedCommand | null {
  const { awaiting, proposal, tally } = game.state;
  switch (awaiting?.kind) {
    case 'raise-money': {
      const ways = dealings(game, seat, listed, 1).map(({ first, end }) => ({ first, end: paid(game, end) }));
      return mostGainful(paid(game, game), seat, ways);
    }
    case 'syndicate-offer':
      return mostGainful(game, seat, foundings(game, JOIN, [seat])) ?? PASS;
    case 'vote':
      return { type: 'vote', candidate: proposal?.proposer ?? seat };
    default: {
      if (!awaiting || !IN_TURN.includes(awaiting.kind) || tally.dealings >= MOST_DEALINGS) return null;
      const partners = inTurnFrom(game.state, seat).filter((other) => other !== seat);
      return mostGainful(game, seat, [...dealings(game, seat, listed, DEPTH), ...foundings(game, PROPOSE, partners)]);
    }
  }
}

/**
 * Hunts for gain without risk, for the invariants to judge. It tries out its dealings, its ways of raising a debt and
 * the founding of a syndicate, and does what leaves itself richer, or else a partner. Any other seat may be the partner.
 * Before the last round it also takes every note and joins every syndicate. Otherwise it plays as the investor.
 */
export const greedy: Policy = (game, question, random) => {
  const listed = actions(game, question.seat);
  const eager = isLastRound(game) ? undefined : listed.find(({ command }) => EAGER.includes(command.type));
  return eager?.command ?? hunt(game, question.seat, listed) ?? investor(game, question, random);
};
