import { aGame, seat } from '../../../support/a-game.js';
import { testEdition } from '../../../support/test-edition.js';
import { aTip, buyBond, everyPlayer, mortgage, pay, propose, receive, vote, withALeader } from './phrases.js';

describe('an effect on several players', () => {
  it('G8: is resolved for one player at a time, each completely, from the one who caused it', () => {
    const game = aGame({ firstSeat: 2, ...aTip(everyPlayer(pay(1_000), receive(7))) });
    game.with(seat(3), { cash: 0, deeds: [16] }).draw('tip');
    expect(game.awaiting).toMatchObject({ kind: 'raise-money', seat: 3 });
    expect(game.each('cash')).toEqual([13_750, 12_757, 0]);
    expect(game.play(mortgage(16)).each('cash')).toEqual([12_757, 12_757, 3_007]);
  });

  it('G8: makes one debt of paying several players', () => {
    const game = aGame(aTip({ type: 'pay-each', sum: 1_000 })).with(seat(1), { cash: 1_500, deeds: [2] });
    expect(game.draw('tip').awaiting).toMatchObject({ kind: 'raise-money', debt: 2_000, shortfall: 500 });
    expect(game.each('cash')).toEqual([1_500, 13_750, 13_750]);
    expect(game.play(mortgage(2)).each('cash')).toEqual([500, 14_750, 14_750]);
  });

  it('G8: gives a player who is moved out of turn the offers, but no dealings', () => {
    const game = aGame(aTip(everyPlayer({ type: 'move-to', square: 50 })))
      .draw('tip')
      .play('pass');
    expect(game.actions(2)).toEqual(['pass', 'take-note', 'resign']);
    expect(game.play('take-note', 'pass').awaiting).toMatchObject({ kind: 'end-turn', seat: 1 });
    expect(game.each('note')).toEqual([0, 11_000, 0]);
  });

  it('G8: skips a missed turn whole', () => {
    const game = aGame().with(seat(2), { missedTurns: 1 }).idle();
    expect(game.awaiting).toMatchObject({ kind: 'roll', seat: 3 });
    expect(game.idle(2).awaiting).toMatchObject({ kind: 'roll', seat: 2 });
  });

  it('G8: counts no missed turn as served in jail', () => {
    const game = aGame().with(seat(2), { missedTurns: 1, square: 23, jailTurns: 2 });
    expect(game.idle().seat(2)).toMatchObject({ missedTurns: 0, jailTurns: 2 });
  });

  it('G8: plays on when everybody misses turns', () => {
    const game = aGame(aTip(everyPlayer({ type: 'miss-turns', turns: 2 }))).draw('tip');
    expect(game.play('end-turn').state).toMatchObject({ round: 3, turnSeat: 2 });
  });

  it('G8: draws nothing from an empty deck', () => {
    const game = aGame({ edition: { ...testEdition(), tips: [] } }).with(seat(1), { laps: 1 });
    expect(game.landOn(4).awaiting?.kind).toBe('end-turn');
    expect(game.events('card-drawn')).toEqual([]);
  });

  it('G8: lets the effects past the 200th of a roll lapse, and counts anew for the next', () => {
    const game = aGame({ squares: { 28: [receive(1), { type: 'move-by', steps: 53 }] } }).landOn(28);
    expect(game.seat(1).cash).toBe(13_850);
    expect(game.events('effects-lapsed')).toEqual([{ count: 2 }]);
    expect(game.play('end-turn').landOn(28).seat(2).cash).toBe(13_850);
  });

  it('G8: puts back a card whose effects lapse', () => {
    const game = aGame(aTip(...Array(201).fill(receive(1)))).draw('tip');
    // The square's draw is the first of the 200.
    expect(game.seat(1).cash).toBe(13_750 + 199);
    expect(game.state.decks.tips.used).toEqual(['tip']);
  });
});

