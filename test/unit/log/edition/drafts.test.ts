import { between, oneOf } from '../../../../src/bots/policy.js';
import { needsOf } from '../../../../src/domain/edition/needs.js';
import { standard } from '../../../../src/domain/edition/standard/index.js';
import type { Command, Edition, Effect, Lasting } from '../../../../src/domain/index.js';
import { componentsOf } from '../../../../src/json/schema.js';
import { readEdition } from '../../../../src/log/edition/read-edition.js';
import { edition as editionSchema } from '../../../../src/log/edition/schema.js';
import { generateEdition } from '../../../../src/simulator/generate-edition.js';
import { seededRandom } from '../../../../src/simulator/seeded.js';
import { aGame, seat } from '../../../support/a-game.js';
import { islandDraft, village } from '../../../support/village.js';

function read(draft: unknown) {
  const reading = readEdition(draft);
  if ('faults' in reading) throw new Error(JSON.stringify(reading.faults));
  return reading;
}

describe('what a draft leaves out', () => {
  it('is the other language, which changes no id', () => {
    const { edition, hash } = read({ ...village(), name: { da: 'Byen' }, description: { en: 'Small' } });
    expect([edition.name, edition.description]).toEqual([
      { en: 'Byen', da: 'Byen' },
      { en: 'Small', da: 'Small' },
    ]);
    expect(read(edition).hash).toBe(hash);
    expect(needsOf(edition).rulesVersion).toBe(1);
  });

  it('is a group, for which one loose group stands in', () => {
    const draft = village();
    draft.groups.push({ ...draft.groups[0], id: 'no-group' });
    delete draft.deeds[1].group;
    delete draft.shares[0].group;
    const { edition, hash } = read(draft);
    expect(edition.groups.at(-1)).toMatchObject({ id: 'no-group-2', kind: 'other', loose: true });
    expect([edition.deeds[1]!.group, edition.shares[0]!.group]).toEqual(['no-group-2', 'no-group-2']);
    expect(read({ ...edition, shares: draft.shares }).hash).toBe(hash);
  });

  it('is no group, if there is no room for one', () => {
    const draft = village();
    while (draft.groups.length < 40) draft.groups.push({ ...draft.groups[0], id: `group-${draft.groups.length}` });
    delete draft.shares[0].group;
    expect(readEdition(draft)).toMatchObject({ faults: [{ path: 'groups', code: 'past-limit' }] });
  });

  it('is the syndicate, whatever the host asks for', () => {
    const game = aGame({ edition: read(islandDraft()).edition, rules: { syndicates: 3 } }).with(seat(3), {
      shares: ['lighthouse'],
    });
    expect(game.refusal({ type: 'propose-syndicate', election: 'lot' })).toMatchObject({
      code: 'no-more-syndicates',
      max: 0,
    });
  });
});

describe('the island', () => {
  const { edition } = read(islandDraft());

  it('has house rules, which the host may overrule', () => {
    expect(aGame({ edition, rules: { carBuyBack: 0 } }).state.setup.rules).toMatchObject({
      carBuyBack: 0,
      winningBondReturns: false,
      syndicates: 1,
    });
    expect(aGame({ edition }).play('buy-car', 'sell-car').seat(1).cash).toBe(12_000);
  });

  it('uses every effect, and every field that an effect, a filter or news can have', () => {
    const written = JSON.stringify(edition);
    const schemas = Object.entries<any>(componentsOf(editionSchema)).filter(
      ([name]) => !/^Edition(Rules)?$/.test(name),
    );
    const parts = schemas.flatMap(([, { properties = {} }]) =>
      Object.entries<any>(properties).map(([field, schema]) => `"${field}":${schema.const ? `"${schema.const}"` : ''}`),
    );
    expect(parts.length).toBeGreaterThan(200);
    expect(parts.filter((part) => !written.includes(part))).toEqual([]);
  });
});

