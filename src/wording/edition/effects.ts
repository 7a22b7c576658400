import type { Ban, Deal, Effect, EffectOf, Landing, ShareFilter } from '../../domain/index.js';
import type { DraftNames } from './names.js';
import { amount, anySquare, condition, counted, percentage, players, things } from './things.js';

type Clauses = { [Type in Effect['type']]: (w: DraftNames, effect: EffectOf<Type>) => string };

const BANNED: Record<Ban, [string, string]> = {
  sharePrices: ['buy a share', 'købe en aktie'],
  plotPrices: ['buy a plot', 'købe en grund'],
  buildingPrices: ['build', 'bygge'],
};

const HOLD_EFFECTS: readonly Effect['type'][] = ['if', 'throw', 'choose', 'every-player', 'for', 'keep'];

function shares(w: DraftNames, filter: ShareFilter = {}, form?: 'one'): string {
  return things(w, { type: 'share', ...filter }, form);
}

function inGroup(w: DraftNames, group: string | undefined): string {
  return group === undefined ? '' : ` ${w.say('in the group', 'i gruppen')} ${w.group(group)}`;
}

function landing(w: DraftNames, { land, draw }: Landing): string {
  if (land === false) return w.say(', with no rent or effect there', ' uden leje eller virkning dér');
  return draw === false ? w.say(', but draw no card there', ', men træk ikke kort dér') : '';
}

function dealPrice(w: DraftNames, { price, count = 1 }: Deal): string {
  if (price === 'price') return w.say('at the printed price', 'til den trykte pris');
  if (price === 'buy-back') return w.say('at the bank’s buy-back', 'til bankens tilbagekøbspris');
  if (!price) return w.say('for nothing', 'uden betaling');
  return `for ${w.money(price)}${count === 1 ? '' : w.say(' each', ' pr. stk.')}`;
}

function thrown(w: DraftNames, { dice, outcomes, doubles }: EffectOf<'throw'>): string {
  const cases = outcomes.map(({ from, to, effects }) => {
    return `${w.say('on', 'ved')} ${from === to ? from : `${from}–${to}`}: ${steps(w, effects)}`;
  });
  if (doubles) cases.push(`${w.say('on doubles instead', 'ved to ens i stedet')}: ${steps(w, doubles)}`);
  return [`${w.say('throw', 'slå med')} ${w.dice(dice)}`, ...cases].join('; ');
}

function chosen(w: DraftNames, { options }: EffectOf<'choose'>): string {
  const each = options.map(({ when, effects }) => {
    return steps(w, effects) + (when ? ` (${w.say('only if', 'kun hvis')} ${condition(w, when)})` : '');
  });
  return `${w.say('choose', 'vælg')}: ${each.join(w.say('; or ', '; eller '))}`;
}

