import type { Effect } from '../../../../src/domain/index.js';
import { aGame, seat, type Given, type TestGame } from '../../../support/a-game.js';
import * as say from './phrases.js';
import { aTip, everyPlayer, inLastTwo, pay, receive } from './phrases.js';

// Each expectation is a pair: version 2, and version 3.

const ENDINGS: [string, (game: TestGame) => TestGame][] = [
  ['minutes', (game) => game.after(150 * 60).tick()],
  ['banker', (game) => game.send('finish', 'host')],
];

describe.each(ENDINGS)('a game that is cut short by its %s', (reason, end) => {
  const game = (version: Given, more: Given = {}) => aGame({ ...version, hostControls: true, ...more });

  it('G7: takes the share that a player sat on', () => {
    const games = inLastTwo((version) =>
      end(
        game(version, aTip({ type: 'lose-share' }))
          .with(seat(1), { cash: 74_000, shares: ['shops-1', 'shops-2'] })
          .with(seat(2), { cash: 92_000 })
          .draw('tip'),
      ),
    );
    expect(games.map((one) => one.each('wealth'))).toEqual([
      [94_000, 92_000, 13_750],
      [84_000, 92_000, 13_750],
    ]);
    expect(games.map((one) => one.seat(1).rank)).toEqual([1, 2]);
    expect(games[1]!.state).toMatchObject({ ending: { reason }, steps: [], awaiting: null });
    expect(games[1]!.state.decks.tips.used).toEqual(['tip']);
  });

  it('G7: collects from those behind a debtor who waits', () => {
    const birthday = aTip({ type: 'collect-from-each', sum: 500 });
    const games = inLastTwo((version) =>
      end(
        game(version, birthday)
          .with(seat(2), { cash: 0, deeds: [2] })
          .draw('tip'),
      ),
    );
    expect(games.map((one) => one.each('cash'))).toEqual([
      [14_250, 500, 13_750],
      [14_750, 500, 13_250],
    ]);
  });

  it('G7: holds the draw behind a bond offer', () => {
    const games = inLastTwo((version) =>
      end(
        game(version)
          .with(seat(2), { bonds: [7] })
          .landOn(52)
          .dice(3, 4),
      ),
    );
    expect(games.map((one) => one.seat(2).cash)).toEqual([13_750, 23_750]);
  });

  it('G7: throws no roll, and begins no turn', () => {
    for (const waiting of [game({}), game({}).landOn(28), game({}, { autoEndTurn: true }).landOn(50)]) {
      const { latest } = end(waiting);
      expect(latest.filter(({ type }) => type === 'dice-thrown' || type === 'turn-started')).toEqual([]);
      expect(waiting.each('wealth')).toEqual([13_750, 13_750, 13_750]);
    }
  });

  it('G7: ends with the last player if what was pending ruins the other', () => {
    const ruin = aTip({ type: 'bond-offer' }, pay(20_000), everyPlayer(receive(1)));
    const { state } = end(game({}, { ...ruin, players: 2 }).draw('tip'));
    expect(state.ending).toMatchObject({ reason: 'last-player', standings: [{ out: true }, { wealth: 13_750 }] });
  });

  it('G7: winds up a syndicate whose director sits on the last turn', () => {
    const games = inLastTwo((version) => {
      const last = say.onLastLap(say.aSyndicate({ ...version, hostControls: true }));
      return end(say.lap(last.with('syndicate', { cash: 0, shares: ['shops-1'] })));
    });
    expect(games.map((one) => one.each('wealth').slice(0, 2))).toEqual([
      [5_000 + 1_000, 5_000],
      [4_000 + 1_000, 4_000],
    ]);
  });
});

describe('a table game that is finished', () => {
  it('G7: drops what needs the banker, and carries out the rest', () => {
    const effects: Effect[] = [
      { type: 'bond-offer' },
      { type: 'profit', perPip: 1_000 },
      { type: 'draw', deck: 'tips' },
      { type: 'manual' },
      pay(750),
    ];
    const games = inLastTwo((version) =>
      aGame({ ...version, chance: 'table', squares: { 4: effects } })
        .with(seat(1), { laps: 1 })
        .play('roll', say.enterDice(3))
        .send('finish', 'host'),
    );
    expect(games.map((game) => game.seat(1).wealth)).toEqual([13_750, 13_000]);
    expect(games[1]!.send('undo', 'host').seat(1).cash).toBe(13_750);
    expect(games[1]!.awaiting?.kind).toBe('bond-offer');
  });
});

describe('a game whose log is full', () => {
  it('G7: carries out what is pending too', () => {
    const squares = { 4: [{ type: 'bond-offer' } as const, pay(750)] };
    const games = inLastTwo((version) =>
      aGame({ ...version, squares, eventLimit: aGame(version).state.version + 3 }).roll(3),
    );
    expect(games.map((game) => [game.state.ending?.reason, game.seat(1).wealth])).toEqual([
      ['event-limit', 13_750],
      ['event-limit', 13_000],
    ]);
  });
});
