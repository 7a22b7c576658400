import { between, oneOf, type Random } from '../bots/policy.js';
import type { Card, Deed, DeedTerms, Edition, Group, Share, Square, Text } from '../domain/index.js';
import { RULES_VERSION } from '../domain/index.js';
import type { Needs } from '../domain/edition/needs.js';
import { withLaterParts } from './generate-later-parts.js';
import { withThirdParts } from './generate-third-parts.js';
import { percentOf } from '../domain/edition/sums.js';
import { LOWEST_SCALE, maybe, someEffects, someLasting, someSum, times, type Setting } from './generate-effects.js';

const KINDS: Group['kind'][] = ['industrial', 'business', 'residential', 'other'];

function named(name: string): Text {
  return { en: name, da: name };
}

function cheapest(price: number): number {
  return percentOf(price, LOWEST_SCALE);
}

/** Any amount may be absent, and the bank pays out no more than `most`. */
function someTerms(setting: Setting, most: number): DeedTerms {
  const { random } = setting;
  const loan = between(random, 0, most);
  return {
    rent: maybe(random, 0.9, someSum(setting)),
    loan: maybe(random, 0.85, loan),
    redemption: maybe(random, 0.85, between(random, loan, 2 * loan)),
    buyBack: maybe(random, 0.85, between(random, 0, most)),
  };
}

function someDeed(setting: Setting, square: number): Deed {
  const { random, groups } = setting;
  const [price, buildingPrice] = [someSum(setting), someSum(setting)];
  const unbuilt = someTerms(setting, cheapest(price));
  const built = someTerms(setting, Math.max(unbuilt.loan ?? 0, unbuilt.buyBack ?? 0) + cheapest(buildingPrice));
  return {
    square,
    group: oneOf(random, groups),
    price: maybe(random, 0.95, price),
    unbuilt,
    ...maybe(random, 0.85, { buildingPrice, built }),
    rentFrom: maybe(random, 0.1, 'car-owners'),
  };
}

function someShare(setting: Setting, id: string): Share {
  const { random, groups } = setting;
  const price = someSum(setting);
  return {
    id,
    group: oneOf(random, groups),
    name: named(id),
    price: maybe(random, 0.9, price),
    dividend: maybe(random, 0.9, someSum(setting)),
    buyBack: maybe(random, 0.85, between(random, 0, cheapest(price))),
    bonus: maybe(random, 0.3, true),
  };
}

function someSquare(setting: Setting, number: number): Square {
  const { random } = setting;
  return {
    number,
    name: named(`Square ${number}`),
    bank: maybe(random, 0.4, oneOf(random, ['branch', 'head-office'] as const)),
    build: maybe(random, 0.2, true),
    effects: random() < 0.5 ? someEffects(setting) : undefined,
  };
}

function someCard(setting: Setting, id: string): Card {
  return { id, title: named(id), text: named(id), effects: someEffects(setting) };
}

function someTip(setting: Setting, id: string): Card {
  const { effects = [], ...card } = someCard(setting, id);
  const permitAt = maybe(setting.random, 0.15, between(setting.random, 0, effects.length));
  return {
    ...card,
    effects: permitAt === undefined ? effects : effects.toSpliced(permitAt, 0, { type: 'building-permit' }),
  };
}

/**
 * A valid edition that nobody would print: any size, odd amounts, missing amounts, and cards that chase each other.
 * It needs no more of a game than is given.
 */
export function generateEdition(
  random: Random,
  { rulesVersion = RULES_VERSION, table = false }: Partial<Needs> = {},
): Edition {
  const size = between(random, 2, oneOf(random, [8, 25, 70]));
  const groups = times(between(random, 1, 5), (index): Group => {
    const id = `group-${index + 1}`;
    return { id, kind: oneOf(random, KINDS), name: named(id), colour: '#808080' };
  });
  const unit = oneOf(random, [1, 137, 1_000, 30_000]);
  const setting = { random, squares: size, groups: groups.map(({ id }) => id), unit };
  const squares = times(size, (index) => someSquare(setting, index + 1));
  const shares = times(between(random, 0, 10), (index) => someShare(setting, `share-${index + 1}`));
  const startSquare = between(random, 1, size);
  const loan = someSum(setting);
  const edition: Edition = {
    format: 1,
    name: named('Generated'),
    bank: between(random, 0, 300 * unit),
    startingCash: between(random, 0, 33 * unit),
    carPrice: someSum(setting),
    startSquare,
    profitSquare: ((startSquare + between(random, 0, size - 2)) % size) + 1,
    jailSquare: between(random, 1, size),
    bigShare: maybe(random, 0.8, shares[0]?.id),
    bonds: { count: between(random, 0, 14), price: between(random, 0, unit) },
    note: { loan, repayment: loan + someSum(setting) },
    syndicate: { salary: between(random, 0, unit), laps: between(random, 1, 3) },
    groups,
    squares,
    deeds: squares.filter(() => random() < 0.4).map(({ number }) => someDeed(setting, number)),
    shares,
    news: times(between(random, 0, 8), (index) => ({
      ...someCard(setting, `news-${index + 1}`),
      lasting: maybe(random, 0.6, someLasting(setting)),
    })),
    tips: times(between(random, 0, 12), (index) => someTip(setting, `tip-${index + 1}`)),
  };
  const second = rulesVersion > 1 && random() < 0.8 ? withLaterParts(edition, setting, table) : edition;
  return rulesVersion > 2 && random() < 0.7 ? withThirdParts(second, random) : second;
}
