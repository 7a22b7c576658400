import type { Edition, Text } from '../../../src/domain/index.js';

const text = (en: string, da: string): Text => ({ en, da });

/** A board small enough to be an example. It is never tuned, so the contract's examples stay as they are. */
export const EXAMPLE_EDITION: Edition = {
  format: 1,
  name: text('Harbour Town', 'Havnebyen'),
  bank: 374_000,
  startingCash: 13_750,
  carPrice: 10_000,
  startSquare: 1,
  profitSquare: 10,
  jailSquare: 8,
  bigShare: 'shipyard',
  bonds: { count: 4, price: 100 },
  note: { loan: 10_000, repayment: 11_000 },
  syndicate: { salary: 1_000, laps: 2 },
  groups: [
    { id: 'old-town', kind: 'residential', name: text('Old Town', 'Den gamle by'), colour: '#c0392b' },
    { id: 'harbour', kind: 'industrial', name: text('The Harbour', 'Havnen'), colour: '#2471a3' },
  ],
  squares: [
    { number: 1, name: text('Start', 'Start') },
    { number: 2, name: text('Branch', 'Filial'), bank: 'branch', effects: [{ type: 'interest', percent: 10 }] },
    { number: 3, name: text('Mill Lane', 'Møllestræde') },
    { number: 4, name: text('Building Office', 'Byggekontor'), build: true },
    { number: 5, name: text('North Quay', 'Nordkajen') },
    { number: 6, name: text('News', 'Finanstidende'), effects: [{ type: 'draw', deck: 'news' }] },
    { number: 7, name: text('South Quay', 'Sydkajen') },
    { number: 8, name: text('Jail', 'Fængsel'), effects: [{ type: 'jail' }] },
    { number: 9, name: text('Car Park', 'Parkeringsplads') },
    { number: 10, name: text('Profit', 'Overskud'), effects: [{ type: 'profit', perPip: 1_000 }] },
    { number: 11, name: text('Tip', 'Børstips'), effects: [{ type: 'draw', deck: 'tips' }] },
    { number: 12, name: text('Notes', 'Veksler'), bank: 'head-office', effects: [{ type: 'note' }] },
    {
      number: 13,
      name: text('Bonds', 'Obligationer'),
      bank: 'head-office',
      effects: [{ type: 'bond-offer' }, { type: 'bond-draw', prizes: [10_000, 5_000, 3_000] }],
    },
  ],
  deeds: [
    {
      square: 3,
      group: 'old-town',
      price: 2_000,
      buildingPrice: 3_000,
      unbuilt: { rent: 500, loan: 1_000, redemption: 1_100, buyBack: 1_500 },
      built: { rent: 4_000, loan: 2_500, redemption: 2_750, buyBack: 3_500 },
    },
    {
      square: 5,
      group: 'harbour',
      price: 8_000,
      unbuilt: { rent: 2_000, loan: 4_000, redemption: 4_400, buyBack: 6_000 },
    },
    { square: 7, group: 'harbour', price: 8_000, unbuilt: { rent: 2_000, loan: 4_000, buyBack: 6_000 } },
    { square: 9, group: 'old-town', price: 4_000, unbuilt: { rent: 1_000 }, rentFrom: 'car-owners' },
  ],
  shares: [
    {
      id: 'ferry',
      group: 'harbour',
      name: text('The Ferry Company', 'Færgeselskabet'),
      price: 10_000,
      dividend: 2_000,
      buyBack: 8_000,
    },
    {
      id: 'ferry-bonus',
      group: 'harbour',
      name: text('Ferry bonus share', 'Færgefondsaktie'),
      price: 5_000,
      dividend: 1_000,
      bonus: true,
    },
    {
      id: 'shipyard',
      group: 'harbour',
      name: text('The Shipyard', 'Skibsværftet'),
      price: 100_000,
      dividend: 30_000,
      buyBack: 70_000,
    },
  ],
  news: [
    {
      id: 'good-times',
      title: text('Good times', 'Gode tider'),
      text: text('Profits are doubled.', 'Overskuddet fordobles.'),
      lasting: { profit: 200 },
    },
    {
      id: 'exchange-closed',
      title: text('The exchange is closed', 'Børsen er lukket'),
      text: text('No shares can be bought.', 'Der kan ikke købes aktier.'),
      lasting: { sharePrices: 'suspended' },
    },
  ],
  tips: [
    {
      id: 'permit',
      title: text('Building permit', 'Byggetilladelse'),
      text: text(
        'Keep this card to build once from any square.',
        'Gem kortet, og byg én gang fra et hvilket som helst felt.',
      ),
      effects: [{ type: 'building-permit' }],
    },
    {
      id: 'inheritance',
      title: text('Inheritance', 'Arv'),
      text: text('You inherit a bonus share and a bond.', 'Du arver en fondsaktie og en obligation.'),
      effects: [{ type: 'gain-bonus-share' }, { type: 'gain-bond' }],
    },
    {
      id: 'fire',
      title: text('Fire', 'Brand'),
      text: text('Lose a building and miss a turn.', 'Du mister en bygning og står over en tur.'),
      effects: [{ type: 'lose-building' }, { type: 'miss-turns', turns: 1 }],
    },
  ],
};
