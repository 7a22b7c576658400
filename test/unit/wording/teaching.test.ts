import { standard } from '../../../src/domain/edition/standard/index.js';
import { Board, EACH_HOUSE_RULE, LANGUAGES, obstacles, type HouseRules } from '../../../src/domain/index.js';
import { generateEdition } from '../../../src/simulator/generate-edition.js';
import { seededRandom } from '../../../src/simulator/seeded.js';
import { consequenceOf, explainObstacle, guideTo, promptFor } from '../../../src/wording/index.js';
import { aSyndicate, propose, VERSION_1, withALeader } from '../domain/rules/phrases.js';
import { testEdition } from '../../support/test-edition.js';
import { village } from '../../support/village.js';
import { aGame, aLobby, seat, type Given } from '../../support/a-game.js';

describe('what cannot be done', () => {
  const reasons = (game, who = 1) =>
    Object.fromEntries(
      obstacles(game, who).unavailable.map((one) => [one.type, [one.refusal.code, explainObstacle(one, game, 'en')]]),
    );

  it('says where to buy, and that there is nothing to sell', () => {
    expect(reasons(aGame())).toMatchObject({
      'buy-plot': ['not-in-bank', expect.stringContaining('only in the bank, on square 17 or 40–53')],
      mortgage: ['not-owner', 'You have no plot to mortgage.'],
      'sell-share': ['not-owner', 'You have no share to sell.'],
    });
    expect(reasons(aGame())).not.toHaveProperty('buy-car');
  });

  it('says after the roll when a dealing is made, and names no command', () => {
    const game = aGame().with(seat(1), { square: 16 }).roll(1);
    expect(reasons(game)).toMatchObject({
      'buy-plot': [
        'wrong-moment',
        'This can be done only before the roll, in a turn that begins in the bank, on square 17 or 40–53.',
      ],
      'buy-car': ['wrong-moment', 'This can be done only before the roll.'],
      'use-salary': ['wrong-moment', 'This can be done only to meet a syndicate’s debt.'],
    });
  });

  it('names the cheapest plot when all are too dear', () => {
    const game = aGame()
      .with(seat(1), { square: 17, cash: 3_000 })
      .with(seat(2), { deeds: [2, 3, 5, 7, 8, 10, 11] });
    expect(reasons(game)['buy-plot']).toEqual([
      'insufficient-cash',
      'Square 14: This takes kr. 4,000, and you have kr. 3,000 in cash. Raise another kr. 1,000 first.',
    ]);
  });

  it('lists the plots that are too dear when some are not', () => {
    const { refused } = obstacles(aGame().with(seat(1), { square: 17, cash: 9_000 }), 1);
    const tooDear = { code: 'insufficient-cash', rule: 'R2', needed: 15_000, available: 9_000 };
    expect(refused).toEqual(
      [33, 35, 37].map((square) => ({ command: { type: 'buy-plot', square }, refusal: tooDear })),
    );
  });

  it('lists each group that gives no right to a forced sale, when one does', () => {
    const { groups, shares } = testEdition();
    const ofShops = shares.filter(({ group }) => group === 'shops').map(({ id }) => id);
    const game = aGame()
      .with(seat(1), { shares: ofShops, deeds: [16] })
      .with(seat(2), { deeds: [18] });
    expect(obstacles(game, 1).refused.filter(({ command }) => command.type === 'demand-sale')).toEqual(
      groups
        .filter(({ id }) => id !== 'shops')
        .map(({ id }) => ({
          command: { type: 'demand-sale', group: id },
          refusal: { code: 'no-right-to-demand', rule: 'R15' },
        })),
    );
  });
});

