import { botCommand } from '../../../src/bots/index.js';
import { roundsLeft } from '../../../src/bots/outlook.js';
import { standard } from '../../../src/domain/edition/standard/index.js';
import { Board, BOTS, type BotKind } from '../../../src/domain/index.js';
import { playGame } from '../../../src/simulator/play-game.js';
import { aGame, seat, type Given, type TestGame } from '../../support/a-game.js';

const given = (more: Given = {}) => aGame({ edition: standard, end: { rounds: 120 }, ...more });
const moveOf = (kind: BotKind, game: TestGame) =>
  botCommand(kind, game.state, game.board, game.awaiting!.seat, () => 0);

describe('the investor and the cautious bot', () => {
  it('differ on a car that takes most of the starting cash', () => {
    expect([moveOf('investor', given()), moveOf('cautious', given())]).toEqual([{ type: 'buy-car' }, { type: 'roll' }]);
  });

  it('differ on a note', () => {
    const game = given().landOn(50);
    expect([moveOf('investor', game), moveOf('cautious', game)]).toEqual([{ type: 'take-note' }, { type: 'pass' }]);
  });

  it('buy no car that cannot pay for itself before the end', () => {
    expect(moveOf('investor', given({ end: { rounds: 10 } }))).toEqual({ type: 'roll' });
  });

  it('judge the rounds that are left by the pace of a timed game', () => {
    const game = given({ end: { minutes: 30 }, turnSeconds: null })
      .after(600)
      .idle(12);
    expect([game.state.round, roundsLeft(game.state)]).toEqual([5, 10]);
  });

  it('pick the bond with the best odds', () => {
    expect(moveOf('investor', given().landOn(53))).toEqual({ type: 'buy-bond', number: 6 });
  });

  it('take from the deposit just what a building lacks', () => {
    const game = given()
      .with(seat(1), { cash: 1_000, deposit: 50_000, deeds: [16] })
      .landOn(48);
    expect(moveOf('investor', game)).toEqual({ type: 'withdraw', amount: 7_000 });
    expect(moveOf('investor', game.play(moveOf('investor', game)))).toEqual({ type: 'build', square: 16 });
  });

  it('mortgage before they sell at a loss', () => {
    const game = given()
      .with(seat(1), { cash: 0, deeds: [16], shares: ['market-stores'] })
      .with(seat(2), { deeds: [21] });
    expect(moveOf('cautious', game.landOn(21))).toEqual({ type: 'mortgage', square: 16 });
  });

  it('demand a sale when they may', () => {
    const game = given()
      .with(seat(1), { deeds: [33], shares: ['industry-holding'] })
      .with(seat(2), { built: [35] });
    expect(moveOf('investor', game)).toEqual({ type: 'demand-sale', group: 'industry' });
  });

  it('join a syndicate only as an investor who is far behind', () => {
    const game = given().with(seat(3), { shares: ['industry-holding'] });
    game.play(moveOf('investor', game));
    expect(game.awaiting).toMatchObject({ kind: 'syndicate-offer', seat: 2 });
    expect([moveOf('investor', game), moveOf('cautious', game)]).toEqual([
      { type: 'join-syndicate' },
      { type: 'pass' },
    ]);
    expect(moveOf('investor', game.with(seat(2), { cash: 90_000 }))).toEqual({ type: 'pass' });
  });
});

describe.each(BOTS)('the %s bot', (kind) => {
  it('directs a syndicate: votes, and deals for a member', () => {
    const game = given().with(seat(3), { shares: ['industry-holding'] });
    game.play({ type: 'propose-syndicate', election: 'vote' }, 'join-syndicate');
    expect(moveOf(kind, game).type).toBe('vote');
    game.play({ type: 'vote', candidate: 2 }, { type: 'vote', candidate: 2 });
    game.landOn(28).play('end-turn').idle(2);
    expect(game.awaiting).toMatchObject({ kind: 'direct', seat: 2, piece: 1 });
    expect(game.refusal(moveOf(kind, game))).toBeNull();
  });

  it('answers only its own questions, and enters no dice', () => {
    const game = given({ chance: 'table' });
    expect(() => botCommand(kind, game.state, game.board, 2, () => 0)).toThrow('Seat 2 has nothing to decide');
    expect(() => moveOf(kind, game.play('roll'))).toThrow('Seat 1 has nothing to decide');
  });

  it('never resigns, and keeps its turns short, also when rich', () => {
    const table = { seed: 1, board: new Board(standard), players: [kind, kind, kind], rounds: 60 };
    const { events } = playGame({ ...table, rules: { startingCash: 200_000 } });
    expect(events.map(({ data }) => data.command?.type)).not.toContain('resign');
    const dealings = events.map((event) => (event.type === 'command-completed' ? event.data.tally.dealings : 0));
    expect(Math.max(...dealings)).toBeLessThanOrEqual(12);
  });
});
