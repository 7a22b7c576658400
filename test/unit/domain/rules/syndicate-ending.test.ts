import { seat } from '../../../support/a-game.js';
import * as say from './phrases.js';
import { aSyndicate, aTip, everyPlayer, formSyndicate, mortgage, pay, sellPlot, withALeader } from './phrases.js';
import { inDebt, lap, onLastLap, VERSION_1, woundUp } from './phrases.js';

describe("the director's second lap", () => {
  it('S6: ends the syndicate as that turn ends', () => {
    const game = lap(onLastLap());
    expect(game.state.syndicate).toMatchObject({ members: [1, 2], director: 1, laps: 2 });
    expect(game.play('end-turn').state).toMatchObject({ syndicate: null, awaiting: { kind: 'roll', seat: 2 } });
  });

  it("S6: is counted from the founding, and no other member's laps count", () => {
    const game = formSyndicate(withALeader().with(seat(1), { laps: 5 })).idle();
    expect(woundUp(woundUp(game).idle(2)).state.syndicate?.laps).toBe(0);
  });

  it("S6: made out of turn ends the syndicate with the director's next turn", () => {
    const game = onLastLap(aSyndicate({ news: { home: { effects: [everyPlayer({ type: 'move-to', square: 1 })] } } }));
    game.idle().with(seat(1), { lapEarned: true }).draw('home').play('end-turn').idle();
    expect(game.state).toMatchObject({ syndicate: { laps: 2 }, turnSeat: 1 });
    expect(game.idle().state.syndicate).toBeNull();
  });

  it('S6: shares the cash equally, and only then pays the salary', () => {
    expect(woundUp(onLastLap()).each('cash')).toEqual([14_250, 13_250, 13_750]);
  });

  it('S6: sells its shares and plots at buy-back and its bonds at their price, and shares the deposit too', () => {
    const having = {
      cash: 0,
      deposit: 400,
      shares: ['shops-1', 'shops-bonus'],
      bonds: [1],
      built: [2],
      mortgaged: [16],
    };
    const game = woundUp(onLastLap().with('syndicate', having));
    // 400 + 8,000 + 100 + 3,500 + 2,000 = 14,000
    expect(game.each('cash')).toEqual([8_000, 7_000, 13_750]);
    expect(game.holdings('syndicate')).toMatchObject({ cash: 0, deposit: 0, shares: [], bonds: [], deeds: [] });
  });

  it("S6: sells its building on a member's plot for the built less the unbuilt buy-back", () => {
    const game = onLastLap()
      .with(seat(2), { deeds: [16], built: [2] })
      .with(seat(1), { square: 12 });
    woundUp(game.play(say.build(16)));
    expect(game.seat(2)).toMatchObject({ deeds: [2, 16], built: [2], cash: (26_500 - 10_000 + 7_000) / 2 });
  });

  it.each([
    [20_000, 4_500],
    [4_000, 0],
  ])('S6: in version 1 pays its notes from %i as far as the money goes, and leaves earlier notes', (deposit, part) => {
    const game = onLastLap(formSyndicate(withALeader(VERSION_1).with(seat(2), { note: 11_000 })));
    game.landOn(50).play('take-note', 'end-turn').idle(2).with('syndicate', { cash: 0, deposit });
    expect(woundUp(game).each('cash')).toEqual([part + 1_000, part, 13_750]);
    expect(game.each('note')).toEqual([0, 11_000, 0]);
  });

  it('S6: gives odd kroner one each in seat order', () => {
    const game = onLastLap(formSyndicate(withALeader({ players: 4, firstSeat: 3 }), 3));
    expect(woundUp(game.with('syndicate', { cash: 32 })).each('cash')).toEqual([11, 11, 2_010, 13_750]);
  });

  it("S6: puts the members' pieces on 1, with no landing and no lap, and frees a member in jail", () => {
    const game = onLastLap().with(seat(2), { square: 23, jailTurns: 3, laps: 1, lapEarned: true });
    expect(woundUp(game).each('square')).toEqual([1, 1, 28]);
    expect(game.seat(2)).toMatchObject({ jailTurns: 0, laps: 1, lapEarned: false });
    expect(game.events('card-drawn', game.latest)).toEqual([]);
  });

  it('S6: in the last turn of the game winds up before the standings are made', () => {
    const game = formSyndicate(withALeader({ end: { rounds: 2 }, firstSeat: 2 })).idle(2);
    woundUp(onLastLap(game).with('syndicate', { shares: ['shops-1'] }));
    expect(game.state.ending?.standings?.map(({ wealth }) => wealth)).toEqual([18_250, 17_250, 113_750]);
  });
});

