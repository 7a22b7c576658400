import { seat, type Given, type Having, type TestGame } from '../../../support/a-game.js';
import { testEdition } from '../../../support/test-edition.js';
import * as say from './phrases.js';
import { aTip, onLastLap, pay, woundUp } from './phrases.js';

describe('a member who resigns', () => {
  const { aSyndicate, inDebt } = say;

  it('S8: changes nobody else’s wealth, and the syndicate goes on with one member', () => {
    const game = aSyndicate().with('syndicate', { shares: ['shops-1'] });
    expect(game.send('resign', 2).each('wealth')).toEqual([13_750 + 5_000, 0, 113_750]);
    expect(game.state).toMatchObject({
      syndicate: { members: [1], resigned: [2] },
      awaiting: { kind: 'roll', seat: 1 },
    });
  });

  it('S8: leaves a part that the bank gets at winding-up', () => {
    const game = woundUp(
      onLastLap(
        aSyndicate()
          .with('syndicate', { shares: ['shops-1'] })
          .send('resign', 2),
      ),
    );
    expect(game.events('money-moved')).toContainEqual(
      expect.objectContaining({ to: 'bank', amount: 17_250, rule: 'S8' }),
    );
    expect(game.each('cash')).toEqual([17_250 + 1_000, 0, 13_750]);
  });

  it('S8: is followed as director by the next member in turn, with the laps and the salary', () => {
    const table = say.withALeader({ players: 4, firstSeat: 2, rulesVersion: 2 });
    const game = onLastLap(say.formSyndicate(table, 2)).send('resign', 2);
    expect(game.state.syndicate).toMatchObject({ members: [1, 3], director: 3, laps: 1 });
    // 3 × 13,750 less the salary of 2,000 is 39,250, in three parts.
    expect(game.each('wealth').slice(0, 3)).toEqual([13_083, 0, 13_083 + 2_000]);
    expect(woundUp(game).each('cash').slice(0, 3)).toEqual([13_084, 0, 13_083 + 2_000]);
  });

  it('S8: leaves a member who is waiting for the director to roll as director', () => {
    expect(aSyndicate().idle().send('resign', 1).awaiting).toMatchObject({ kind: 'roll', seat: 2 });
  });

  it('S8: has the bank pay for what the syndicate put into their plots', () => {
    const game = aSyndicate()
      .with(seat(2), { deeds: [16], mortgaged: [21] })
      .with(seat(1), { square: 12 })
      .play(say.build(16), say.redeem(21));
    // The redemption cost 400 more than the loan. Of the director's lead of 500, 95 parts in 106 are yet to be earned.
    expect(game.seat(1).wealth).toBe(14_250 - 200 - 449);
    expect(game.send('resign', 2).seat(1).wealth).toBe(14_250 - 200 - 449);
    expect(game.holdings('syndicate').cash).toBe(26_100);
  });

  it('S8: leaves the syndicate the note that their piece took, and the bank bears their part of a loss', () => {
    const game = aSyndicate().idle().landOn(50).play('take-note', 'end-turn').idle().send('resign', 2);
    // On square 28, 79 parts in 106 of the director's lead of 500 are yet to be earned.
    expect(game.seat(1).wealth).toBe((36_500 - 11_000) / 2 - 373 + 1_000);
    // 9,400 against 11,000: the bank bears 800, and the salary pays the other 800.
    expect(woundUp(onLastLap(game).with('syndicate', { cash: 9_400 })).each('cash')).toEqual([200, 0, 13_750]);
    expect(game.events('note-closed')).toEqual([{ seat: 2, cause: 'repaid' }]);
  });

  it('S8: leaves an open debt to the new director', () => {
    const game = inDebt({ cash: 8_000, shares: ['shops-1'] }).send('resign', 1);
    expect(game.awaiting).toMatchObject({ kind: 'raise-money', seat: 2, debt: 15_000 });
    expect(game.play(say.sellShare('shops-1')).seat(3).cash).toBe(28_750);
  });

  it('S8: leaves behind what an open debt needs of their plots', () => {
    // 15,000 less 9,000 and the salary is 5,000 of the plot's 6,000.
    const game = inDebt({ cash: 9_000 }).send('resign', 2);
    expect(game.awaiting).toMatchObject({ kind: 'raise-money', seat: 1, shortfall: 1_000 });
    expect(game.play('use-salary').each('cash')).toEqual([0, 0, 28_750]);
    expect(game.each('out')).toEqual([false, true, false]);
  });

  it('S8: as the last one leaves it all to the bank, which pays its debts', () => {
    const game = aSyndicate({ players: 4 }).send('resign', 2).send('resign', 3);
    game
      .with('syndicate', { cash: 9_000 })
      .with(seat(1), { deeds: [21] })
      .with(seat(4), { built: [16] });
    expect(game.landOn(16).send('resign', 1).each('cash')).toEqual([0, 0, 0, 28_750]);
    expect(game.state).toMatchObject({ syndicate: null, balances: { salary: 0, 'syndicate:cash': 0 } });
  });
});

