import { continueGame, type Effect } from '../../../../src/domain/index.js';
import { unfairness } from '../../../../src/simulator/fairness.js';
import { aGame, seat, type Given, type TestGame } from '../../../support/a-game.js';
import * as say from './phrases.js';
import { aSyndicate, aTip, inBoth, onLastLap, pay, withDeed, woundUp } from './phrases.js';

// Each expectation is a pair: version 1, and version 2. Members who resign and players who are away have their own files.

/** Sends one more command, and adds what the simulator's invariant says of it. */
function judged(game: TestGame, ...sent: Parameters<TestGame['send']>) {
  const before = game.state;
  game.send(...sent);
  return unfairness(game.board, before, game.latest, game.state);
}

describe('the version of the rules', () => {
  it('is the newest unless the host names another, and a fork keeps it', () => {
    const sequel = { id: 'fork', at: '2030-01-02T00:00:00.000Z', hash: 'hash', seedCommitment: 'new' };
    expect(aGame().state.setup.rulesVersion).toBe(3);
    expect(inBoth((version) => continueGame(aGame(version).state, sequel).state.setup.rulesVersion)).toEqual([1, 2]);
  });
});

describe('the syndicate’s notes at winding-up', () => {
  /** Both members have borrowed, so it owes 22,000, and the director has just completed the last lap. */
  function owing(version: Given, cash: number, deeds: number[][]) {
    const game = onLastLap(aSyndicate(version));
    game.landOn(50).play('take-note', 'end-turn').landOn(50).play('take-note', 'end-turn').idle();
    deeds.forEach((squares, place) => game.with(seat(place + 1), { deeds: squares }));
    return say.lap(game.with('syndicate', { cash }));
  }

  it('S6: are paid by the salary, and then by the members’ plots', () => {
    const [first, second] = inBoth((version) => owing(version, 1_800, [[33], [35, 37]])) as [TestGame, TestGame];
    expect([judged(first, 'end-turn'), judged(second, 'end-turn')]).toEqual([
      expect.stringContaining('written off'),
      null,
    ]);
    expect(first.each('wealth').slice(0, 2)).toEqual([15_000 + 1_000, 30_000]);
    // 1,800, the salary and two plots at 10,000 leave 800, which goes back to their two owners.
    expect(second.each('cash').slice(0, 2)).toEqual([400, 400]);
    expect(second.each('deeds').slice(0, 2)).toEqual([[], [37]]);
    expect(second.events('note-closed').map(({ cause }) => cause)).toEqual(['repaid', 'repaid']);
  });

  it('S6: put every member out if that is too little', () => {
    const games = inBoth((version) => owing(version, 1_800, [[2], [33]]).play('end-turn'));
    expect(games.map((game) => game.each('out'))).toEqual([
      [false, false, false],
      [true, true, false],
    ]);
    expect(games[1]!.state.ending?.reason).toBe('last-player');
    expect(games[1]!.events('turn-started', games[1]!.latest)).toEqual([]);
  });
});

describe('a member’s plot that the syndicate redeems', () => {
  const mortgaged = (version: Given) => onLastLap(aSyndicate(version)).with(seat(1), { mortgaged: [33] });

  it('S6: costs each member half of the 700 over the loan, and gains its owner nothing', () => {
    // Before: 14,250 + 15,000 − 7,000 = 22,250, and 13,250.
    const games = inBoth(mortgaged);
    expect(games.map((game) => judged(game, say.redeem(33)))).toEqual([expect.stringContaining('wealth moves'), null]);
    expect(games.map((game) => game.each('wealth').slice(0, 2))).toEqual([
      [22_250 + 7_000 - 3_850, 13_250 - 3_850],
      [22_250 - 350, 13_250 - 350],
    ]);
  });

  it('S6: is mortgaged again at winding-up, and the pool gets the loan', () => {
    expect(inBoth((version) => woundUp(mortgaged(version).play(say.redeem(33))).seat(1))).toMatchObject([
      { mortgaged: [], cash: 9_400 + 1_000 },
      { mortgaged: [33], cash: 12_900 + 1_000, wealth: 21_900 },
    ]);
  });
});

