import { actions, fold, type GameState } from '../../../../src/domain/index.js';
import { aGame, aLobby, seat, type Given } from '../../../support/a-game.js';
import * as say from './phrases.js';
import { enterCard, enterDice } from './phrases.js';

const aTable = (given: Given = {}) => aGame({ chance: 'table', ...given });

/** All of a state but its place in the log. */
function onTheTable({ version, at, draws, ...rest }: GameState) {
  return rest;
}

describe('a table game', () => {
  it('G4: waits for as many real dice as the server would have thrown', () => {
    const game = aTable().with(seat(1), { square: 38 }).play('roll');
    expect(game.awaiting).toEqual({ kind: 'dice', seat: 1, count: 1, purpose: 'move', deadline: null });
    expect(game.play(enterDice(6)).awaiting).toMatchObject({ kind: 'dice', count: 2, purpose: 'profit' });
    expect(game.play(enterDice(3, 5)).seat(1)).toMatchObject({ square: 39, cash: 21_750 });
  });

  it.each([[[]], [[1, 2]], [[0]], [[7]], [[1.5]]])('G4: refuses %j for one die', (dice) => {
    expect(
      aTable()
        .play('roll')
        .refusal(enterDice(...dice)),
    ).toEqual({ code: 'wrong-dice', rule: 'G4', count: 1 });
  });

  it('G3: waits for a card, and takes any that is in that deck', () => {
    const game = aTable(say.aTip(say.receive(5)))
      .with(seat(1), { laps: 1 })
      .with(seat(2), { laps: 1 });
    expect(game.play('roll', enterDice(3)).awaiting).toMatchObject({ kind: 'card', deck: 'tips' });
    expect(game.refusal(enterCard('good-times'))).toEqual({ code: 'card-not-in-deck', rule: 'G3', deck: 'tips' });
    game.play(enterCard('tip'), 'end-turn', 'roll', enterDice(3), enterCard('tip'));
    expect(game.each('cash')).toEqual([13_755, 13_755, 13_750]);
    expect(game.state.decks.tips.used).toEqual(['tip']);
  });

  it('G3: refuses the news that is in force', () => {
    const game = aTable().withNews('good-times').with(seat(1), { laps: 1 }).play('roll', enterDice(5));
    expect(game.refusal(enterCard('good-times'))).toMatchObject({ code: 'card-not-in-deck' });
  });

  it("G1: lets the banker send any seat's command, and enter dice with no seat", () => {
    const game = aTable().send({ type: 'roll', seat: 1 }, 'host').send(enterDice(2), 'host');
    expect(game.refusal({ type: 'end-turn', seat: 2 }, 'host')).toMatchObject({ code: 'not-your-turn' });
    expect(game.refusal({ type: 'end-turn', seat: 5 }, 'host')).toMatchObject({ code: 'no-such-seat' });
    expect(game.refusal('end-turn', 'host')).toEqual({ code: 'forbidden', needs: 'seat' });
    expect(game.send({ type: 'resign', seat: 3 }, 'host').each('out')).toEqual([false, false, true]);
    expect(game.latest.map(({ actor }) => actor)).toEqual(game.latest.map(() => 'host'));
  });

  it("G1: lists the seats' commands for the banker, ready to send", () => {
    expect(actions(aTable({ players: 2 }), 'host').map(({ command }) => command)).toEqual([
      { type: 'roll', seat: 1 },
      { type: 'buy-car', seat: 1 },
      { type: 'resign', seat: 1 },
      { type: 'finish' },
      { type: 'resign', seat: 2 },
    ]);
  });

  it('G9: asks the next player for the dice of a bond draw whose cause has gone out', () => {
    const game = aTable().with(seat(1), { square: 51 }).play('roll', enterDice(1), 'pass', 'resign');
    expect(game.awaiting).toMatchObject({ kind: 'dice', seat: 2, purpose: 'bond-draw' });
    expect(game.play(enterDice(1, 2)).awaiting).toMatchObject({ kind: 'roll', seat: 2 });
  });

  it('G7: is finished by the banker at any moment, and an open debt counts', () => {
    const game = aTable()
      .with(seat(1), { cash: 0, deeds: [3] })
      .with(seat(2), { deeds: [2] });
    game.play('roll', enterDice(1)).send('finish', 'host');
    expect(game.state).toMatchObject({ status: 'finished', ending: { reason: 'banker' }, seed: null });
    expect(game.each('wealth')).toEqual([1_500, 16_250, 13_750]);
  });
});

