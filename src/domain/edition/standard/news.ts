import type { Card } from '../edition.js';
import { card, everyPlayer, lastingCard } from './wording.js';

const goodTimes = lastingCard(
  'good-times',
  ['Good times', 'Gode tider'],
  [
    'The wheels are turning. Profit is doubled, dividends are 150% of normal, and square 53 holds for every player.',
    'Hjulene snurrer. Fortjenesten fordobles, udbyttet er 150 % af det normale, og felt 53 gælder alle spillere.',
  ],
  { profit: 200, sharedSquares: [53], dividends: 150 },
);

const badTimes = lastingCard(
  'bad-times',
  ['Bad times', 'Dårlige tider'],
  [
    'Belts are tightened. Only the lower die counts for profit, and dividends are 50% of normal.',
    'Livremmen spændes ind. Kun den laveste terning giver fortjeneste, og udbyttet er 50 % af det normale.',
  ],
  { profitDice: 'lower', dividends: 50 },
);

const grandBondDraw = card(
  'grand-bond-draw',
  ['Grand bond draw', 'Stor obligationstrækning'],
  [
    'Each player in turn may buy a bond. Then the bank draws prizes of kr. 25,000, 10,000 and 5,000.',
    'Hver spiller må efter tur købe en obligation. Så trækker banken præmier på 25.000, 10.000 og 5.000 kr.',
  ],
  everyPlayer({ type: 'bond-offer' }),
  { type: 'bond-draw', prizes: [25_000, 10_000, 5_000] },
);

function twice(original: Card): Card[] {
  return [original, { ...original, id: `${original.id}-2` }];
}

export const news: Card[] = [
  ...twice(goodTimes),
  ...twice(badTimes),
  ...twice(grandBondDraw),
  lastingCard(
    'bull-market',
    ['Share fever', 'Aktiefeber'],
    [
      'Even the barber gives tips. Shares cost 125% of their price, and dividends are doubled.',
      'Selv barberen giver tips. Aktier koster 125 % af prisen, og udbyttet fordobles.',
    ],
    { sharePrices: 125, dividends: 200 },
  ),
  lastingCard(
    'share-slump',
    ['Prices tumble', 'Kursfald'],
    [
      'Long faces on the exchange. Shares cost 80% of their price, and no dividends are paid.',
      'Lange ansigter på Børsen. Aktier koster 80 % af prisen, og der betales intet udbytte.',
    ],
    { sharePrices: 80, dividends: 'suspended' },
  ),
  lastingCard(
    'credit-squeeze',
    ['Credit squeeze', 'Kreditstramning'],
    [
      'The bank has cold feet. It sells no shares and grants no new notes.',
      'Banken har fået kolde fødder. Den sælger ingen aktier og giver ingen nye veksler.',
    ],
    { sharePrices: 'suspended', notes: 'suspended' },
  ),
  lastingCard(
    'cheap-money',
    ['Cheap money', 'Billige penge'],
    [
      'The town wants cranes. New notes are doubled, and plots and buildings cost 80% of their price.',
      'Byen vil se kraner. Nye veksler fordobles, og grunde og bygninger koster 80 % af prisen.',
    ],
    { notes: 200, plotPrices: 80, buildingPrices: 80 },
  ),
  lastingCard(
    'housing-shortage',
    ['Not a room to be had', 'Boligmangel'],
    [
      'People queue round the block. Rent is 150% of normal, and plots cost 150% of their price.',
      'Folk står i kø om hjørnet. Lejen er 150 % af det normale, og grunde koster 150 % af prisen.',
    ],
    { rent: 150, plotPrices: 150 },
  ),
  lastingCard(
    'rent-strike',
    ['Rent strike', 'Huslejeboykot'],
    ['The tenants have had enough. No rent is paid.', 'Lejerne har fået nok. Der betales ingen leje.'],
    { rent: 'suspended' },
  ),
  lastingCard(
    'building-freeze',
    ['Building freeze', 'Byggestop'],
    [
      'The town plan has gone missing. Nobody may buy a plot or build.',
      'Byplanen er blevet væk. Ingen må købe grunde eller bygge.',
    ],
    { plotPrices: 'suspended', buildingPrices: 'suspended' },
  ),
  lastingCard(
    'petrol-rationing',
    ['Petrol rationing', 'Benzinrationering'],
    ['Out come the bicycles. Everyone moves with one die.', 'Cyklerne kommer frem. Alle flytter med én terning.'],
    { secondDie: 'suspended' },
  ),
  card(
    'property-tax',
    ['Property tax', 'Ejendomsskat'],
    [
      'The town hall needs a new roof. Every player pays kr. 1,000 for each building.',
      'Rådhuset skal have nyt tag. Alle betaler 1.000 kr. for hver bygning.',
    ],
    everyPlayer({ type: 'pay', amount: { sum: 1_000, per: 'building' } }),
  ),
  card(
    'record-year',
    ['A record year', 'Rekordår'],
    [
      'Black ink everywhere. Every player receives the dividend on their shares.',
      'Sorte tal over hele linjen. Alle får udbytte af deres aktier.',
    ],
    everyPlayer({ type: 'dividend' }),
  ),
  card(
    'savings-week',
    ['Savings week', 'Spareuge'],
    ['Thrift is rewarded. Every deposit earns 10%.', 'Sparsommelighed belønnes. Alle indskud får 10 % i rente.'],
    everyPlayer({ type: 'interest', percent: 10 }),
  ),
  card(
    'bank-jubilee',
    ['The bank’s jubilee', 'Bankens jubilæum'],
    [
      'Sherry is served in the hall. Everyone who is not in jail moves to square 40.',
      'Der er sherry i forhallen. Alle, der ikke sidder i fængsel, rykker til felt 40.',
    ],
    everyPlayer({ type: 'move-to', square: 40 }),
  ),
];