describe('consequences', () => {
  const of = (type, game, who = 1) => consequenceOf({ type }, game, 'en', who);

  it('of a syndicate’s offer are in its prompt', () => {
    expect(promptFor(withALeader().play(propose('lot')), 'en')).toBe(
      'Bo may join Åse’s syndicate, with a director chosen by lot, whom each other member pays kr. 1,000. ' +
        'The members hand over all their money, shares and bonds, and the director alone decides over them. ' +
        'Every piece goes back to square 1 (Square 1). When the director has done 2 laps, the pool is sold and split evenly.',
    );
  });

  it('of a car follow the house rules', () => {
    expect(of('buy-car', aGame())).toMatch(/two dice.*nothing in your wealth, and cannot be sold\.$/);
    expect(of('buy-car', aGame({ rules: { carBuyBack: 4_000 } }))).toMatch(/the bank pays kr\. 4,000 for it\.$/);
    expect(of('roll', aGame())).toBeUndefined();
  });

  it('of resigning depend on who does, and on the rules', () => {
    expect(of('resign', aSyndicate(), 3)).toBe('You are out of the game, and lose all that you own.');
    expect(of('resign', aSyndicate(), 2)).toMatch(/goes on without you, and the bank gets your part of it\.$/);
    expect(of('resign', aSyndicate(), 1)).toMatch(/The next member becomes director\.$/);
    expect(of('resign', aSyndicate().send('resign', 2), 1)).toMatch(/The bank takes all that the syndicate has\.$/);
    expect(of('resign', aSyndicate(VERSION_1), 2)).toMatch(/wound up at once/);
    expect(consequenceOf({ type: 'resign', seat: 2 }, aSyndicate(), 'en', null)).toBe(of('resign', aSyndicate(), 2));
  });
});