describe('what an edition needs of a game', () => {
  const withTip = (effect: Effect): Edition => ({ ...village(), tips: [{ ...village().tips[0], effects: [effect] }] });
  const forAll = (effect: Effect): Effect => ({ type: 'every-player', effects: [effect] });

  it('is version 1 for all that the release could say', () => {
    const editions = Array.from({ length: 30 }, (_, seed) => generateEdition(seededRandom(seed), { rulesVersion: 1 }));
    for (const edition of [standard, village(), ...editions])
      expect(needsOf(edition)).toEqual({ rulesVersion: 1, table: false });
  });

  it.each<[string, Edition]>([
    ['a later effect', withTip(forAll({ type: 'repay-note' }))],
    ['a later field', withTip({ type: 'move-by', steps: 1, draw: false })],
    ['a later amount', withTip({ type: 'pay', amount: { percent: 1, of: 'cash', upTo: 5 } })],
    ['a later condition', withTip({ type: 'if', condition: { has: 'note' }, then: [] })],
    ['a fourth level', withTip(forAll(forAll(forAll({ type: 'note' }))))],
    ['later news', { ...village(), news: [{ ...village().news[0], lasting: { moveDice: 'two' } }] }],
    ['house rules', { ...village(), houseRules: {} }],
    ['no syndicate', { ...village(), syndicate: { salary: 0, laps: 0 } }],
  ])('is version 2 with %s', (_what, edition) => {
    expect(needsOf(edition)).toEqual({ rulesVersion: 2, table: false });
  });

  it('is a table with a manual effect', () => {
    expect(needsOf(withTip(forAll({ type: 'manual' }))).table).toBe(true);
  });
});

describe('the check for money pumps', () => {
  it('takes a deed whose building adds more than its price, if the whole trip gains nothing', () => {
    const deed = { price: 20_000, buildingPrice: 20_000, unbuilt: { loan: 15_000, buyBack: 15_000 } };
    const withBuyBack = (buyBack: number) => ({
      ...village(),
      deeds: [{ ...village().deeds[0], ...deed, built: { loan: 35_000, buyBack } }],
    });
    expect(readEdition(withBuyBack(40_000))).toHaveProperty('hash');
    expect(readEdition(withBuyBack(40_001))).toMatchObject({
      faults: [{ path: 'deeds[0].built.buyBack', code: 'money-pump' }],
    });
  });

  const plot = (type: string) => ({ type, square: 4 }) as Command;
  const TRIPS: Command[][] = [
    ...[[], [plot('build')]].flatMap((building) =>
      [[plot('sell-plot')], [plot('mortgage')]].map((ending) => [plot('buy-plot'), ...building, ...ending]),
    ),
    [
      { type: 'buy-share', share: village().shares[0].id },
      { type: 'sell-share', share: village().shares[0].id },
    ],
  ];

  /** Whether the engine itself lets some trip bring in more than it costs. */
  function pumps(edition: Edition): boolean {
    return [false, true].some((underNews) =>
      TRIPS.some((trip) => {
        const game = aGame({ edition, players: 2 });
        if (underNews) game.withNews(edition.news[0]!.id);
        return (
          trip.every((command) => !game.refusal(command) && game.play(command)) &&
          game.seat(1).cash > edition.startingCash
        );
      }),
    );
  }

  it('refuses just those editions in which the engine lets a round trip gain', () => {
    const random = seededRandom(1);
    const verdicts = Array.from({ length: 250 }, () => {
      const [edition, near] = [village(), (sum: number) => between(random, Math.floor(sum / 3), sum + 1)];
      const scale = () => oneOf(random, [67, 100, 100, 100, 133]);
      const lasting: Lasting = {
        plotPrices: oneOf(random, [scale(), scale(), 'suspended' as const]),
        buildingPrices: scale(),
        sharePrices: scale(),
        plotBuyBacks: scale(),
        shareBuyBacks: scale(),
        ...(random() < 0.4 && { buyBacksOf: 'price' }),
        onlyPlots: oneOf(random, [{}, { built: true }, { built: false }, { squares: [5] }]),
      };
      Object.assign(edition.squares[2], { bank: 'branch', build: true });
      edition.news[0].lasting = lasting;
      edition.deeds = [
        {
          ...edition.deeds[0],
          price: 10,
          buildingPrice: 20,
          unbuilt: { loan: near(10), buyBack: near(10) },
          built: { loan: near(30), buyBack: near(30) },
        },
      ];
      Object.assign(edition.shares[0], { price: 10, buyBack: near(10) });
      expect([edition, 'faults' in readEdition(edition)]).toEqual([edition, pumps(edition)]);
      return 'faults' in readEdition(edition);
    });
    expect(verdicts.filter(Boolean).length).toBeGreaterThan(30);
    expect(verdicts.filter((refused) => !refused).length).toBeGreaterThan(20);
  });
});
