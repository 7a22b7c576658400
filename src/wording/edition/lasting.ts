import type { Lasting, Scale } from '../../domain/index.js';
import { steps } from './effects.js';
import type { DraftNames } from './names.js';
import { anySquare, percentage, things } from './things.js';

/** `buyBacksOf` is told with the buy-backs. */
type Told = Exclude<keyof Lasting, 'buyBacksOf'>;
type Changes = { [Field in Told]-?: (w: DraftNames, value: NonNullable<Lasting[Field]>, all: Lasting) => string };

const scaled =
  (en: string, da: string) =>
  (w: DraftNames, scale: Scale): string =>
    scale === 'suspended'
      ? w.say(`no ${en}`, `ingen ${da}`)
      : w.say(`${en} at ${percentage(w, scale)}`, `${da} til ${percentage(w, scale)}`);

const buyBacks =
  (en: string, da: string) =>
  (w: DraftNames, percent: number, { buyBacksOf }: Lasting): string =>
    scaled(en, da)(w, percent) + (buyBacksOf ? w.say(' of the printed price', ' af den trykte pris') : '');

const CHANGES: Changes = {
  sharePrices: scaled('purchases of shares', 'køb af aktier'),
  plotPrices: scaled('purchases of plots', 'køb af grunde'),
  buildingPrices: scaled('new buildings', 'nye bygninger'),
  rent: scaled('rent', 'leje'),
  dividends: scaled('dividends', 'udbytter'),
  bankDividends: scaled('dividends from the bank', 'udbytter fra banken'),
  notes: scaled('new notes', 'nye veksler'),
  profit: scaled('profit', 'fortjeneste'),
  shareBuyBacks: buyBacks('buy-backs of shares', 'tilbagekøb af aktier'),
  plotBuyBacks: buyBacks('buy-backs of plots', 'tilbagekøb af grunde'),
  onlyPlots: (w, filter) => {
    const plots = things(w, { type: 'plot', ...filter });
    return w.say(`prices and rent change only for ${plots}`, `priser og leje ændres kun for ${plots}`);
  },
  secondDie: (w) => w.say('car owners move with one die', 'bilejere rykker med én terning'),
  moveDice: (w, dice) => {
    const by = {
      one: w.dice(1),
      two: w.dice(2),
      lower: w.say('the lower of two dice', 'den laveste af to terninger'),
      higher: w.say('the higher of two dice', 'den højeste af to terninger'),
      doubled: w.say('twice their throw', 'det dobbelte af slaget'),
    };
    return `${w.say('everybody moves by', 'alle rykker med')} ${by[dice]}`;
  },
  forcedSales: (w) => w.say('no forced sales', 'ingen tvangssalg'),
  profitDice: (w) => w.say('only the lower die counts for profit', 'kun den laveste terning giver fortjeneste'),
  sharedSquares: (w, squares) => {
    const where = squares.length > 0 ? anySquare(w, squares) : w.say('no square', 'intet felt');
    return w.say(`a landing on ${where} holds for every player`, `en landing på ${where} gælder for alle spillere`);
  },
  closedSquares: (w, squares) => `${w.say('closed squares', 'lukkede felter')}: ${w.all(squares)}`,
  headOffice: (w) => w.say('the head office is closed', 'hovedsædet er lukket'),
  whenClosed: (w, effects) => `${w.say('on a closed square', 'på et lukket felt')}: ${steps(w, effects)}`,
};

/** In the order of `CHANGES`, whatever the order in the file. Empty if the news changes nothing. */
export function lastingClause(w: DraftNames, lasting: Lasting): string {
  const changes = (Object.keys(CHANGES) as Told[])
    .filter((field) => lasting[field] !== undefined)
    .map((field) => CHANGES[field](w, lasting[field] as never, lasting));
  return changes.length === 0
    ? ''
    : `${w.say('until the next news', 'indtil næste Finanstidende')}: ${changes.join('; ')}`;
}