describe('the guide', () => {
  const texts = (edition, language = 'en' as const) =>
    Object.fromEntries(guideTo(new Board(edition), language).map(({ rule, text }) => [rule, text]));

  it('to the standard edition is a five-minute read, at 200 words a minute', () => {
    const guide = texts(standard);
    expect(Object.keys(guide)).toEqual(['G7', 'G5', 'R2', 'G6', 'R1', 'R9', 'R7', 'R10', 'R14', 'R15', 'S1']);
    expect(Object.values(guide).join(' ').split(' ').length).toBeLessThan(1000);
    expect(guide.R2).toContain('only in the bank, which is square 17 or 40–53, and only before you roll');
  });

  it('has the edition’s own squares and sums, and leaves out what it lacks', () => {
    const guide = texts(village());
    expect(guide).toMatchObject({
      G7: expect.stringContaining('kr. 900 on square 3 (The pond)'),
      G5: expect.stringMatching(/past square 8 \(Harvest\) or square 3 .* kr\. 20 for each pip/),
      R2: expect.stringMatching(/square 1 or 3,.* from kr\. 200 to kr\. 300\. A share costs kr\. 1,000\.$/),
      R1: expect.stringContaining('a car for kr. 400.'),
      R7: expect.stringMatching(
        /5% when you land on square 1.*kr\. 500 against a note for kr\. 600.*bond for kr\. 5\./,
      ),
      S1: expect.stringMatching(/“The dairy” or all the industrial plots.*kr\. 50\..* 1 lap,/),
    });
    expect(guide).not.toHaveProperty('R10');
    const bare = { ...village(), bigShare: undefined, deeds: [], shares: [], news: [], tips: [] };
    expect(Object.keys(texts(bare))).toEqual(['G7', 'G5', 'R1', 'R7', 'R14']);
  });

  it('follows the edition’s own house rules', () => {
    const guideWith = (houseRules) => texts({ ...standard, houseRules });
    expect(guideWith({})).toMatchObject({
      R1: expect.stringContaining('cannot be sold'),
      R14: expect.stringContaining('your deposit is used only after everything else'),
      R15: expect.stringMatching(/^With a plot and all the shares.* With an industrial plot/),
    });
    const strict = guideWith({ carBuyBack: 3_000, depositForDebt: 'never', forcedSale: 'none', syndicates: 0 });
    expect(strict.R1).toContain('but the bank pays kr. 3,000 for it.');
    expect(strict.R14).toContain('Outside the bank your deposit cannot be used.');
    expect([strict.R15, strict.S1]).toEqual([undefined, undefined]);
    expect(guideWith({ forcedSale: 'group' }).R15).toMatch(/^With a plot and all the shares[^.]*\.$/);
    expect(guideWith({ forcedSale: 'big-share' }).R15).toMatch(/^With an industrial plot.* make the others sell all/);
  });

  it.each(LANGUAGES)('is whole sentences for generated editions, in %s', (language) => {
    for (let seed = 1; seed <= 30; seed++) {
      for (const text of Object.values(texts(generateEdition(seededRandom(seed)), language))) {
        expect(text).toMatch(/^\p{Lu}.*\.$/u);
        expect(text).not.toMatch(/undefined|null|false|NaN|Infinity|\[object| {2}|\.\.| [.,]|no square|intet felt/);
      }
    }
  });
});

describe('the guide to a game', () => {
  const texts = (given: Given, language: 'en' | 'da' = 'en') => {
    const { board, state } = aLobby({ players: 0, ...given });
    return Object.fromEntries(guideTo(board, language, state.setup).map(({ rule, text }) => [rule, text]));
  };

  /** For each value of each house rule: the chapter and what it says, or `null` if it is left out. */
  const SAID: { [Name in keyof HouseRules]: [HouseRules[Name], string, RegExp | null][] } = {
    startingCash: [[20_000, 'G7', /begins with kr\. 20,000 on/]],
    syndicates: [
      [0, 'S1', null],
      [1, 'S1', /At most 1 syndicate can/],
      [3, 'S1', /At most 3 syndicates can/],
    ],
    forcedSale: [
      ['both', 'R15', /^With a plot and all the shares.* With an industrial plot/],
      ['group', 'R15', /^With a plot and all the shares[^.]*\.$/],
      ['big-share', 'R15', /^With an industrial plot[^.]*\.$/],
      ['none', 'R15', null],
    ],
    depositForDebt: [
      ['last-resort', 'R14', /deposit is used only after everything else/],
      ['never', 'R14', /deposit cannot be used/],
    ],
    winningBondReturns: [
      [true, 'R7', /A bond that wins goes back/],
      [false, 'R7', /You keep a bond that wins/],
    ],
    carBuyBack: [
      [0, 'R1', /cannot be sold/],
      [4_000, 'R1', /the bank pays kr\. 4,000/],
      [4_000, 'R14', /sell your car/],
    ],
  };

  it.each(EACH_HOUSE_RULE)('says what the house rule %s comes to', (name) => {
    expect(SAID[name].length).toBeGreaterThan(0);
    for (const [value, chapter, said] of SAID[name]) {
      expect(texts({ rules: { [name]: value } })[chapter]).toEqual(said ? expect.stringMatching(said) : undefined);
    }
  });

  it.each(EACH_HOUSE_RULE)('differs for each value of %s, in both languages', (name, rule) => {
    const values = 'max' in rule ? [0, 1, 2] : 'choices' in rule ? rule.choices : [true, false];
    for (const language of LANGUAGES) {
      const guides = values.map((value) => JSON.stringify(texts({ rules: { [name]: value } }, language)));
      expect(new Set(guides).size).toBe(values.length);
    }
  });

  it('puts the game’s house rules before the edition’s', () => {
    const edition = { ...testEdition(), houseRules: { forcedSale: 'none', carBuyBack: 3_000 } } as const;
    const guide = texts({ edition, rules: { forcedSale: 'group' } });
    expect([guide.R15, guide.R1]).toEqual([expect.any(String), expect.stringContaining('kr. 3,000')]);
  });

  it('tells of passing in jail and of a syndicate’s parts only in version 3', () => {
    const told = [1, 2, 3].map((rulesVersion) => {
      const { R10, S1 } = texts({ rulesVersion });
      return [/may also pass/.test(R10!), /what they put in/.test(S1!)];
    });
    expect(told).toEqual([
      [false, false],
      [false, false],
      [true, true],
    ]);
  });

  it.each<[Given, string, string]>([
    [{}, 'G7', 'This game ends after 150 minutes.'],
    [{ end: { minutes: 60, rounds: 1 } }, 'G7', 'This game ends after 60 minutes or 1 round.'],
    [{ end: { rounds: 40 }, hostControls: true }, 'G7', 'This game ends after 40 rounds, or when the host says so.'],
    [{ chance: 'table' }, 'G7', 'This game ends when the banker says so.'],
    [{ chance: 'table' }, 'G5', 'for each pip. You use real dice and cards, and the banker enters them.'],
    [
      { turnSeconds: 45 },
      'G5',
      'for each pip. You have at most 45 seconds to answer, and then the clock answers for you.',
    ],
    [{ turnSeconds: null, autoEndTurn: true }, 'G5', 'your turn ends by itself.'],
  ])('with %j ends its chapter %s with “%s”', (options, chapter, end) => {
    expect(texts(options)[chapter]!.slice(-end.length)).toBe(end);
  });

  it('tells of a third prize to the next lower bond, where a draw has it', () => {
    const squares = (square: number): Given['squares'] => ({
      [square]: [{ type: 'bond-draw', prizes: [3, 2, 1], thirdOnDoubles: 'next-lower' }],
    });
    expect(texts({}).R7).not.toContain('doubles');
    expect(texts({ squares: squares(2) }).R7).toContain('On doubles in some draws, the third prize');
    expect(texts({ squares: squares(52), news: { 'grand-bond-draw': {} } }).R7).toContain(
      'On doubles, the third prize',
    );
  });
});
