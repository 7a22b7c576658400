import type { Edition } from './edition.js';
import type { Effect } from './effect.js';
import { printedEffects, type PlacedEffect } from './printed-effects.js';

/** What an edition asks of a game. */
export interface Needs {
  /** The oldest version of the rules that knows all its parts. */
  rulesVersion: number;
  /** It has a `manual` effect, and so needs a banker. */
  table: boolean;
}

// All that version 1 knows. These never change, so a part that is added needs a later version without being listed.
const FIRST_EFFECTS: Partial<Record<Effect['type'], string>> = {
  receive: 'amount',
  pay: 'amount',
  'pay-each': 'sum',
  'collect-from-each': 'sum',
  dividend: 'group',
  'pay-dividends': 'percent',
  interest: 'percent',
  profit: 'perPip',
  note: '',
  'bond-offer': '',
  'bond-draw': 'prizes',
  'move-to': 'square land',
  'move-by': 'steps land',
  jail: '',
  'miss-turns': 'turns',
  draw: 'deck',
  'gain-bonus-share': 'group',
  'gain-bond': '',
  'lose-car': '',
  'lose-building': '',
  'lose-share': '',
  'building-permit': '',
  if: 'condition then else',
  'every-player': 'effects',
};
const FIRST_AMOUNT = 'sum per percent of';
const FIRST_LASTING =
  'sharePrices plotPrices buildingPrices rent dividends notes profit secondDie profitDice sharedSquares';
const FIRST_DEPTH = 3;

/** The fields that version 2 does not know, wherever in an edition they stand. */
const THIRD_FIELDS = new Set(['wholeGroup', 'buyBacksOf', 'thirdOnDoubles']);

function hasThirdField(part: unknown): boolean {
  if (typeof part !== 'object' || part === null) return false;
  if (Array.isArray(part)) return part.some(hasThirdField);
  return Object.entries(part).some(([field, value]) =>
    THIRD_FIELDS.has(field) ? value !== undefined : hasThirdField(value),
  );
}

function hasOnly(fields: string, part: object = {}): boolean {
  const known = fields.split(' ');
  return Object.entries(part).every(([field, value]) => value === undefined || known.includes(field));
}

function isFirstEffect({ effect, within }: PlacedEffect): boolean {
  const fields = FIRST_EFFECTS[effect.type];
  if (fields === undefined || within.length >= FIRST_DEPTH || !hasOnly(`type ${fields}`, effect)) return false;
  if ('amount' in effect) return hasOnly(FIRST_AMOUNT, effect.amount);
  if (effect.type !== 'if') return true;
  return 'has' in effect.condition ? effect.condition.has === 'car' : 'dice' in effect.condition;
}

export function needsOf(edition: Edition): Needs {
  const effects = printedEffects(edition);
  const isFirst =
    edition.houseRules === undefined &&
    edition.syndicate.laps > 0 &&
    edition.groups.every(({ loose }) => loose === undefined) &&
    edition.news.every(({ lasting }) => hasOnly(FIRST_LASTING, lasting)) &&
    effects.every(isFirstEffect);
  const rulesVersion = isFirst ? 1 : hasThirdField([edition.squares, edition.news, edition.tips]) ? 3 : 2;
  return { rulesVersion, table: effects.some(({ effect }) => effect.type === 'manual') };
}