describe('a member who resigns in version 1', () => {
  const aSyndicate = (given: Given = {}) => say.aSyndicate({ ...say.VERSION_1, ...given });
  const inDebt = (having: Having, square = 16, given: Given = {}) =>
    say.inDebt(having, square, { ...say.VERSION_1, ...given });

  it('S8: has the syndicate wound up at once, and then goes out', () => {
    const game = aSyndicate()
      .with('syndicate', { shares: ['shops-1'] })
      .idle(2)
      .send('resign', 2);
    expect(game.each('cash')).toEqual([18_250, 0, 13_750]);
    expect(game.each('out')).toEqual([false, true, false]);
    expect(game.state).toMatchObject({ syndicate: null, awaiting: { kind: 'roll', seat: 3 } });
    expect(game.seat(1).square).toBe(1);
  });

  it.each([
    ['direct', (game: TestGame) => game],
    ['roll', (game: TestGame) => game.play('pass')],
    ['note-offer', (game: TestGame) => game.landOn(50)],
    ['end-turn', (game: TestGame) => game.landOn(28)],
  ])("S8: ends another member's turn that waits for %s", (kind, reach) => {
    const game = reach(aSyndicate().idle());
    expect(game.awaiting?.kind).toBe(kind);
    expect(game.send('resign', 1).awaiting).toMatchObject({ kind: 'roll', seat: 3 });
    expect(game.seat(2)).toMatchObject({ cash: 13_250, square: 1, out: false });
  });

  it("S8: lets the members' pending effects lapse, while a bond round finishes for the outsider", () => {
    const game = aSyndicate({ players: 4 }).draw('grand-bond-draw', 3, 4).send('resign', 2);
    expect(game.send(say.buyBond(7), 4).seat(4).cash).toBe(38_650);
    expect(game.awaiting).toMatchObject({ kind: 'roll', seat: 3 });
  });

  it('S8: has an open debt paid first', () => {
    const game = inDebt({ cash: 8_000, shares: ['shops-1'] }).send('resign', 2);
    expect(game.each('cash')).toEqual([500 + 1_000, 0, 28_750]);
  });

  it("S8: has an open debt paid by the salary, and then by the members' plots, if need be", () => {
    expect(inDebt({ cash: 14_200 }).send('resign', 1).seat(2)).toMatchObject({ cash: 100, deeds: [21] });
    const game = inDebt({ cash: 9_000 }).send('resign', 1);
    expect(game.seat(2)).toMatchObject({ cash: 500, deeds: [], out: false });
    expect(game.seat(3).cash).toBe(28_750);
  });

  it('S8: takes nobody else out over a debt that selling a car would have paid', () => {
    const game = aSyndicate({ rules: { carBuyBack: 6_000 } }).with('syndicate', { cash: 8_000 });
    game
      .with(seat(1), { car: true })
      .with(seat(3), { built: [16] })
      .landOn(16)
      .send('resign', 2);
    expect(game.each('out')).toEqual([false, true, false]);
    expect(game.seat(3).cash).toBe(28_750);
  });

  it('S8: takes nobody else out over a debt that a loan would have paid', () => {
    const edition = testEdition();
    edition.deeds = edition.deeds.map((deed) => (deed.square === 14 ? { ...deed, unbuilt: { loan: 3_000 } } : deed));
    const game = inDebt({ cash: 5_000, deeds: [14] }, 16, { edition }).send('resign', 2);
    expect(game.each('out')).toEqual([false, true, false]);
    expect(game.seat(3).cash).toBe(28_750);
  });

  it("S8: lets an outsider's debt to the syndicate lapse", () => {
    const game = aSyndicate()
      .with(seat(1), { built: [16] })
      .idle(2)
      .landOn(16)
      .send('resign', 2);
    expect(game.awaiting).toMatchObject({ kind: 'end-turn', seat: 3 });
    expect(game.seat(3).cash).toBe(13_750);
  });

  it("S8: leaves an outsider's debt to the bank open", () => {
    const game = aSyndicate(aTip(pay(15_000)))
      .idle(2)
      .draw('tip')
      .send('resign', 2);
    expect(game.awaiting).toMatchObject({ kind: 'raise-money', seat: 3, debt: 15_000 });
    expect(game.seat(1).cash).toBe(14_250);
  });
});