/** Each is an order to the player, as a card would put it. */
const CLAUSES: Clauses = {
  receive: (w, e) =>
    `${w.say('receive', 'modtag')} ${amount(w, e.amount)} ${w.say('from', 'fra')} ${players(w, e.from)}`,
  pay: (w, e) => `${w.say('pay', 'betal')} ${amount(w, e.amount)} ${w.say('to', 'til')} ${players(w, e.to)}`,
  'pay-each': (w, { sum }) => clause(w, { type: 'pay', amount: { sum }, to: 'others' }),
  'collect-from-each': (w, { sum }) => clause(w, { type: 'receive', amount: { sum }, from: 'others' }),
  dividend: (w, e) =>
    `${w.say('receive the dividend on your', 'modtag udbytte af dine')} ${shares(w, e.shares)}${inGroup(w, e.group)}`,
  'pay-dividends': (w, { percent, of, shares: filter, to = 'others' }) => {
    const [who, part, which] = [players(w, to), percentage(w, percent), shares(w, filter)];
    return w.say(
      `pay ${who} ${part} of the ${of ?? 'price'} of their ${which}, in groups where you have a plot`,
      `betal ${who} ${part} af ${of === 'dividend' ? 'udbyttet' : 'prisen'} på deres ${which} i grupper, hvor du har en grund`,
    );
  },
  interest: (w, e) => {
    const rate = percentage(w, e.percent);
    return w.say(`receive ${rate} interest on your deposit`, `modtag ${rate} i rente af dit indskud`);
  },
  profit: (w, e) => {
    const sum = w.money(e.perPip);
    return w.say(`throw two dice and receive ${sum} per pip`, `slå med to terninger, og modtag ${sum} pr. øje`);
  },
  note: (w) => w.say('repay your note, or take one if you wish', 'indfri din veksel, eller optag en, hvis du vil'),
  'repay-note': (w) => w.say('repay your note, if you have one', 'indfri din veksel, hvis du har en'),
  'bond-offer': (w) => w.say('you may buy a bond', 'du må købe en obligation'),
  'bond-draw': (w, e) => {
    const prizes = w.all(e.prizes.map((prize) => w.money(prize)));
    const draw = w.say(
      `bonds are drawn for prizes of ${prizes}`,
      `der udtrækkes obligationer med gevinster på ${prizes}`,
    );
    if (!e.thirdOnDoubles) return draw;
    return `${draw} (${w.say('on doubles the third prize goes to the next lower bond', 'ved to ens går tredje gevinst til obligationen med nummeret lige under')})`;
  },
  'move-to': (w, e) => `${w.say('move to', 'ryk til')} ${w.square(e.square)}${landing(w, e)}`,
  'move-by': (w, e) => {
    const count = Math.abs(e.steps);
    const far = `${count} ${count === 1 ? w.say('square', 'felt') : w.say('squares', 'felter')}`;
    const way = e.steps < 0 ? w.say('back', 'tilbage') : w.say('forward', 'frem');
    return `${w.say('move', 'ryk')} ${far} ${way}${landing(w, e)}`;
  },
  'move-to-any': (w, e) => {
    const plot = e.plots && counted(w, { type: 'plot', ...e.plots });
    const listed = e.squares && anySquare(w, e.squares);
    const where = plot && listed ? `${plot} (${listed})` : (plot ?? listed ?? w.say('a square', 'et felt'));
    return `${w.say(`move to ${where}, as you choose`, `ryk til ${where} efter eget valg`)}${landing(w, e)}`;
  },
  'roll-again': (w, { dice }) =>
    w.say('throw and move again', 'slå og ryk igen') + (dice ? ` ${w.say('with', 'med')} ${w.dice(dice)}` : ''),
  jail: (w) => w.say('go to jail', 'gå i fængsel'),
  'miss-turns': (w, e) => w.say(`miss ${w.count(e.turns, 'turn')}`, `sid ${w.count(e.turns, 'turn')} over`),
  draw: (w, { deck }) =>
    deck === 'news' ? w.say('draw the news', 'træk Finanstidende') : w.say('draw a tip', 'træk et børstip'),
  'gain-bonus-share': (w, e) => w.say('receive a bonus share', 'modtag en fondsaktie') + inGroup(w, e.group),
  'gain-bond': (w) => w.say('receive a bond', 'modtag en obligation'),
  'lose-car': (w) => w.say('give up your car', 'aflevér din bil'),
  'lose-building': (w) => w.say('give up a building', 'aflevér en bygning'),
  'lose-share': (w) => w.say('give up a share', 'aflevér en aktie'),
  give: (w, e) => {
    const verb = e.price ? w.say('sell', 'sælg') : w.say('hand', 'aflevér');
    return `${verb} ${counted(w, e.things, e.count)} ${w.say('to', 'til')} ${players(w, e.to, false)} ${dealPrice(w, e)}`;
  },
  take: (w, e) => {
    const verb = e.price ? w.say('buy', 'køb') : w.say('take', 'tag');
    const from = `${w.say('from', 'fra')} ${players(w, e.from, false)}`;
    return `${verb} ${counted(w, e.things, e.count)} ${from} ${dealPrice(w, e)}`;
  },
  'swap-share': (w, e) => {
    const [which, other] = [shares(w, e.shares, 'one'), players(w, e.with, false)];
    const alike = e.samePrice ? w.say(', for one of the same price', ' for en til samme pris') : '';
    return w.say(`swap a ${which} with ${other}`, `byt en ${which} med ${other}`) + alike;
  },
  'building-permit': (w) =>
    w.say('keep the card, to build once from any square', 'gem kortet til at bygge én gang fra ethvert felt'),
  waiver: (w, { bans }) => {
    const what = w.either(bans.map((ban) => w.say(...BANNED[ban])));
    return w.say(
      `keep the card, to ${what} once while the news forbids it`,
      `gem kortet til at ${what} én gang, mens Finanstidende forbyder det`,
    );
  },
  keep: (w, { play, effects }) => {
    const when = {
      'in-turn': w.say('and play it in a turn of yours', 'og spil det i en af dine ture'),
      'instead-of-roll': w.say('and play it instead of rolling', 'og spil det i stedet for at slå'),
      'next-turn': w.say('and as your next turn begins', 'og når din næste tur begynder'),
    };
    return `${w.say('keep the card', 'gem kortet')}, ${when[play]}: ${steps(w, effects)}`;
  },
  if: (w, e) =>
    `${w.say('if', 'hvis')} ${condition(w, e.condition)}: ${steps(w, e.then)}` +
    (e.else ? `; ${w.say('otherwise', 'ellers')}: ${steps(w, e.else)}` : ''),
  throw: thrown,
  choose: chosen,
  'every-player': (w, e) => `${w.say('for every player', 'for hver spiller')}: ${steps(w, e.effects)}`,
  for: (w, e) => `for ${players(w, e.players)}: ${steps(w, e.effects)}`,
  manual: (w) => w.say('the banker applies the text', 'bankøren udfører teksten'),
};

export function clause(w: DraftNames, effect: Effect): string {
  return (CLAUSES[effect.type] as (w: DraftNames, effect: Effect) => string)(w, effect);
}

/** Effects within another. Brackets show where one that holds effects of its own ends. */
export function steps(w: DraftNames, effects: readonly Effect[]): string {
  const each = effects.map((one) => (HOLD_EFFECTS.includes(one.type) ? `[${clause(w, one)}]` : clause(w, one)));
  return each.join(w.say(', and then ', ', og ')) || w.say('nothing happens', 'der sker intet');
}
