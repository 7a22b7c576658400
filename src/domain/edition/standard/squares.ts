import type { Square } from '../edition.js';
import type { Effect } from '../effect.js';
import { text, type Words } from './wording.js';

type Printed = Omit<Square, 'number'>;

function plot(name: Words): Printed {
  return { name: text(name) };
}

function square(name: Words, body: Words, ...effects: Effect[]): Printed {
  return { name: text(name), text: text(body), ...(effects.length > 0 && { effects }) };
}

function quiet(name: Words, [en, da]: Words): Printed {
  return square(name, [`${en} Nothing happens.`, `${da} Der sker ingenting.`]);
}

const DRAW_TIP: Effect = { type: 'draw', deck: 'tips' };
const INTEREST: Effect = { type: 'interest', percent: 10 };

const TIP = square(['Market tip', 'Børstips'], ['Draw a tip.', 'Træk et børstip.'], DRAW_TIP);
const NEWS = square(['Financial News', 'Finanstidende'], ['Draw the news.', 'Træk en Finanstidende.'], {
  type: 'draw',
  deck: 'news',
});
const DIVIDEND = square(
  ['Dividend', 'Udbytte'],
  ['The bank pays the dividend on your shares.', 'Banken udbetaler udbytte af dine aktier.'],
  { type: 'dividend' },
);
const BUILD: Printed = {
  ...square(['Building office', 'Byggekontoret'], ['You may build on your plots.', 'Du må bygge på dine grunde.']),
  build: true,
};

const TOWN: Record<number, Printed> = {
  1: square(['Start', 'Start'], ['Everyone stops here. Draw a tip.', 'Alle standser her. Træk et børstip.'], DRAW_TIP),
  2: plot(['Rhubarb Lane', 'Rabarbervej']),
  3: plot(['Gooseberry Path', 'Stikkelsbærstien']),
  4: TIP,
  5: plot(['Apple Avenue', 'Æblealléen']),
  6: NEWS,
  7: plot(['Duck Pond Road', 'Andedamsvej']),
  8: plot(['Swan Embankment', 'Svanedosseringen']),
  9: TIP,
  10: plot(['Dune Road', 'Klitvej']),
  11: plot(['Amber Promenade', 'Ravpromenaden']),
  12: BUILD,
  13: DIVIDEND,
  14: plot(['The Car Park', 'Parkeringspladsen']),
  15: TIP,
  16: plot(['Baker’s Corner', 'Bagerhjørnet']),
  17: {
    ...square(
      ['Branch bank', 'Bankfilialen'],
      ['You are in the bank. Your deposit earns 10%.', 'Du er i banken. Dit indskud får 10 % i rente.'],
      INTEREST,
    ),
    bank: 'branch',
  },
  18: plot(['Grocer Street', 'Urtekræmmergade']),
  19: plot(['The Arcade', 'Arkaden']),
  20: NEWS,
  21: plot(['Picture Palace Square', 'Biograftorvet']),
  22: plot(['Carousel Gardens', 'Karruselhaven']),
  23: square(
    ['Jail', 'Fængslet'],
    [
      'Throw a die and stay that many turns. Doubles set you free.',
      'Slå med en terning, og bliv så mange omgange. To ens sætter dig fri.',
    ],
    { type: 'jail' },
  ),
  24: TIP,
  25: DIVIDEND,
  26: plot(['Herring Quay', 'Sildekajen']),
  27: plot(['Warehouse Wharf', 'Pakhusbryggen']),
  28: quiet(['The Pier', 'Molen'], ['Watch the ships go by.', 'Se skibene sejle forbi.']),
  29: plot(['The Free Port', 'Frihavnen']),
  30: TIP,
  31: NEWS,
  32: DIVIDEND,
  33: plot(['Brickworks Field', 'Teglværksmarken']),
  34: quiet(['The Canteen', 'Kantinen'], ['Unwrap your sandwiches.', 'Pak madpakken ud.']),
  35: plot(['Foundry Road', 'Støberivej']),
  36: TIP,
  37: plot(['Shipyard Island', 'Værftsøen']),
  38: quiet(['The Tram Stop', 'Stoppestedet'], ['The tram has just left.', 'Sporvognen er lige kørt.']),
  39: square(
    ['Profit', 'Fortjeneste'],
    [
      'Everyone stops here. Throw two dice and receive kr. 1,000 a pip. Then draw a tip.',
      'Alle standser her. Slå med to terninger, og modtag 1.000 kr. pr. øje. Træk så et børstip.',
    ],
    { type: 'profit', perPip: 1_000 },
    DRAW_TIP,
  ),
};

const HEAD_OFFICE: Record<number, Printed> = {
  40: quiet(['The Revolving Door', 'Svingdøren'], ['Welcome to the head office.', 'Velkommen i hovedsædet.']),
  41: square(
    ['Custody fee', 'Depotgebyr'],
    ['Pay the bank 10% of the price of your shares.', 'Betal banken 10 % af dine aktiers pris.'],
    { type: 'pay', amount: { percent: 10, of: 'shares' } },
  ),
  42: DIVIDEND,
  43: quiet(['The Marble Hall', 'Marmorhallen'], ['Admire the columns.', 'Beundr søjlerne.']),
  44: square(
    ['General meeting', 'Generalforsamling'],
    [
      'Pay the others 20% of the price of their shares in the groups where you own a plot.',
      'Betal de andre 20 % af prisen på deres aktier i de grupper, hvor du ejer en grund.',
    ],
    { type: 'pay-dividends', percent: 20 },
  ),
  45: NEWS,
  46: quiet(['The Waiting Room', 'Venteværelset'], ['The manager is at lunch.', 'Direktøren er til frokost.']),
  47: DIVIDEND,
  48: BUILD,
  49: TIP,
  50: square(
    ['Notes', 'Veksler'],
    [
      'Pay your note if you have one. If not, you may borrow kr. 10,000 against a note of kr. 11,000.',
      'Indfri din veksel, hvis du har en. Ellers må du låne 10.000 kr. mod en veksel på 11.000 kr.',
    ],
    { type: 'note' },
  ),
  51: quiet(['The Vault', 'Boksen'], ['Look, but do not touch.', 'Se, men ikke røre.']),
  52: square(
    ['Small bond draw', 'Lille obligationstrækning'],
    [
      'You may buy a bond. Then the bank draws prizes of kr. 10,000, 5,000 and 3,000.',
      'Du må købe en obligation. Så trækker banken præmier på 10.000, 5.000 og 3.000 kr.',
    ],
    { type: 'bond-offer' },
    { type: 'bond-draw', prizes: [10_000, 5_000, 3_000] },
  ),
  53: square(
    ['Interest and bonds', 'Renter og obligationer'],
    [
      'Your deposit earns 10%, and you may buy a bond. In good times this holds for every player.',
      'Dit indskud får 10 % i rente, og du må købe en obligation. I gode tider gælder det alle spillere.',
    ],
    INTEREST,
    { type: 'bond-offer' },
  ),
};

function numbered(printed: Record<number, Printed>): Square[] {
  return Object.entries(printed).map(([number, rest]) => ({ number: Number(number), ...rest }));
}

export const squares: Square[] = [
  ...numbered(TOWN),
  ...numbered(HEAD_OFFICE).map((inside): Square => ({ ...inside, bank: 'head-office' })),
];
