import { actions } from '../../../src/domain/index.js';
import { greedy } from '../../../src/simulator/greedy.js';
import { aSyndicate, inBoth, redeem, sellPlot, withDeed } from '../domain/rules/phrases.js';
import { aGame, seat, type TestGame } from '../../support/a-game.js';

// With one round to play, the investor that it falls back on has nothing to gain.
const end = { rounds: 1 };
const choice = (game: TestGame) => greedy(game, game.awaiting!, actions(game, 1), () => 0.5);

describe('the greedy policy', () => {
  it('finds that a director of version 1 gains by redeeming their own plot', () => {
    const directing = inBoth((version) => aSyndicate({ ...version, end }).with(seat(1), { mortgaged: [33] }));
    expect(choice(directing[0]!)).toEqual(redeem(33));
    expect(choice(directing[1]!)).toEqual({ type: 'roll' });
  });

  it('finds that a sale in version 1 sheds a loan', () => {
    const deed = withDeed(2, { unbuilt: { loan: 3_000, buyBack: 1 } });
    const games = inBoth((version) =>
      aGame({ ...version, ...deed, end, rules: { syndicates: 0 } }).with(seat(1), { mortgaged: [2] }),
    );
    expect(games.map(choice)).toEqual([sellPlot(2), { type: 'roll' }]);
  });
});
