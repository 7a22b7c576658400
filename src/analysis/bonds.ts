import { sum } from '../domain/edition/sums.js';
import { DIE_FACES, type Game } from '../domain/index.js';
import { at, BOND_DRAWS, PRIZES } from './channels.js';
import { estateOf, type Estates } from './estate.js';
import { THROWS, type Throw } from './throws.js';

/** By a bond's number: its chance of each prize in a draw, and of any. */
const BOND_ODDS = Array.from({ length: 2 * DIE_FACES + 1 }, (_, number) => {
  const winners = ({ dice, pips }: Throw): number[] => [pips, Math.max(...dice), Math.min(...dice)];
  const chanceThat = (wins: (numbers: number[]) => boolean): number =>
    sum(THROWS[2], (one) => (wins(winners(one)) ? one.chance : 0));
  return {
    prizes: [0, 1, 2].map((place) => ({ place, part: chanceThat((numbers) => numbers[place] === number) })),
    any: chanceThat((numbers) => numbers.includes(number)),
  };
});

/** R13: a bond is worth its prizes until it wins, or until the end. */
export function addBonds({ state }: Game, estates: Estates): void {
  const { bonds, setup, steps } = state;
  const drawn = steps.find((step) => step.type === 'throw' && step.purpose === 'bond-draw');
  const { rate } = estates.economy;
  for (const { number, owner } of bonds) {
    const odds = owner === 'bank' ? undefined : BOND_ODDS[number];
    if (!odds) continue;
    const perRound = sum(odds.prizes, (chance) => chance.part * at(rate, PRIZES + chance.place));
    const wins = setup.rules.winningBondReturns ? odds.any * at(rate, BOND_DRAWS) : 0;
    const estate = estateOf(estates, owner);
    const stays = drawn && wins > 0 ? 1 - odds.any : 1;
    const lasts = wins > 0 ? (stays * (1 - Math.exp(-wins * estates.rounds))) / wins : 0;
    estate.money += sum(odds.prizes, ({ part, place }) => part * (drawn?.prizes[place] ?? 0));
    if (wins === 0) estate.income += perRound;
    // A prize that comes late is not invested, so only a part of it counts as money now.
    estate.money += (perRound * lasts) / 2;
    estate.assets += (perRound * lasts) / 2;
  }
}
