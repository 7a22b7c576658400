import { actions, RULES_VERSION, type Command } from '../../../src/domain/index.js';
import { unfairness } from '../../../src/simulator/fairness.js';
import { greedy } from '../../../src/simulator/greedy.js';
import {
  aSyndicate,
  inBoth,
  onLastLap,
  redeem,
  sellPlot,
  withALeader,
  withDeed,
  lap,
} from '../domain/rules/phrases.js';
import { aGame, seat, type Given, type TestGame } from '../../support/a-game.js';
import { testEdition } from '../../support/test-edition.js';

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

describe('a pair of greedy players', () => {
  /** With no salary, nothing else passes between the members. */
  const edition = { ...testEdition(), syndicate: { salary: 0, laps: 2 } };
  const inVersions2And3 = <T>(play: (given: Given) => T): T[] =>
    [2, 3].map((rulesVersion) => play({ rulesVersion, edition }));

  /** Sends a command, and gives what the newest standard says of it. */
  function judged(game: TestGame, command: Command): string | null {
    const before = game.state;
    return unfairness(game.board, before, game.send(command).latest, game.state, RULES_VERSION);
  }

  /** Greedy plays every seat up to the next roll or end of a turn. */
  function hunted(game: TestGame): string[] {
    const found: (string | null)[] = [];
    for (;;) {
      const command = greedy(game, game.awaiting!, actions(game, game.awaiting!.seat), () => 0.5);
      if (command.type === 'roll' || command.type === 'end-turn') return found.filter((one) => one !== null);
      found.push(judged(game, command));
    }
  }

  it.each([
    ['the proposer', [20_000, 100_000], "the founding changes seat 1's wealth by 40000"],
    ['the partner', [100_000, 20_000], "the founding changes seat 1's wealth by -40000"],
  ])('S8: finds that %s gains by a syndicate in the last round of version 2', (_name, [first, second], complaint) => {
    const results = inVersions2And3((given) => {
      const game = withALeader({ ...given, end })
        .with(seat(1), { cash: first })
        .with(seat(2), { cash: second });
      return [hunted(game), game.each('wealth').slice(0, 2), game.state.syndicatesFormed];
    });
    expect(results).toEqual([
      [[complaint], [60_000, 60_000], 1],
      [[], [first, second], 0],
    ]);
  });

  it('S3: finds that a director of version 2 gains the salary by a syndicate in the last round', () => {
    const results = [2, 3].map((rulesVersion) => {
      const game = withALeader({ rulesVersion, end });
      return [hunted(game), game.each('wealth').slice(0, 2)];
    });
    expect(results).toEqual([
      [["the founding changes seat 1's wealth by 500"], [14_250, 13_250]],
      [[], [13_750, 13_750]],
    ]);
  });

  it('S6: finds that a director of version 2 gains by mortgaging the partner’s plot', () => {
    // The empty pool owes a rent of 4,000, and each member has a plot of 8,000 that the bank lends 4,000 on.
    const results = inVersions2And3((given) => {
      const game = onLastLap(aSyndicate(given))
        .with('syndicate', { cash: 0 })
        .with(seat(1), { deeds: [16] })
        .with(seat(2), { deeds: [21] })
        .with(seat(3), { built: [2] })
        .landOn(2);
      hunted(game);
      const mortgaged = game.each('mortgaged').flat();
      lap(game.play('end-turn').idle(2));
      const complaint = judged(game, { type: 'end-turn' });
      if (game.awaiting?.kind === 'raise-money') hunted(game);
      return [mortgaged, complaint, game.each('wealth').slice(0, 2)];
    });
    expect(results).toEqual([
      [[21], 'the winding-up is uneven: beyond their credits, the members get 0, -4000', [8_000, 4_000]],
      [[16], null, [6_000, 6_000]],
    ]);
  });

  it('S3: finds that a director of version 2 gains by selling the partner’s car', () => {
    const results = inVersions2And3((given) => {
      const game = aSyndicate({ ...given, end, rules: { carBuyBack: 6_000 } })
        .with(seat(2), { car: true })
        .idle();
      return [hunted(game), game.seat(2).car, game.seat(1).wealth];
    });
    expect(results).toEqual([
      [["seat 2's car is sold for the pool with no debt to meet"], false, 16_750],
      [[], true, 13_750],
    ]);
  });
});
