import { aGame, seat } from '../../../support/a-game.js';
import { aTip, buyBond, everyPlayer, pay, propose, underNews, withALeader } from './phrases.js';

describe('wealth', () => {
  it('G7: is cash and deposit, and the price of shares, bonds, plots and buildings, but no car', () => {
    const having = { cash: 1, deposit: 20, shares: ['shops-1'], bonds: [4, 5], deeds: [2], built: [16], car: true };
    expect(aGame().with(seat(1), having).seat(1).wealth).toBe(1 + 20 + 10_000 + 200 + 2_000 + 8_000 + 10_000);
  });

  it('G7: counts printed prices, whatever the news', () => {
    const game = underNews({ sharePrices: 300, plotPrices: 300, buildingPrices: 300 });
    expect(game.with(seat(1), { cash: 0, shares: ['shops-1'], built: [2] }).seat(1).wealth).toBe(15_000);
  });

  it('G7: subtracts a note and mortgage loans', () => {
    const game = aGame().with(seat(1), { note: 11_000, mortgaged: [16] });
    expect(game.seat(1).wealth).toBe(13_750 + 8_000 - 11_000 - 4_000);
  });

  it('G7: ranks the greatest first, and equal wealth shares a rank', () => {
    const game = aGame({ players: 4 }).with(seat(1), { cash: 5 }).with(seat(3), { cash: 20_000 });
    expect(game.each('rank')).toEqual([4, 2, 1, 2]);
  });

  it('G7: ranks those who are out below the rest, the last one out highest', () => {
    const game = aGame({ players: 4 }).with(seat(1), { cash: 0, note: 11_000 });
    expect(game.send('resign', 3).send('resign', 2).each('rank')).toEqual([2, 3, 4, 1]);
  });
});

describe('the end by rounds', () => {
  it('G7: comes when play would pass the seat that began', () => {
    const game = aGame({ firstSeat: 2, end: { rounds: 2 } }).idle(2);
    expect(game.state).toMatchObject({ round: 1, turnSeat: 1 });
    expect(game.idle(3).state).toMatchObject({ status: 'playing', round: 2, turnSeat: 1 });
    expect(game.idle().state).toMatchObject({ status: 'finished', round: 2, ending: { reason: 'rounds' } });
  });

  it('G7: counts rounds from the seat that began even when it is out', () => {
    const game = aGame({ end: { rounds: 2 } }).play('resign');
    expect(game.idle(2).state).toMatchObject({ round: 2, turnSeat: 2 });
    expect(game.idle(2).state.status).toBe('finished');
  });

  it('G7: does not wait for a missed turn to be made up', () => {
    const game = aGame({ end: { rounds: 1 } }).with(seat(3), { missedTurns: 2 });
    expect(game.idle(2).state.ending?.reason).toBe('rounds');
  });

  it('G7: reveals the seed, asks nothing more and refuses all play', () => {
    const game = aGame({ end: { rounds: 1 } }).idle(2);
    expect(game.state.seed).toBeNull();
    expect(game.idle().state).toMatchObject({ seed: 'seed', awaiting: null });
    expect(game.refusal('roll', 1)).toEqual({ code: 'game-over', status: 'finished' });
    expect(game.actions(1)).toEqual([]);
  });

  it('G7: has no time limit unless minutes are given too', () => {
    expect(aGame({ end: { rounds: 5 } }).state.endsAt).toBeNull();
    const both = { end: { rounds: 1, minutes: 1 } };
    expect(aGame(both).after(60).tick().state.ending?.reason).toBe('minutes');
    expect(aGame(both).after(59).idle(3).state.ending?.reason).toBe('rounds');
  });
});

describe('the end by minutes', () => {
  const end = { minutes: 1 };

  it('G7: comes at once, and in version 2 an open offer lapses', () => {
    const game = aGame({ end, rulesVersion: 2 }).landOn(52).after(60);
    expect(game.refusal(buyBond(1))).toEqual({ code: 'time-is-up', rule: 'G7' });
    expect(game.tick().state).toMatchObject({ status: 'finished', awaiting: null, steps: [] });
    expect(game.events('bonds-drawn')).toEqual([]);
  });

  it('G7: in version 1 counts an unpaid debt against the debtor and for the creditor, but only at the end', () => {
    const game = aGame({ end, rulesVersion: 1 })
      .with(seat(1), { cash: 0, deeds: [16] })
      .with(seat(2), { built: [2] });
    expect(game.roll(1).each('wealth')).toEqual([8_000, 18_750, 13_750]);
    expect(game.after(60).tick().each('wealth')).toEqual([4_000, 22_750, 13_750]);
  });

  it('G7: in version 1 counts a note that is due only once', () => {
    const game = aGame({ end, rulesVersion: 1 }).with(seat(1), { cash: 6_000, deeds: [16], note: 11_000 });
    expect(game.landOn(50).after(60).tick().seat(1).wealth).toBe(3_000);
  });

  it('G7: in version 2 leaves out what later players would have owed, and puts the card back', () => {
    const game = aGame({ end, rulesVersion: 2, ...aTip(everyPlayer(pay(1_000))) }).with(seat(1), {
      cash: 0,
      deeds: [16],
    });
    expect(game.draw('tip').after(60).tick().each('wealth')).toEqual([7_000, 13_750, 13_750]);
    expect(game.state.decks.tips.used).toEqual(['tip']);
  });

  it('G7: cancels a syndicate that is being formed', () => {
    const game = withALeader({ end }).play(propose('vote')).after(60).tick();
    expect(game.state).toMatchObject({ proposal: null, syndicate: null });
  });
});

describe('the end by bankruptcy', () => {
  it('G7: comes once the estate is settled and one player is left', () => {
    const game = aGame({ players: 2 })
      .with(seat(1), { cash: 300 })
      .with(seat(2), { deeds: [2] });
    expect(game.roll(1).state.ending?.reason).toBe('last-player');
    expect(game.seat(2)).toMatchObject({ rank: 1, cash: 14_050 });
  });

  it('G7: lets what was pending lapse', () => {
    const game = aGame({ players: 2, ...aTip(everyPlayer(pay(20_000))) }).draw('tip');
    expect(game.seat(2)).toMatchObject({ out: false, rank: 1, wealth: 13_750 });
  });

  it("G7: lets the last player's open debt lapse", () => {
    const game = aGame({ players: 2, ...aTip(pay(1_000)) }).with(seat(1), { cash: 0, deeds: [16] });
    expect(game.draw('tip').send('resign', 2).seat(1)).toMatchObject({ rank: 1, wealth: 8_000 });
  });
});
