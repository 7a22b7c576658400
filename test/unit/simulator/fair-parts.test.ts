import { RULES_VERSION, type GameState } from '../../../src/domain/index.js';
import { unfairness } from '../../../src/simulator/fairness.js';
import { seat, type TestGame } from '../../support/a-game.js';
import { aSyndicate, formSyndicate, lap, onLastLap, withALeader } from '../domain/rules/phrases.js';

const verdict = (game: TestGame, before: GameState, after = game.state) =>
  unfairness(game.board, before, game.latest, after, RULES_VERSION);

describe('what may pass between members', () => {
  it('is a part that moves in step with the director, and not at once', () => {
    // Seat 2 puts in far more, and the director goes 1 square of 106.
    const game = formSyndicate(withALeader().with(seat(2), { cash: 200_000 }));
    const before = game.state;
    const syndicate = game.roll(1).state.syndicate!;
    expect(verdict(game, before)).toBeNull();
    const evenAtOnce = { ...game.state, syndicate: { ...syndicate, putIn: {} } };
    expect(verdict(game, before, evenAtOnce)).toMatch(
      /^the gap between the parts of seats 1 and 2 goes from \d+ to 0,/,
    );
  });

  it('is a shortfall that a member pays in the same command', () => {
    // The pool lacks 1,500 of seat 2's credit, so the director pays 750 out of the salary.
    const game = lap(onLastLap(aSyndicate())).with('syndicate', { cash: 1_000 });
    const before = { ...game.state, syndicate: { ...game.state.syndicate!, credits: { 'seat:2': 2_500 } } };
    game.state = before;
    expect(game.play('end-turn').each('cash')).toEqual([250, 1_750, 13_750]);
    expect(verdict(game, before)).toBeNull();
  });
});
