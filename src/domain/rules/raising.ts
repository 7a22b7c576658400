import { sum } from '../edition/sums.js';
import { allowed, inOrder, sceneFor, type CommandRule, type Scene } from '../model/command-rule.js';
import type { Action, PostedCommand } from '../model/commands.js';
import { plotAt } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import { rulesOf } from '../model/rules-versions.js';
import type { DebtStep } from '../model/steps.js';
import { loanOn, printedPrice } from './buy-back.js';
import { sellCar } from './car.js';
import { collectDebt } from './debt.js';
import { withdraw } from './deposits.js';
import { mortgage } from './mortgage.js';
import { sellPlot } from './plots.js';
import { useSalary } from './salary.js';
import { sellShare } from './shares.js';

/** Of two that lose as much, the earlier is taken. */
const WAYS = {
  withdraw,
  mortgage,
  'sell-plot': sellPlot,
  'sell-share': sellShare,
  'sell-car': sellCar,
  'use-salary': useSalary,
};
const LISTING = inOrder(WAYS);

/** By how much a way of raising money lowers the debtor's wealth. */
function lossBy({ state, board }: Game, { command, cashChange = 0 }: Action): number {
  if (command.type === 'sell-share') return (board.share(command.share).price ?? 0) - cashChange;
  // A car is no wealth, but selling it loses what it cost.
  if (command.type === 'sell-car') return board.edition.carPrice - cashChange;
  if (command.type !== 'sell-plot') return 0;
  const plot = plotAt(state, command.square);
  return printedPrice(board, plot) - (plot.mortgage?.loan ?? 0) - cashChange;
}

interface Way {
  command: PostedCommand;
  cash: number;
  /** What it brings once every plot is mortgaged. */
  beyondLoans: number;
  loss: number;
}

/** The dealings that bring a debtor money, from the one that lowers wealth least. */
function waysFor(scene: Scene): Way[] {
  const ways = allowed(LISTING, scene).map((action): Way => {
    const { command, cashChange: cash = 0 } = action;
    const loan = command.type === 'sell-plot' ? loanOn(scene.board, plotAt(scene.state, command.square)) : 0;
    return { command, cash, beyondLoans: Math.max(0, cash - loan), loss: lossBy(scene, action) };
  });
  return ways.filter(({ cash }) => cash > 0).sort((a, b) => a.loss - b.loss);
}

/** The cheapest sales until the sum is reached, without those that a later one makes needless. */
function neededOf(sales: readonly Way[], lacking: number): Way[] {
  if (lacking <= 0) return [];
  let raised = 0;
  const place = sales.findIndex(({ beyondLoans }) => (raised += beyondLoans) >= lacking);
  const last = sales[place];
  return last ? [...neededOf(sales.slice(0, place), lacking - last.beyondLoans), last] : [...sales];
}

function salesFor(sales: readonly Way[], lacking: number): Way[] {
  const several = neededOf(sales, lacking);
  const single = sales.find(({ beyondLoans }) => beyondLoans >= lacking);
  return single && single.loss <= sum(several, ({ loss }) => loss) ? [single] : several;
}

/** The clock's next dealing for a debtor. Withdrawals and loans come first, unless the sales make them needless. */
export function cheapestWay(scene: Scene): PostedCommand | null {
  const { state } = scene;
  const ways = waysFor(scene);
  if (state.awaiting?.kind !== 'raise-money' || !rulesOf(state).clockSellsNoMoreThanNeeded)
    return ways[0]?.command ?? null;
  const { shortfall } = state.awaiting;
  const free = ways.filter(({ loss }) => loss <= 0);
  const costly = ways.filter(({ loss, beyondLoans }) => loss > 0 && beyondLoans > 0);
  const sales = salesFor(costly, shortfall - sum(free, ({ beyondLoans }) => beyondLoans));
  const first = sum(sales, ({ cash }) => cash) < shortfall ? free[0] : undefined;
  return (first ?? sales.at(-1))?.command ?? null;
}

/** G7: the bank makes the clock's dealings, one after another, until the debt is paid. */
export function raiseAndPay(play: Play, debt: DebtStep): void {
  for (let question = collectDebt(play, debt); question; question = collectDebt(play, debt)) {
    const scene = sceneFor(play.asking(question), question.seat);
    const way = cheapestWay(scene);
    if (!way) throw new Error('Play halts only for a debt that can be raised');
    (WAYS[way.type as keyof typeof WAYS] as CommandRule<PostedCommand['type']>).apply(play, way, scene);
  }
}