describe('undo', () => {
  it('takes back the latest command by appending, with each transfer reversed', () => {
    const game = aTable().play('buy-car');
    const { version } = game.log.findLast(({ type }) => type === 'money-moved')!;
    const logged = [...game.log];
    expect(game.send('undo', 'host').seat(1)).toMatchObject({ car: false, cash: 13_750 });
    expect(game.log).toEqual([...logged, ...game.latest]);
    expect(game.events('money-moved', game.latest)).toMatchObject([
      { from: 'bank', to: 'seat:1:cash', amount: 10_000, reason: 'undo', reverses: version },
    ]);
  });

  it('never reaches the lobby or the start', () => {
    expect(aLobby({ chance: 'table' }).refusal('undo', 'host')).toEqual({ code: 'nothing-to-undo' });
    expect(aTable().refusal('undo', 'host')).toEqual({ code: 'nothing-to-undo' });
  });

  it('skips what has been undone before', () => {
    const game = aTable().play('buy-car', 'roll').send('undo', 'host').play('roll', enterDice(3, 3));
    game.send('undo', 'host').send('undo', 'host');
    expect(game.state).toMatchObject({ awaiting: { kind: 'roll' }, players: [{ car: true, square: 1 }, {}, {}] });
    expect(game.send('undo', 'host').seat(1).car).toBe(false);
    expect(game.actions('host')).not.toContain('undo');
  });

  it("walks back through a game's end, a syndicate and its winding-up, to each earlier state", () => {
    const squares = {
      2: [
        { type: 'move-to', square: 39 },
        { type: 'move-to', square: 1 },
        { type: 'move-to', square: 17 },
      ],
    };
    const game = aTable({ firstSeat: 3, rules: { startingCash: 200_000 }, squares } as Given);
    const commands = [
      ...['roll', enterDice(1), enterDice(2, 3), enterCard('blank-tip-1'), 'end-turn'],
      ...['roll', enterDice(1), enterDice(1, 1), enterCard('blank-tip-2'), say.deposit(1_000), 'end-turn'],
      ...['roll', enterDice(2), 'end-turn'],
      ...[say.buyShare('big'), say.buyPlot(2), 'roll', enterDice(3), enterCard('good-times'), 'end-turn'],
      ...[say.propose('lot'), 'join-syndicate', enterDice(1), enterDice(6)],
      ...['buy-car', 'pass', 'roll', enterDice(6, 6), 'end-turn', 'resign', 'resign'],
    ] as Parameters<typeof game.play>;
    const earlier = commands.map((command) => [game.state, game.play(command)][0] as GameState);
    expect(game.state).toMatchObject({ status: 'finished', syndicatesFormed: 1, news: 'good-times' });

    for (const state of earlier.toReversed()) {
      expect(onTheTable(game.send('undo', 'host').state)).toEqual(onTheTable(state));
    }
    expect(game.log.map(({ version }) => version)).toEqual(game.log.map((_event, index) => index + 1));
    expect(fold(null, JSON.parse(JSON.stringify(game.log)))).toEqual(game.state);
  });

  it('takes back interest, and the record of it', () => {
    const game = aTable().with(seat(1), { square: 16, deposit: 1_000 }).play('roll', enterDice(1));
    expect(game.send('undo', 'host').seat(1).deposit).toBe(1_000);
    expect(game.state.interestEarned).toEqual({});
  });

  it('reopens a finished game at the debt where it stood, with its time limit', () => {
    const game = aTable({ end: { minutes: 1 } })
      .with(seat(1), { cash: 0, deeds: [3] })
      .with(seat(2), { deeds: [2] });
    game.play('roll', enterDice(1)).send('finish', 'host').send('undo', 'host');
    expect(game.state).toMatchObject({ status: 'playing', ending: null, endsAt: '2030-01-01T12:01:00.000Z' });
    expect(game.play(say.mortgage(3)).seat(2).cash).toBe(14_250);
  });

  it('lifts the time limit once the minutes have run out', () => {
    const game = aTable({ end: { minutes: 1 } })
      .after(60)
      .tick()
      .send('undo', 'host');
    expect(game.play('roll').state).toMatchObject({ status: 'playing', endsAt: null });
  });
});