describe('a player who goes out', () => {
  it('G9: loses an open decision, and the turn ends', () => {
    const game = aGame().landOn(50).play('resign');
    expect(game.awaiting).toMatchObject({ kind: 'roll', seat: 2 });
    expect(game.idle(2).awaiting?.seat).toBe(2);
  });

  it('G9: loses an open choice, and the card goes to the bottom', () => {
    const game = aGame(aTip({ type: 'gain-bond' }))
      .draw('tip')
      .play('resign');
    expect(game.state).toMatchObject({ turnSeat: 2, decks: { tips: { used: ['tip'] } } });
    expect(game.seat(1).bonds).toEqual([]);
  });

  it('G9: loses the remaining effects', () => {
    const game = aGame(aTip(pay(20_000), receive(50_000), { type: 'collect-from-each', sum: 10 })).draw('tip');
    expect(game.each('cash')).toEqual([0, 13_750, 13_750]);
  });

  it('G9: in version 1 is owed nothing more', () => {
    const game = aGame({ rulesVersion: 1 })
      .with(seat(1), { cash: 100, deeds: [16] })
      .with(seat(2), { deeds: [2] });
    expect(game.roll(1).send('resign', 2).awaiting).toMatchObject({ kind: 'end-turn', seat: 1 });
    expect(game.seat(1).cash).toBe(100);
  });

  it('G9: in version 1 leaves the rest of a debt owing to the other creditors', () => {
    const game = aGame({ rulesVersion: 1, ...aTip({ type: 'pay-each', sum: 1_000 }) }).with(seat(1), {
      cash: 1_500,
      deeds: [2],
    });
    expect(game.draw('tip').send('resign', 2).each('cash')).toEqual([500, 0, 14_750]);
  });

  it('G9: collects nothing from the players who were yet to pay', () => {
    const game = aGame(aTip({ type: 'collect-from-each', sum: 1_000 })).with(seat(2), { cash: 0, deeds: [2] });
    // Seat 2's debt had arisen, and goes to the bank.
    expect(game.draw('tip').send('resign', 1).play({ type: 'mortgage', square: 2 }).each('cash')).toEqual([
      0, 0, 13_750,
    ]);
    expect(game.awaiting).toMatchObject({ kind: 'roll', seat: 2 });
  });

  it('G9: puts kept tips at the bottom', () => {
    const game = aGame(aTip({ type: 'building-permit' }))
      .draw('tip')
      .play('resign');
    expect(game.state.decks.tips.used).toEqual(['tip']);
    expect(game.seat(1).keptTips).toEqual([]);
  });

  it('G9: lets a card finish for the others before the turn ends', () => {
    const game = aGame(aTip(pay(20_000), everyPlayer(receive(5)))).draw('tip');
    expect(game.each('cash')).toEqual([0, 13_755, 13_755]);
    expect(game.awaiting).toMatchObject({ kind: 'roll', seat: 2 });
  });

  it('G9: lets a bond round finish for the others', () => {
    const game = aGame().draw('grand-bond-draw').play('resign', buyBond(7)).dice(3, 4).play('pass');
    expect(game.each('cash')).toEqual([0, 38_650, 13_750]);
    expect(game.awaiting).toMatchObject({ kind: 'roll', seat: 2 });
  });

  it('G9: lets the small draw take place', () => {
    const game = aGame()
      .with(seat(3), { bonds: [7] })
      .landOn(52)
      .dice(3, 4)
      .play('resign');
    expect(game.seat(3).cash).toBe(23_750);
  });

  it("G9: is not asked in a bond round, and another's turn goes on", () => {
    const game = aGame().draw('grand-bond-draw').send('resign', 2).play('pass');
    expect(game.awaiting).toMatchObject({ kind: 'bond-offer', seat: 3 });
    expect(game.dice(1, 2).play('pass').awaiting).toMatchObject({ kind: 'end-turn', seat: 1 });
  });

  it.each([
    ['the proposer', 1, 2],
    ['the one who is asked', 2, 1],
    ['one who is yet to be asked', 3, 1],
    ['the leader', 4, 1],
  ])('G9: cancels a syndicate that is being formed, as %s', (_who, resigner, next) => {
    const game = withALeader({ players: 4 }).play(propose('vote')).send('resign', resigner);
    expect(game.state).toMatchObject({ proposal: null, syndicate: null, awaiting: { kind: 'roll', seat: next } });
  });

  it('G9: cancels a vote', () => {
    const game = withALeader({ players: 4 }).play(propose('vote'), 'join-syndicate', 'join-syndicate', vote(1));
    expect(game.send('resign', 3).state).toMatchObject({ proposal: null, awaiting: { kind: 'roll', seat: 1 } });
    expect(game.each('cash')).toEqual([13_750, 13_750, 0, 13_750]);
  });

  it('G9: cancels a lot between two throws', () => {
    const game = withALeader({ players: 4, chance: 'table' }).play(propose('lot'), 'join-syndicate', 'pass');
    game.play({ type: 'enter-dice', dice: [6] }, 'resign');
    expect(game.state).toMatchObject({ proposal: null, syndicate: null, awaiting: { kind: 'roll', seat: 1 } });
  });
});
