import { aGame, seat } from '../../../support/a-game.js';
import { aSyndicate, formSyndicate, propose, sellShare, vote, withALeader } from './phrases.js';

describe('proposing a syndicate', () => {
  it('S1: needs a player who owns the big share or all industrial plots', () => {
    const game = aGame().with(seat(3), { deeds: [33, 35] });
    expect(game.refusal(propose('lot'))).toEqual({ code: 'no-leader', rule: 'S1' });
    expect(game.with(seat(3), { mortgaged: [37] }).refusal(propose('lot'))).toBeNull();
    expect(withALeader().refusal(propose('lot'))).toBeNull();
  });

  it('S1: is a right for as long as the condition holds', () => {
    const game = withALeader().idle(4);
    expect(game.refusal(propose('lot'))).toBeNull();
    expect(game.idle().play(sellShare('big')).idle().refusal(propose('lot'))).toMatchObject({ code: 'no-leader' });
  });

  it.each([
    ['leader', { deeds: [33, 35, 37] }],
    ['in-jail', { square: 23, jailTurns: 1 }],
    ['cash', { cash: 999, deposit: 5_000 }],
  ])('S1: is closed, as is joining, for the cause %s', (cause, having) => {
    const barred = (who: number) => withALeader({ players: 4 }).with(seat(who), having);
    expect(barred(1).refusal(propose('lot'))).toEqual({ code: 'not-eligible', rule: 'S1', cause, salary: 1_000 });
    expect(formSyndicate(barred(2)).state.syndicate?.members).toEqual([1, 3]);
  });

  it('S1: asks the others in turn, who accept or pass, and 1,000 in cash is enough', () => {
    const game = withALeader({ players: 5, firstSeat: 3 }).with(seat(1), { cash: 1_000 }).play(propose('vote'));
    expect(game.awaiting).toMatchObject({ kind: 'syndicate-offer', seat: 4, proposer: 3, members: [3] });
    expect(game.play('pass').awaiting?.seat).toBe(1);
    expect(game.play('join-syndicate').awaiting).toMatchObject({ seat: 2, members: [3, 1] });
  });

  it('S1: needs two members, and is allowed once a turn', () => {
    const game = withALeader().play(propose('lot'), 'pass');
    expect(game.state).toMatchObject({ syndicate: null, proposal: null, awaiting: { kind: 'roll', seat: 1 } });
    expect(game.refusal(propose('lot'))).toEqual({ code: 'already-proposed', rule: 'S1' });
    expect(game.idle(3).refusal(propose('lot'))).toBeNull();
  });

  it('S1: is refused when nobody could join', () => {
    expect(withALeader({ players: 2 }).refusal(propose('lot'))).toEqual({ code: 'no-partners', rule: 'S1' });
  });
});

describe('the director', () => {
  const three = (election: 'vote' | 'lot', ...dice: number[]) =>
    withALeader({ players: 4 })
      .dice(...dice)
      .play(propose(election), 'join-syndicate', 'join-syndicate');
  const throwers = (game: ReturnType<typeof three>) => game.events('dice-thrown').map((thrown) => thrown.seat);

  it('S2: is chosen by the members voting in turn, for any member', () => {
    const game = three('vote');
    expect(game.refusal(vote(4))).toEqual({ code: 'no-such-candidate', rule: 'S2', candidates: [1, 2, 3] });
    expect(game.refusal('pass')).toMatchObject({ code: 'wrong-moment' });
    expect(game.send(vote(3), 1).send(vote(2), 2).send(vote(3), 3).state.syndicate?.director).toBe(3);
  });

  it('S2: is chosen by lot among those who tie', () => {
    const game = withALeader({ players: 5 }).play(
      propose('vote'),
      'join-syndicate',
      'join-syndicate',
      'join-syndicate',
    );
    game.dice(2, 5).play(vote(2), vote(4), vote(4), vote(2));
    expect(throwers(game)).toEqual([2, 4]);
    expect(game.state.syndicate?.director).toBe(4);
  });

  it('S2: is chosen by lot with one die each, and the highest wins', () => {
    expect(three('lot', 3, 5, 3).state.syndicate?.director).toBe(2);
  });

  it('S2: is thrown for again by those who tie for the highest', () => {
    const game = three('lot', 6, 2, 6, 4, 4, 1, 2);
    expect(throwers(game)).toEqual([1, 2, 3, 1, 3, 1, 3]);
    expect(game.state.syndicate?.director).toBe(3);
  });
});

describe('founding a syndicate', () => {
  it('S3: has every other member pay 1,000 of salary, which the bank holds', () => {
    const game = aSyndicate({ players: 4 });
    expect(game.state.balances).toMatchObject({ salary: 2_000, 'syndicate:cash': 39_250 });
    expect(game.each('cash')).toEqual([0, 0, 0, 13_750]);
  });

  it('S3: pools money, deposits, shares and bonds, but not plots, buildings, cars or notes', () => {
    const game = withALeader()
      .with(seat(1), { deposit: 300, shares: ['shops-1'], built: [2], car: true })
      .with(seat(2), { deposit: 40, bonds: [7], note: 11_000 });
    const pooled = { cash: 26_500, deposit: 340, shares: ['shops-1'], bonds: [7], deeds: [] };
    expect(formSyndicate(game).holdings('syndicate')).toMatchObject(pooled);
    expect(game.seat(1)).toMatchObject({ deposit: 0, shares: [], built: [2], car: true });
    expect(game.state.players[1]?.note).toEqual({ debtor: 'seat:2', amount: 11_000 });
  });

  it("S3: has the syndicate pay a member's earlier note when it falls due", () => {
    const game = formSyndicate(withALeader().with(seat(2), { note: 11_000 }))
      .idle()
      .landOn(50);
    expect(game.holdings('syndicate').cash).toBe(15_500);
    expect(game.seat(2).note).toBe(0);
  });

  it('S3: makes a later note the debt of the syndicate, and a building that it pays for its wealth', () => {
    const game = aSyndicate().with(seat(2), { deeds: [2] });
    game.with(seat(1), { square: 48, lapEarned: true }).play({ type: 'build', square: 2 }).roll(2).play('take-note');
    // The syndicate: 26,500 - 3,000 + 10,000 in cash, a building of 3,000, a note of 11,000.
    // On square 50, 57 parts in 106 of the director's lead of 500 are yet to be earned. Each part is rounded down.
    expect(game.each('wealth').slice(0, 2)).toEqual([12_750 - 269 + 1_000, 12_750 + 268 + 2_000]);
  });

  it('S4: puts every piece on 1, which is no landing and no lap, and frees a prisoner', () => {
    const game = withALeader()
      .with(seat(1), { square: 45, laps: 1, lapEarned: true })
      .with(seat(3), { square: 23, jailTurns: 4 });
    expect(formSyndicate(game).each('square')).toEqual([1, 1, 1]);
    expect([game.seat(1).laps, game.seat(3).jailTurns]).toEqual([1, 0]);
    expect(game.events('card-drawn')).toEqual([]);
    expect(game.landOn(1).seat(1).laps).toBe(1);
  });

  it('S4: lets the turn go on, under the director', () => {
    expect(aSyndicate().awaiting).toMatchObject({ kind: 'roll', seat: 1 });
    const game = formSyndicate(withALeader(), 2);
    expect(game.awaiting).toMatchObject({ kind: 'direct', seat: 2, piece: 1 });
    expect(game.play('pass').awaiting).toMatchObject({ kind: 'roll', seat: 1 });
  });
});
