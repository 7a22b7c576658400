import { bondsOf, plotsOf, sharesOf, type Game, type QuestionKind, type Square } from '../domain/index.js';
import { fullStop, type Words } from './words.js';

const ANSWERS: Record<QuestionKind, string[]> = {
  roll: ['roll'],
  direct: ['pass'],
  'end-turn': ['end-turn'],
  'bond-offer': ['buy-bond', 'pass'],
  'note-offer': ['take-note', 'pass'],
  'raise-money': ['mortgage', 'sell-plot', 'sell-share'],
  choice: ['choose'],
  'syndicate-offer': ['join-syndicate', 'pass'],
  vote: ['vote'],
  dice: ['enter-dice'],
  card: ['enter-card'],
};

/** The commands that answer a question. */
export function answersTo(w: Words, kind: QuestionKind): string {
  const commands = w.either(ANSWERS[kind].map((type) => w.quoted(type)));
  if (kind !== 'raise-money') return fullStop(`${w.say('Answer with', 'Svar med')} ${commands}`);
  return w.say(
    `Raise it with ${commands}, or in the bank with ${w.quoted('withdraw')}.`,
    `Skaf dem med ${commands}, eller i banken med ${w.quoted('withdraw')}.`,
  );
}

/** Rising numbers, with three or more in a row as a span: 17, 40–53. */
function spans(numbers: readonly number[]): string[] {
  const runs: number[][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return runs.flatMap((run) => (run.length > 2 ? [`${run[0]}–${run.at(-1)}`] : run.map(String)));
}

/** "square 17 or 40–53", for the squares that pass the test. */
export function squaresWhere(w: Words, test: (square: Square) => boolean): string {
  const numbers = w.board.edition.squares.filter(test).map(({ number }) => number);
  if (numbers.length === 0) return w.say('no square of this board', 'intet felt på denne plade');
  return `${w.say('square', 'felt')} ${w.either(spans(numbers))}`;
}

/** What the bank has to sell. The rule that refused tells a bond from a plot or a share. */
export function stillForSale(w: Words, { state, board }: Game, bonds: boolean): string {
  if (bonds)
    return `${w.say('The bank still has', 'Banken har stadig')} ${w.bond(w.all(spans(bondsOf(state, 'bank'))))}.`;
  const plots = plotsOf(state, 'bank').flatMap(({ square }) => (board.deed(square).price === undefined ? [] : square));
  const shares = sharesOf(state, 'bank').filter((id) => board.share(id).price !== undefined);
  const plotList = w.all(spans(plots)) || w.say('none', 'ingen');
  const shareList = w.all(shares.map((id) => w.quoted(id))) || w.say('none', 'ingen');
  return w.say(
    `Plots for sale: ${plotList}. Shares for sale: ${shareList}.`,
    `Grunde til salg: ${plotList}. Aktier til salg: ${shareList}.`,
  );
}
