import { DIE_FACES, inTurnFrom, purseBehind, purseOf, termsOf } from '../domain/index.js';
import type { Board, Effect, Game, GameState, Purse } from '../domain/index.js';
import { sum } from '../domain/edition/sums.js';

// Rough forecasts from what is printed. In a round, a piece lands on a given square about once in the board's length.

const ROUNDS_IF_UNKNOWN = 60;
const MEAN_THROW = (1 + DIE_FACES) / 2;

/** What the squares of a board pay and charge in all. */
interface Survey {
  dividendSquares: number;
  buildingSquares: number;
  shareFee: number;
  ownersLevy: number;
  interest: number;
  profitPerPip: number;
}

const surveys = new WeakMap<Board, Survey>();

function shareFeeOf(effect: Effect): number {
  return effect.type === 'pay' && 'of' in effect.amount && effect.amount.of === 'shares' ? effect.amount.percent : 0;
}

function survey(board: Board): Survey {
  const known = surveys.get(board);
  if (known) return known;
  const { squares, profitSquare } = board.edition;
  const effects = squares.flatMap((square) => square.effects ?? []);
  const made = {
    dividendSquares: effects.filter(({ type }) => type === 'dividend').length,
    buildingSquares: squares.filter(({ build }) => build).length,
    shareFee: sum(effects, shareFeeOf) / 100,
    ownersLevy: sum(effects, (effect) => (effect.type === 'pay-dividends' ? effect.percent : 0)) / 100,
    interest: sum(effects, (effect) => (effect.type === 'interest' ? effect.percent : 0)) / 100,
    profitPerPip: sum(board.square(profitSquare).effects ?? [], (effect) =>
      effect.type === 'profit' ? effect.perPip : 0,
    ),
  };
  surveys.set(board, made);
  return made;
}

/** By the agreed rounds, or by the minutes at the pace so far. */
export function roundsLeft({ setup, round, startedAt, endsAt, at }: GameState): number {
  const byRounds = setup.end.rounds === null ? null : setup.end.rounds - round;
  if (endsAt === null || startedAt === null || at <= startedAt) return byRounds ?? ROUNDS_IF_UNKNOWN;
  const now = Date.parse(at);
  const byMinutes = (round * (Date.parse(endsAt) - now)) / (now - Date.parse(startedAt));
  return Math.min(byMinutes, byRounds ?? Infinity);
}

function perRound({ edition }: Board, perLanding: number): number {
  return perLanding / edition.squares.length;
}

/** Each of these incomes is in kroner a round. */
export function shareIncome({ board }: Game, id: string): number {
  const { price = 0, dividend = 0 } = board.share(id);
  const { dividendSquares, shareFee } = survey(board);
  return perRound(board, dividend * dividendSquares - price * shareFee);
}

/** Every piece sets out from the two stops, so the squares just after them are seldom hit. */
function traffic({ edition }: Board, square: number): number {
  const size = edition.squares.length;
  const distances = [edition.startSquare, edition.profitSquare].map((stop) => (square - stop + size) % size || size);
  return Math.min(1, Math.min(...distances) / DIE_FACES);
}

export function rentIncome({ state, board }: Game, purse: Purse, square: number, rent = 0): number {
  const visitors = inTurnFrom(state, 1).filter((seat) => purseOf(state, seat) !== purse);
  return perRound(board, rent * visitors.length * traffic(board, square));
}

/** A first plot in a group makes its owner pay the others for their shares in it. */
export function ownersOutlay({ state, board }: Game, purse: Purse, group: string): number {
  if (state.plots.some(({ owner, square }) => owner === purse && board.deed(square).group === group)) return 0;
  const others = state.shares.filter(
    ({ id, owner }) => owner !== 'bank' && owner !== purse && board.share(id).group === group,
  );
  return perRound(board, survey(board).ownersLevy * sum(others, ({ id }) => board.share(id).price ?? 0));
}

export function depositIncome({ board }: Game, amount: number): number {
  return perRound(board, amount * survey(board).interest);
}

/** The second die brings the profit square round sooner. */
export function carIncome({ board }: Game): number {
  return perRound(board, MEAN_THROW * 2 * MEAN_THROW * survey(board).profitPerPip);
}

export function roundsUntilBuilding({ board }: Game): number {
  return board.edition.squares.length / survey(board).buildingSquares;
}

export function highestRent({ state, board }: Game, purse: Purse): number {
  let highest = 0;
  for (const plot of state.plots) {
    if (plot.owner === 'bank' || plot.mortgage || purseBehind(state, plot.owner) === purse) continue;
    highest = Math.max(highest, termsOf(board, plot).rent ?? 0);
  }
  return highest;
}

/** R13: a number's chances of the three prizes, the first counted as two seconds or three thirds. */
export function bondOdds(number: number): number {
  const asSum = Math.max(0, DIE_FACES - Math.abs(number - DIE_FACES - 1));
  if (number > DIE_FACES) return asSum;
  const [asHigher, asLower] = [2 * number - 1, 2 * (DIE_FACES - number) + 1];
  return asSum + asHigher / 2 + asLower / 3;
}
