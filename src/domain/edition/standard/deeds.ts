import type { Deed, DeedTerms, Group } from '../edition.js';
import { text } from './wording.js';

export const groups: Group[] = [
  { id: 'gardens', kind: 'residential', name: text(['The Gardens', 'Havebyen']), colour: '#4c9f50' },
  { id: 'lakes', kind: 'residential', name: text(['The Lakes', 'Søkvarteret']), colour: '#56b4e9' },
  { id: 'coast', kind: 'residential', name: text(['The Coast', 'Kysten']), colour: '#f0c929' },
  { id: 'parking', kind: 'other', name: text(['Parking', 'Parkering']), colour: '#8a8f98' },
  { id: 'market', kind: 'business', name: text(['The Market', 'Torvet']), colour: '#e67e22' },
  { id: 'amusements', kind: 'business', name: text(['Amusements', 'Forlystelser']), colour: '#cc79a7' },
  { id: 'harbour', kind: 'business', name: text(['The Harbour', 'Havnen']), colour: '#1f5fa8' },
  { id: 'industry', kind: 'industrial', name: text(['Industry', 'Industrien']), colour: '#a32c2c' },
];

/** The bank lends half of what was paid, wants 10% on top, and buys back at three quarters. */
function terms(paid: number, rent: number): DeedTerms {
  const loan = paid / 2;
  return { rent, loan, redemption: loan + loan / 10, buyBack: (paid * 3) / 4 };
}

function plot(square: number, group: string, price: number, buildingPrice: number, rents: [number, number]): Deed {
  const [unbuilt, built] = [terms(price, rents[0]), terms(price + buildingPrice, rents[1])];
  return { square, group, price, buildingPrice, unbuilt, built };
}

export const deeds: Deed[] = [
  plot(2, 'gardens', 2_000, 3_000, [500, 4_000]),
  plot(3, 'gardens', 2_000, 3_000, [500, 4_000]),
  plot(5, 'gardens', 3_000, 4_000, [700, 5_000]),
  plot(7, 'lakes', 4_000, 5_000, [900, 6_000]),
  plot(8, 'lakes', 4_000, 6_000, [1_000, 7_000]),
  plot(10, 'coast', 5_000, 7_000, [1_200, 9_000]),
  plot(11, 'coast', 5_000, 8_000, [1_300, 10_000]),
  { square: 14, group: 'parking', price: 4_000, unbuilt: terms(4_000, 2_500), rentFrom: 'car-owners' },
  plot(16, 'market', 6_000, 8_000, [1_500, 11_000]),
  plot(18, 'market', 6_000, 9_000, [1_500, 12_000]),
  plot(19, 'market', 7_000, 10_000, [1_800, 13_000]),
  plot(21, 'amusements', 8_000, 11_000, [2_000, 15_000]),
  plot(22, 'amusements', 8_000, 12_000, [2_000, 16_000]),
  plot(26, 'harbour', 9_000, 13_000, [2_300, 17_000]),
  plot(27, 'harbour', 10_000, 14_000, [2_500, 18_000]),
  plot(29, 'harbour', 10_000, 15_000, [2_500, 19_000]),
  plot(33, 'industry', 12_000, 18_000, [3_000, 23_000]),
  plot(35, 'industry', 13_000, 20_000, [3_300, 25_000]),
  plot(37, 'industry', 15_000, 22_000, [3_800, 28_000]),
];