describe('a syndicate in debt', () => {
  const hasMeans = { code: 'syndicate-has-means', rule: 'S7' };

  it("S7: cannot touch a member's plot or the salary except to raise money", () => {
    const game = aSyndicate()
      .with('syndicate', { cash: 0 })
      .with(seat(1), { deeds: [2] });
    expect([game.refusal(sellPlot(2)), game.refusal(mortgage(2))]).toEqual([hasMeans, hasMeans]);
    expect(game.refusal('use-salary')).toMatchObject({ code: 'wrong-moment', rule: 'S7' });
  });

  it("S7: must use up its own things before a member's plot or the salary", () => {
    const game = inDebt({ cash: 2_000, shares: ['shops-1'] });
    expect([game.refusal(mortgage(21)), game.refusal('use-salary')]).toEqual([hasMeans, hasMeans]);
    game.play(say.sellShare('shops-1'), mortgage(21), 'use-salary');
    expect(game.state.balances).toMatchObject({ salary: 0, 'syndicate:cash': 0, 'seat:3:cash': 28_750 });
    expect(game.seat(2)).toMatchObject({ mortgaged: [21], out: false });
  });

  it('S7: in the bank must withdraw its deposit first', () => {
    const game = inDebt({ cash: 9_000, deposit: 500 }, 40);
    expect(game.refusal(sellPlot(21))).toEqual(hasMeans);
    expect(game.play(say.withdraw(500), sellPlot(21)).holdings('syndicate').cash).toBe(500);
  });

  it('S7: outside the bank has its own things and its deposit taken first', () => {
    const game = inDebt({ cash: 0, deposit: 2_000, shares: ['shops-1'] });
    expect(game.holdings('syndicate')).toMatchObject({ cash: 10_000, deposit: 0, shares: [] });
    expect(game.actions(1)).toEqual(['mortgage', 'sell-plot', 'use-salary', 'resign']);
  });

  it("S7: is saved by its deposit with the members' plots untouched", () => {
    const game = inDebt({ cash: 0, deposit: 16_000 });
    expect(game.holdings('syndicate').deposit).toBe(1_000);
    expect(game.seat(2)).toMatchObject({ deeds: [21], mortgaged: [] });
  });

  it('S7: turns to the members where a house rule bars the deposit', () => {
    const game = inDebt({ cash: 14_000, deposit: 16_000 }, 16, { rules: { depositForDebt: 'never' } });
    expect(game.play('use-salary').holdings('syndicate')).toMatchObject({ cash: 0, deposit: 16_000 });
  });

  it('S7: leaves the director no salary that has been used', () => {
    const game = inDebt({ cash: 14_000 }).play('use-salary', 'end-turn').idle(2);
    expect(woundUp(onLastLap(game)).seat(1).cash).toBe(0);
  });

  it('S7: that cannot pay ends, and all its members go out together', () => {
    const game = inDebt({ cash: 7_999 });
    expect(game.seat(3).cash).toBe(13_750 + 7_999 + 6_000 + 1_000);
    expect(game.each('rank')).toEqual([2, 2, 1]);
    expect(game.state).toMatchObject({ syndicate: null, ending: { reason: 'last-player' } });
    expect(game.seat(2)).toMatchObject({ out: true, deeds: [] });
  });

  it('S7: that goes under lets the outsiders finish the card and play on', () => {
    const game = withALeader({ players: 4, ...aTip(everyPlayer(pay(1_000))) });
    game.play(say.propose('vote'), 'join-syndicate', 'pass', say.vote(1), say.vote(1));
    expect(game.with('syndicate', { cash: 0 }).draw('tip').play('use-salary').each('out')).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(game.each('cash')).toEqual([0, 0, 12_750, 12_750]);
    expect(game.awaiting).toMatchObject({ kind: 'roll', seat: 3 });
  });

  it('S7: that goes under with no outsider left ends the game with a shared first rank', () => {
    const game = aSyndicate(aTip(pay(99_000)))
      .send('resign', 3)
      .draw('tip');
    expect(game.state.status).toBe('finished');
    expect(game.each('rank')).toEqual([1, 1, 3]);
  });
});

describe('a standing syndicate', () => {
  it('S8: is the only one of its game', () => {
    const game = woundUp(onLastLap());
    expect(game.refusal(say.propose('lot'))).toEqual({ code: 'no-more-syndicates', rule: 'S8', max: 1 });
  });

  it('S8: allows no second at the same time', () => {
    const game = withALeader({ players: 5, rules: { syndicates: 2 } });
    game.play(say.propose('vote'), 'join-syndicate', 'pass', 'pass', say.vote(1), say.vote(1)).idle(2);
    expect(game.refusal(say.propose('lot'), 3)).toEqual({ code: 'syndicate-stands', rule: 'S8' });
  });

  it('S8: gives each member their own plots and debts and an equal part', () => {
    const game = aSyndicate().with('syndicate', { cash: 1_001, shares: ['shops-1'], deeds: [2] });
    game.with(seat(2), { built: [16], mortgaged: [16], note: 11_000 });
    // The director has yet to earn the salary.
    expect(game.each('wealth').slice(0, 2)).toEqual([7_000, 7_000 + 18_000 - 9_000 - 11_000]);
  });

  it('S8: in version 1 shares an unpaid debt when the time is up', () => {
    const game = inDebt({ cash: 9_000 }, 16, { ...VERSION_1, end: { minutes: 1 } })
      .after(60)
      .tick();
    expect(game.each('wealth').slice(0, 2)).toEqual([-3_000 + 1_000, -3_000 + 8_000]);
  });
});
