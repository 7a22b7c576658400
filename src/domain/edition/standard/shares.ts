import type { Share } from '../edition.js';
import { text, type Words } from './wording.js';

export const BIG_SHARE = 'industry-holding';

function share(id: string, group: string, name: Words, price: number, dividend: number, buyBack: number): Share {
  return { id, group, name: text(name), price, dividend, buyBack };
}

function bonusShare(group: string, [en, da]: Words): Share {
  const name: Words = [`${en} bonus share`, `${da} fondsaktie`];
  return { ...share(`${group}-bonus`, group, name, 10_000, 2_000, 7_500), bonus: true };
}

/** The higher a share's dividend for its price, the less of the price the bank gives back. */
export const shares: Share[] = [
  share('market-bakery', 'market', ['Kringle Bakeries', 'Kringlebagerierne'], 10_000, 2_200, 7_000),
  share('market-coffee', 'market', ['The Coffee Roastery', 'Kafferisteriet'], 12_000, 3_200, 6_000),
  share('market-drapers', 'market', ['Button & Thread', 'Knap & Tråd'], 15_000, 3_300, 10_500),
  share('market-stores', 'market', ['The Grand Stores', 'Det Store Varehus'], 20_000, 4_000, 15_000),
  bonusShare('market', ['Market', 'Torvets']),
  share('amusements-circus', 'amusements', ['Circus Somersault', 'Cirkus Kolbøtte'], 14_000, 4_500, 5_600),
  share('amusements-film', 'amusements', ['Northern Lights Film', 'Nordlys Film'], 20_000, 5_400, 10_000),
  share('amusements-hotels', 'amusements', ['The Seaside Hotels', 'Badehotellerne'], 25_000, 5_500, 17_500),
  bonusShare('amusements', ['Amusements', 'Forlystelsernes']),
  share('harbour-herring', 'harbour', ['The Herring Company', 'Sildekompagniet'], 16_000, 4_300, 8_000),
  share('harbour-ferries', 'harbour', ['The Island Ferries', 'Øfærgerne'], 24_000, 4_800, 18_000),
  share('harbour-salvage', 'harbour', ['Tug & Salvage', 'Bugsér & Bjærg'], 30_000, 8_100, 15_000),
  share('harbour-shipping', 'harbour', ['Seven Seas Shipping', 'Rederiet Syv Have'], 35_000, 7_700, 24_500),
  bonusShare('harbour', ['Harbour', 'Havnens']),
  share('industry-bricks', 'industry', ['United Brickworks', 'De Samlede Teglværker'], 20_000, 4_400, 14_000),
  share('industry-cables', 'industry', ['Cable & Wire', 'Kabel & Tråd'], 30_000, 6_600, 21_000),
  share('industry-engines', 'industry', ['Diesel & Steam', 'Diesel & Damp'], 40_000, 10_000, 24_000),
  share(BIG_SHARE, 'industry', ['The Industrial Trust', 'Industrikoncernen'], 100_000, 22_000, 70_000),
  bonusShare('industry', ['Industry', 'Industriens']),
];
