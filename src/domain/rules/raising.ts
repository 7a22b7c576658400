import { allowed, inOrder, sceneFor, type CommandRule, type Scene } from '../model/command-rule.js';
import type { Action, PostedCommand } from '../model/commands.js';
import { plotAt } from '../model/holdings.js';
import type { Game, Play } from '../model/play.js';
import type { DebtStep } from '../model/steps.js';
import { printedPrice } from './buy-back.js';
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

/** The dealing that brings a debtor money and lowers their wealth least. */
export function cheapestWay(scene: Scene): PostedCommand | null {
  const ways = allowed(LISTING, scene).filter(({ cashChange = 0 }) => cashChange > 0);
  return ways.sort((a, b) => lossBy(scene, a) - lossBy(scene, b))[0]?.command ?? null;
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