describe('a member’s plot that goes to the bank', () => {
  it('S6: for the syndicate’s debt is credited to its owner, so the director gains nothing by it', () => {
    // The director lacks 100, and sells seat 2's plot of 8,000 for 6,000.
    const games = inBoth((version) => say.inDebt({ cash: 14_900 }, 16, version));
    expect(games.map((game) => judged(game, say.sellPlot(21)))).toEqual([
      expect.stringContaining('wealth moves'),
      null,
    ]);
    const ended = games.map((game) => woundUp(onLastLap(game.play('end-turn').idle(2))));
    expect(ended.map((game) => game.each('cash').slice(0, 2))).toEqual([
      [2_950 + 1_000, 2_950],
      [1_000, 5_900],
    ]);
  });

  it('R15: by a forced sale is credited to its owner', () => {
    const forced = (version: Given) =>
      aSyndicate(version)
        .with(seat(2), { deeds: [33] })
        .with(seat(3), { deeds: [35] })
        .idle(2)
        .play(say.demand('works'));
    expect(inBoth((version) => forced(version).each('wealth').slice(0, 2))).toEqual([
      [14_250 + 5_000, 13_250 + 5_000],
      [14_250, 13_250 + 10_000],
    ]);
  });
});

it('S6: a building fetches at most its price', () => {
  const deed = withDeed(16, { buildingPrice: 10_000, unbuilt: { loan: 8_000 }, built: { buyBack: 18_000 } });
  const built = (version: Given) =>
    onLastLap(aSyndicate({ ...version, ...deed }))
      .with(seat(2), { deeds: [16] })
      .with(seat(1), { square: 12 })
      .play(say.build(16));
  const games = inBoth((version) => say.lap(built(version)));
  expect(games.map((game) => judged(game, 'end-turn'))).toEqual([expect.stringContaining('more than its price'), null]);
  expect(games.map((game) => game.seat(2).cash)).toEqual([(16_500 + 18_000) / 2, 13_250]);
});

it('S8: a member’s resignation costs the partner nothing', () => {
  const games = inBoth((version) => aSyndicate(version).with('syndicate', { shares: ['shops-1'] }));
  expect(games.map((game) => judged(game, 'resign', 2))).toEqual([expect.stringContaining('by -1000'), null]);
  expect(games.map((game) => game.seat(1).wealth)).toEqual([18_250, 19_250]);
});

describe('a lap', () => {
  const moved = (effect: Effect) => inBoth((version) => aGame({ ...version, ...aTip(effect) }).draw('tip'));

  it.each<Effect>([
    { type: 'move-to', square: 40 },
    { type: 'move-by', steps: 10 },
    { type: 'move-to', square: 39, land: false },
  ])('R9: counts after %j from 30, with no profit', (effect) => {
    const games = moved(effect).map((game) => game.play('end-turn').idle(2).landOn(1));
    expect(games.map((game) => game.seat(1))).toMatchObject([
      { laps: 1, cash: 13_750 },
      { laps: 2, cash: 13_750 },
    ]);
  });

  it('R9: is completed by a card that carries a piece over the profit square and on to the start', () => {
    expect(moved({ type: 'move-by', steps: 24 }).map((game) => game.seat(1).laps)).toEqual([1, 2]);
  });

  it.each<Effect>([
    { type: 'move-by', steps: 8 },
    { type: 'move-to', square: 12 },
    { type: 'move-to', square: 1 },
    { type: 'move-by', steps: -32 },
  ])('R9: is not earned by %j from 30', (effect) => {
    const games = moved(effect).map((game) => game.play('end-turn').idle(2).landOn(1));
    expect(games.map((game) => game.seat(1).laps)).toEqual([1, 1]);
  });
});

describe('a bond', () => {
  const saver = (version: Given, cash: number, deposit: number) => aGame(version).with(seat(1), { cash, deposit });

  it('R4: is offered in the bank if the deposit can pay, and what cash lacks is withdrawn', () => {
    const games = inBoth((version) => saver(version, 30, 15_750).landOn(53));
    expect(games.map((game) => game.awaiting?.kind)).toEqual(['end-turn', 'bond-offer']);
    expect(games[1]!.play(say.buyBond(7)).seat(1)).toMatchObject({ cash: 0, deposit: 17_325 - 70, bonds: [7] });
  });

  it('R4: is not offered if the two together fall short, or outside the bank', () => {
    expect(saver({}, 30, 63).landOn(53).awaiting?.kind).toBe('end-turn');
    expect(saver({}, 30, 15_750).draw('grand-bond-draw').awaiting).toMatchObject({ kind: 'bond-offer', seat: 2 });
  });
});

