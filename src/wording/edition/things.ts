import type { Amount, Condition, GroupKind, Players, PlotFilter, ShareFilter, Things } from '../../domain/index.js';
import type { DraftNames } from './names.js';

type Pair = readonly [en: string, da: string];
type Filter = ShareFilter & PlotFilter & { numbers?: number[] };

/** The singular and the plural. In Danish all are of the common gender. */
const NOUNS = {
  share: [
    ['share', 'aktie'],
    ['shares', 'aktier'],
  ],
  bonus: [
    ['bonus share', 'fondsaktie'],
    ['bonus shares', 'fondsaktier'],
  ],
  plot: [
    ['plot', 'grund'],
    ['plots', 'grunde'],
  ],
  building: [
    ['building', 'bygning'],
    ['buildings', 'bygninger'],
  ],
  bond: [
    ['bond', 'obligation'],
    ['bonds', 'obligationer'],
  ],
} as const;

const KINDS: Record<GroupKind, Pair> = {
  residential: ['residential', 'bolig'],
  business: ['business', 'forretning'],
  industrial: ['industrial', 'industri'],
  other: ['other', 'andet'],
};

export function percentage(w: DraftNames, percent: number): string {
  return w.say(`${w.number(percent)}%`, `${w.number(percent)} %`);
}

/** One square has its name, and several only their numbers. */
export function anySquare(w: DraftNames, squares: number[]): string {
  const [only] = squares;
  return only && squares.length === 1 ? w.square(only) : `${w.say('square', 'felt')} ${w.either(squares)}`;
}

function qualifiers(w: DraftNames, filter: Filter): (string | false | undefined)[] {
  const { ids, numbers, squares, groups, kinds, rates, built, completeGroup, wholeGroup, bonus } = filter;
  const rate = rates && w.either(rates.map((one) => percentage(w, one)));
  return [
    ids && `${w.say('in', 'i')} ${w.either(ids.map((id) => w.share(id)))}`,
    numbers && `${w.say('no.', 'nr.')} ${w.either(numbers)}`,
    built !== undefined &&
      (built ? w.say('with a building', 'med bygning') : w.say('with no building', 'uden bygning')),
    squares && `${w.say('on', 'på')} ${anySquare(w, squares)}`,
    groups && `${w.say('in the group', 'i gruppen')} ${w.either(groups.map((id) => w.group(id)))}`,
    kinds &&
      `${w.say('in a group of the kind', 'i en gruppe af typen')} ${w.either(kinds.map((kind) => w.say(...KINDS[kind])))}`,
    rate && w.say(`with a dividend of ${rate}`, `med ${rate} i udbytte`),
    completeGroup === true && w.say('in a complete group', 'i en hel gruppe'),
    completeGroup === false && w.say('outside a complete group', 'uden for en hel gruppe'),
    wholeGroup === true &&
      w.say('in a group with one owner of all plots and shares', 'i en gruppe med én ejer af alle grunde og aktier'),
    wholeGroup === false &&
      w.say(
        'outside a group with one owner of all plots and shares',
        'uden for en gruppe med én ejer af alle grunde og aktier',
      ),
    bonus === false && w.say('(not bonus shares)', '(ikke fondsaktier)'),
  ];
}

/** With no article: "shares in the group Farms". */
export function things(w: DraftNames, { type, ...rest }: Things, form: 'one' | 'many' = 'many'): string {
  const filter: Filter = rest;
  const noun: Pair = NOUNS[filter.bonus ? 'bonus' : type][form === 'one' ? 0 : 1];
  return [w.say(...noun), ...qualifiers(w, filter)].filter(Boolean).join(' ');
}

export function counted(w: DraftNames, which: Things, count: number | 'all' = 1): string {
  if (count === 1) return `${w.say('a', 'en')} ${things(w, which, 'one')}`;
  return `${count === 'all' ? w.say('all', 'alle') : count} ${things(w, which)}`;
}

/** Of several, either `each` is meant or the player picks one. */
export function players(w: DraftNames, who: Players | 'bank' = 'bank', each = true): string {
  if (typeof who === 'object') {
    const others = each
      ? w.say('each other player', 'hver anden spiller')
      : w.say('another player', 'en anden spiller');
    return `${others}${w.say(' who has', ', der har')} ${counted(w, who.holding)}`;
  }
  const words: Record<typeof who, Pair> = {
    bank: ['the bank', 'banken'],
    left: ['the player on your left', 'spilleren til venstre'],
    right: ['the player on your right', 'spilleren til højre'],
    others: each ? ['each of the others', 'hver af de andre'] : ['any of the others', 'en af de andre'],
    picked: ['a player whom you pick', 'en spiller efter eget valg'],
  };
  return w.say(...words[who]);
}

export function amount(w: DraftNames, given: Amount): string {
  if ('sum' in given) {
    const per = 'each' in given ? given.each : given.per;
    if (!per) return w.money(given.sum);
    const thing = per === 'car' ? w.say('car', 'bil') : things(w, typeof per === 'string' ? { type: per } : per, 'one');
    return `${w.money(given.sum)} ${w.say('per', 'pr.')} ${thing}`;
  }
  const part = `${percentage(w, given.percent)} ${w.say('of', 'af')}`;
  const priceOf = (which: Things): string => `${w.say('the price of your', 'prisen på dine')} ${things(w, which)}`;
  if ('ofPrice' in given) return `${part} ${priceOf(given.ofPrice)}`;
  const { of, above, upTo, roundUpTo } = given;
  const words = [
    `${part} ${of === 'cash' ? w.say('your cash', 'dine kontanter') : priceOf({ type: 'share' })}`,
    above !== undefined && `${w.say('above', 'over')} ${w.money(above)}`,
    upTo !== undefined && `${w.say('up to', 'op til')} ${w.money(upTo)}`,
    roundUpTo && `(${w.say('rounded up to a whole', 'rundet op til hele')} ${w.money(roundUpTo)})`,
  ];
  return words.filter(Boolean).join(' ');
}

/** A clause that can follow "if". */
export function condition(w: DraftNames, given: Condition): string {
  const youHave = w.say('you have', 'du har');
  if ('has' in given)
    return `${youHave} ${given.has === 'car' ? w.say('a car', 'en bil') : w.say('a note', 'en veksel')}`;
  if ('standsOn' in given) return `${w.say('you stand on', 'du står på')} ${anySquare(w, given.standsOn)}`;
  if ('cashAtLeast' in given) {
    const sum = w.money(given.cashAtLeast);
    return w.say(`you have at least ${sum} in cash`, `du har mindst ${sum} i kontanter`);
  }
  if ('dice' in given) {
    const [pips, dice] = [given.throwAtLeast, w.dice(given.dice)];
    return w.say(`you throw at least ${pips} with ${dice}`, `du slår mindst ${pips} med ${dice}`);
  }
  const { holds, atLeast = 1, who } = given;
  const have =
    who === 'others'
      ? w.say('the others together have', 'de andre tilsammen har')
      : who && `${players(w, who)} ${w.say('has', 'har')}`;
  return `${have ?? youHave} ${atLeast > 1 ? w.say('at least ', 'mindst ') : ''}${counted(w, holds, atLeast)}`;
}
