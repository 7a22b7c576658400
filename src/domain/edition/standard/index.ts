import type { Edition } from '../edition.js';
import { deeds, groups } from './deeds.js';
import { news } from './news.js';
import { BIG_SHARE, shares } from './shares.js';
import { squares } from './squares.js';
import { tips } from './tips.js';
import { text } from './wording.js';

export const standard: Edition = {
  format: 1,
  name: text(['Finans, standard edition', 'Finans, standardudgave']),
  description: text([
    'A reconstruction, not a copy of the printed game. From the rule booklet come the numbers of squares, deeds, ' +
      'shares, bonds and cards, the bank, squares 1, 12, 17, 23, 39, 48, 50, 52 and 53, the group on 16, 18 and 19, ' +
      'the starting cash, the car, the note, the syndicate, the dearest share, and the news of good times, bad times ' +
      'and the grand bond draw. All other squares, cards and amounts, and every name and text, are our own.',
    'En rekonstruktion, ikke en kopi af det trykte spil. Fra regelhæftet stammer antallet af felter, skøder, ' +
      'aktier, obligationer og kort, banken, felterne 1, 12, 17, 23, 39, 48, 50, 52 og 53, gruppen på 16, 18 og 19, ' +
      'startkapitalen, bilen, vekslen, sammenslutningen, den dyreste aktie og nyhederne om gode tider, dårlige tider ' +
      'og den store obligationstrækning. Alle andre felter, kort og beløb samt alle navne og tekster er vores egne.',
  ]),
  bank: 374_000,
  startingCash: 13_750,
  carPrice: 10_000,
  startSquare: 1,
  profitSquare: 39,
  jailSquare: 23,
  bigShare: BIG_SHARE,
  bonds: { count: 12, price: 100 },
  note: { loan: 10_000, repayment: 11_000 },
  syndicate: { salary: 1_000, laps: 2 },
  groups,
  squares,
  deeds,
  shares,
  news,
  tips,
};
