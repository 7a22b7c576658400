import { between, oneOf } from '../bots/policy.js';
import {
  BANS,
  DECKS,
  MOMENTS,
  MOVE_DICE,
  type Card,
  type Edition,
  type Effect,
  type Lasting,
} from '../domain/index.js';
import { LOWEST_SCALE, madeBy, maybe, times, type Setting } from './generate-effects.js';
import { someLaterEffect, someNewsPlots, someSquares, type LaterSetting } from './generate-later-effects.js';

/** These set themselves off again, or pass everything round the table, until the limit on effects stops them. */
const LOOPS: Effect[][] = [
  [{ type: 'roll-again' }],
  [{ type: 'move-to-any' }],
  [
    {
      type: 'every-player',
      effects: [
        { type: 'take', things: { type: 'plot' }, count: 'all', from: 'left' },
        { type: 'move-by', steps: 0 },
      ],
    },
  ],
];

function someEffects(setting: LaterSetting): Effect[] {
  const { random } = setting;
  return random() < 0.02 ? oneOf(random, LOOPS) : times(between(random, 1, 2), () => someLaterEffect(setting));
}

function widened(setting: LaterSetting, lasting: Lasting): Lasting {
  const { random } = setting;
  // A printed buy-back is at most the lowest price, so it can rise only where no price falls.
  const highest = BANS.some((price) => lasting[price] === LOWEST_SCALE) ? 100 : (100 * 100) / LOWEST_SCALE;
  const buyBacks = (): number | undefined => maybe(random, 0.3, oneOf(random, [1, 50, highest]));
  const closing = oneOf<Lasting>(random, [{ closedSquares: someSquares(setting) }, { headOffice: 'closed' }]);
  return {
    ...lasting,
    bankDividends: maybe(random, 0.2, oneOf(random, ['suspended', 200] as const)),
    shareBuyBacks: buyBacks(),
    plotBuyBacks: buyBacks(),
    onlyPlots: maybe(random, 0.3, someNewsPlots(setting)),
    moveDice: maybe(random, 0.3, oneOf(random, MOVE_DICE)),
    forcedSales: maybe(random, 0.2, 'suspended'),
    ...maybe(random, 0.3, { ...closing, whenClosed: maybe(random, 0.5, someEffects(setting)) }),
  };
}

function someTip(setting: LaterSetting, tip: Card): Card {
  const { random } = setting;
  const waiver: Effect = { type: 'waiver', bans: times(2, () => oneOf(random, BANS)) };
  const effects = madeBy<Effect[]>(random, [
    () => tip.effects ?? [],
    () => someEffects(setting),
    () => someEffects(setting),
    () => [{ type: 'keep', play: oneOf(random, MOMENTS), effects: someEffects(setting) }],
    () => (random() < 0.5 ? [waiver] : [waiver, { type: 'building-permit' }]),
  ]);
  return { ...tip, effects };
}

/** Mixes all that version 2 of the rules knows into an edition for version 1. */
export function withLaterParts(edition: Edition, first: Setting, table: boolean): Edition {
  const { random } = first;
  const setting = { ...first, shares: edition.shares.map(({ id }) => id), bonds: edition.bonds.count, table };
  const mixed = (effects?: Effect[]): Effect[] | undefined =>
    effects && random() < 0.5 ? someEffects(setting) : effects;
  const mixture: Edition = {
    ...edition,
    syndicate: random() < 0.1 ? { salary: 0, laps: 0 } : edition.syndicate,
    houseRules: maybe(random, 0.3, { syndicates: 2, carBuyBack: between(random, 0, edition.carPrice) }),
    groups: edition.groups.map((group) => ({ ...group, loose: maybe(random, 0.1, true) })),
    squares: edition.squares.map((square) => ({
      ...square,
      effects: mixed(square.effects) ?? maybe(random, 0.3, [{ type: 'draw', deck: oneOf(random, DECKS) }]),
    })),
    news: edition.news.map((card) => ({
      ...card,
      effects: mixed(card.effects),
      lasting: card.lasting && widened(setting, card.lasting),
    })),
    tips: edition.tips.map((tip) => someTip(setting, tip)),
  };
  // Pending effects are logged, so they must hold no `undefined`, like those of an upload.
  return JSON.parse(JSON.stringify(mixture)) as Edition;
}