describe('an estate', () => {
  const owing = (given: Given) =>
    aGame(given)
      .with(seat(1), { cash: 0 })
      .with(seat(2), { built: [16] });
  const creditorGets = (games: TestGame[]) => {
    expect(games.map((game) => judged(game, 'resign', 1))).toEqual([expect.stringContaining('15000 of seat:1'), null]);
    return games.map((game) => game.seat(2).cash - 13_750);
  };

  it('R14: counts a plot for the greater of its buy-back and its loan', () => {
    const deed = withDeed(33, { unbuilt: { loan: 15_000 } });
    const games = inBoth((version) =>
      owing({ ...version, ...deed })
        .with(seat(1), { deeds: [33] })
        .landOn(16),
    );
    expect(creditorGets(games)).toEqual([0, 15_000]);
  });

  it('R14: counts a car that a house rule lets the bank buy', () => {
    const given = { edition: { ...aGame().board.edition, carPrice: 15_000 }, rules: { carBuyBack: 15_000 } };
    const games = inBoth((version) =>
      owing({ ...version, ...given })
        .with(seat(1), { car: true })
        .landOn(16),
    );
    expect(creditorGets(games)).toEqual([0, 15_000]);
  });

  it('G9: includes a debt that has halted play, which the debtor then owes the bank', () => {
    const games = inBoth((version) =>
      owing(version)
        .with(seat(1), { shares: ['shops-1', 'shops-2'] })
        .landOn(16),
    );
    expect(games.map((game) => judged(game, 'resign', 2))).toEqual([expect.stringContaining('written off'), null]);
    expect(games.map((game) => game.awaiting)).toMatchObject([
      { kind: 'end-turn' },
      { kind: 'raise-money', creditor: 'bank', debt: 15_000 },
    ]);
  });
});

describe('a sale', () => {
  const escapes = { code: 'sale-escapes-debt', rule: 'R5' };

  it('R5: cannot shed a loan that is more than the plot is worth', () => {
    const burnt = (version: Given) =>
      aGame({ ...version, ...aTip({ type: 'lose-building' }) })
        .with(seat(1), { built: [33], mortgaged: [33] })
        .draw('tip');
    const games = inBoth(burnt);
    expect(games.map((game) => game.refusal(say.sellPlot(33)))).toEqual([null, escapes]);
    expect(judged(games[0]!, say.sellPlot(33))).toContain('writes off 5000');
  });

  it('R5: is allowed if it repays the loan, also of a plot that has no price', () => {
    const { edition } = aGame().board;
    const deeds = edition.deeds.map((deed) => (deed.square === 3 ? { ...deed, price: undefined } : deed));
    const game = aGame({ edition: { ...edition, deeds } }).with(seat(1), { deeds: [3], mortgaged: [3] });
    // The buy-back is 1,500 and the loan 1,000.
    expect(game.play(say.sellPlot(3)).seat(1).cash).toBe(13_750 + 500);
  });

  it('R5: cannot throw away the loan that an open debt needs', () => {
    const deed = withDeed(33, { unbuilt: { loan: 15_000, buyBack: 1_000 } });
    const owing = (version: Given, cash: number) =>
      aGame({ ...version, ...deed })
        .with(seat(1), { cash, deeds: [33] })
        .with(seat(2), { built: [16] })
        .landOn(16);
    expect(inBoth((version) => owing(version, 13_999).refusal(say.sellPlot(33)))).toEqual([null, escapes]);
    expect(owing({}, 14_000).play(say.sellPlot(33)).seat(2).cash).toBe(28_750);
  });
});

describe('a debt that is open at the end', () => {
  const owing = (version: Given) =>
    aGame({ ...version, end: { minutes: 1 }, squares: { 40: [pay(20_000)] } })
      .with(seat(1), { cash: 0, deposit: 500, deeds: [2], shares: ['big'] })
      .landOn(40)
      .after(60);

  it('G7: is first raised as the clock would, so leaving it open gains nothing', () => {
    const games = inBoth(owing);
    expect(games.map((game) => judged(game, 'time-up', 'clock'))).toEqual([
      expect.stringContaining('written off'),
      null,
    ]);
    // Selling the plot loses 500, and the share 30,000.
    expect(games.map((game) => game.seat(1).wealth)).toEqual([102_500 - 20_000, 102_500 - 20_000 - 30_500]);
    expect(games[1]!.events('money-moved', games[1]!.latest).map(({ reason }) => reason)).toEqual(
      'withdrawal mortgage plot-sale share-sale expense'.split(' '),
    );
  });

  it('G7: is raised when the banker finishes too, and an undo opens it again', () => {
    const game = aGame({ chance: 'table' })
      .with(seat(1), { cash: 0, deeds: [16] })
      .with(seat(2), { deeds: [2] });
    game.play('roll', say.enterDice(1)).send('finish', 'host');
    expect(game.seat(1)).toMatchObject({ cash: 3_500, mortgaged: [16] });
    expect(game.send('undo', 'host').seat(1)).toMatchObject({ cash: 0, mortgaged: [] });
    expect(game.awaiting).toMatchObject({ kind: 'raise-money', debt: 500 });
  });
});
