import {
  actions,
  cashOf,
  depositOf,
  MAX_BALANCE,
  plotAt,
  purseOf,
  termsOf,
  type Action,
  type Game,
  type PostedCommand,
  type Purse,
} from '../domain/index.js';
import { sceneFor } from '../domain/model/command-rule.js';
import { build } from '../domain/rules/building.js';
import { afterAll, withCash } from './lookahead.js';

// The purchases that the awaited seat can reach, each with the dealings that raise the money for it.

const PURCHASES: readonly string[] = ['buy-car', 'buy-plot', 'buy-share', 'build', 'redeem'];
/** Of the loans and the sales that could pay for one, so many are tried. */
const MOST_LOANS = 8;
const MOST_SALES = 2;

interface Goal {
  commands: PostedCommand[];
  price: number;
}

/** Each purchase, and each plot with its building where that can follow at once. */
function goalsOf(game: Game, seat: number, purse: Purse): Goal[] {
  const rich = withCash(game, purse, MAX_BALANCE, 0);
  const mayBuild = build.gate(sceneFor(rich, seat)) === null;
  return actions(rich, seat).flatMap(({ command, cashChange = 0 }): Goal[] => {
    if (!PURCHASES.includes(command.type)) return [];
    const alone = { commands: [command], price: -cashChange };
    if (!mayBuild || (command.type !== 'buy-plot' && command.type !== 'redeem')) return [alone];
    const commands: PostedCommand[] = [command, { type: 'build', square: command.square }];
    const built = afterAll(rich, commands);
    return built ? [alone, { commands, price: MAX_BALANCE - cashOf(built.state, purse) }] : [alone];
  });
}

/** The rent or the dividend that a loan or a sale gives up for each krone. */
function givenUp({ state, board }: Game, { command, cashChange = 1 }: Action): number {
  if (command.type === 'sell-share') return (board.share(command.share).dividend ?? 0) / cashChange;
  return 'square' in command ? (termsOf(board, plotAt(state, command.square)).rent ?? 0) / cashChange : 0;
}

function cheapest(game: Game, listed: readonly Action[], type: PostedCommand['type'], most: number): Action[] {
  return listed
    .filter(({ command, cashChange = 0 }) => command.type === type && cashChange > 0)
    .sort((a, b) => givenUp(game, a) - givenUp(game, b))
    .slice(0, most);
}

/** A building pays so well that it may be worth a sale, and its own plot must stay free. */
function serves(raising: PostedCommand, goal: PostedCommand): boolean {
  if (raising.type !== 'mortgage') return goal.type === 'build';
  return !('square' in goal) || goal.square !== raising.square;
}

/** Each is a run of commands: the fewest of the cheapest loans and sales, a withdrawal, and the purchase. */
export function purchasesIn(game: Game, listed: readonly Action[]): PostedCommand[][] {
  const { state } = game;
  const seat = state.awaiting?.seat ?? 0;
  const purse = purseOf(state, seat);
  const deposit = listed.some(({ command }) => command.type === 'withdraw') ? depositOf(state, purse) : 0;
  const raisings = [
    ...cheapest(game, listed, 'mortgage', MOST_LOANS),
    ...cheapest(game, listed, 'sell-share', MOST_SALES),
  ];
  return goalsOf(game, seat, purse).flatMap(({ commands, price }) => {
    const steps: PostedCommand[] = [];
    let lacking = price - cashOf(state, purse);
    for (const { command, cashChange = 0 } of raisings) {
      if (lacking <= deposit || !serves(command, commands.at(-1) as PostedCommand)) continue;
      steps.push(command);
      lacking -= cashChange;
    }
    if (lacking > deposit) return [];
    if (lacking > 0) steps.push({ type: 'withdraw', amount: lacking });
    return [[...steps, ...commands]];
  });
}
