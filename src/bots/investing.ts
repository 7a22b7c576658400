import { withCash } from '../analysis/lookahead.js';
import { cashOf, depositOf, listerOf, plotAt, purseBehind, purseOf, termsOf } from '../domain/index.js';
import type { Action, Game, PostedCommand, Purse } from '../domain/index.js';
import { sum } from '../domain/edition/sums.js';
import {
  carIncome,
  depositIncome,
  highestRent,
  ownersOutlay,
  rentIncome,
  roundsLeft,
  roundsUntilBuilding,
  shareIncome,
} from './outlook.js';
import type { Strategy } from './strategies.js';

const LEAST_DEPOSIT = 1_000;

const demands = listerOf(['demand-sale']);
const bankings = listerOf(['deposit', 'withdraw']);
const purchases = listerOf(['buy-car', 'buy-plot', 'buy-share', 'build', 'redeem']);

interface Investor {
  game: Game;
  purse: Purse;
  strategy: Strategy;
  rounds: number;
}

/** What a plot should earn by the end, with the building that can follow it. */
function plotGain({ game, purse, rounds }: Investor, square: number): number {
  const { group, unbuilt, built, buildingPrice } = game.board.deed(square);
  const bare = rentIncome(game, purse, square, unbuilt.rent);
  const unbuiltGain = (bare - ownersOutlay(game, purse, group)) * rounds;
  if (buildingPrice === undefined) return unbuiltGain;
  const roundsBuilt = Math.max(0, rounds - roundsUntilBuilding(game));
  // The building needs money of its own, so only a part of its rent is the plot's doing.
  return unbuiltGain + ((rentIncome(game, purse, square, built?.rent) - bare) * roundsBuilt) / 5;
}

/** G7: the wealth that a purchase should have added by the end, which counts what is bought at its printed price. */
function gainBy(investor: Investor, command: PostedCommand, cost: number): number {
  const { game, purse, strategy, rounds } = investor;
  const { state, board } = game;
  switch (command.type) {
    case 'buy-car':
      return purse === 'syndicate' ? 0 : carIncome(game) * rounds - cost;
    case 'buy-share':
      if (!strategy.shares) return 0;
      return shareIncome(game, command.share) * rounds + (board.share(command.share).price ?? 0) - cost;
    case 'buy-plot':
      return strategy.plots ? plotGain(investor, command.square) + (board.deed(command.square).price ?? 0) - cost : 0;
    case 'build': {
      const { unbuilt, built, buildingPrice = 0 } = board.deed(command.square);
      return (
        rentIncome(game, purse, command.square, (built?.rent ?? 0) - (unbuilt.rent ?? 0)) * rounds +
        buildingPrice -
        cost
      );
    }
    case 'redeem': {
      const plot = plotAt(state, command.square);
      const rent = plot.builtBy
        ? rentIncome(game, purse, plot.square, termsOf(board, plot).rent) * rounds
        : plotGain(investor, plot.square);
      return rent + (plot.mortgage?.loan ?? 0) - cost;
    }
    default:
      return 0;
  }
}

function reserveOf({ game, purse, strategy }: Investor): number {
  const { cushion, rentCover } = strategy;
  return Math.ceil(cushion * game.board.edition.startingCash + rentCover * highestRent(game, purse));
}

/** A building is paid from cash in hand, wherever the chance comes. */
function buildingFund({ game: { state, board }, purse, strategy }: Investor): number {
  const bare = state.plots.filter(({ owner, builtBy }) => !builtBy && purseBehind(state, owner) === purse);
  return strategy.plots ? sum(bare, ({ square }) => board.deed(square).buildingPrice ?? 0) : 0;
}

/** The purchase that gains most for each krone, if any beats leaving the money in the bank. */
function bestPurchase(investor: Investor, listed: Action[], budget: number): Action | null {
  let best: Action | null = null;
  let bestRate = depositIncome(investor.game, investor.rounds);
  for (const action of listed) {
    const cost = -(action.cashChange ?? 0);
    const rate = cost > budget ? -Infinity : gainBy(investor, action.command, cost) / Math.max(1, cost);
    if (rate > bestRate) [best, bestRate] = [action, rate];
  }
  return best;
}

/** The next dealing, or null when there is none worth making. None of them undoes another, so a turn ends. */
export function nextDealing(game: Game, seat: number, strategy: Strategy): PostedCommand | null {
  const [demand] = demands(game, seat);
  if (demand) return demand.command;

  const { state } = game;
  const purse = purseOf(state, seat);
  const banking = bankings(game, seat);
  const may = (type: PostedCommand['type']): boolean => banking.some(({ command }) => command.type === type);
  const cash = cashOf(state, purse);
  const money = may('withdraw') ? cash + depositOf(state, purse) : cash;
  const inReach = purchases(money > cash ? withCash(game, purse, money, depositOf(state, purse)) : game, seat);
  if (inReach.length === 0 && !may('deposit')) return null;

  const investor = { game, purse, strategy, rounds: roundsLeft(state) };
  const reserve = reserveOf(investor);
  const purchase = bestPurchase(investor, inReach, money - reserve);
  if (purchase) {
    const lacking = -(purchase.cashChange ?? 0) - cash;
    return lacking > 0 ? { type: 'withdraw', amount: lacking } : purchase.command;
  }

  if (!may('deposit')) return null;
  const spare = cash - reserve - buildingFund(investor);
  return spare >= LEAST_DEPOSIT ? { type: 'deposit', amount: spare } : null;
}
