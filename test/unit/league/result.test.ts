import { resultOf } from '../../../src/league/result.js';
import { aLobby, type Given, type TestGame } from '../../support/a-game.js';

const MEMBERS = ['Member 0000000a', 'Member 0000000b', 'Member 0000000c'];

function started(names: string[], firstSeat = 1, given: Given = {}) {
  const game = aLobby({ players: 0, hostControls: true, ...given });
  for (const name of names) game.send({ type: 'join', name }, 'host');
  return game.send({ type: 'start', firstSeat }, 'host');
}

const counts = (game: TestGame) => resultOf(game.state) !== null;
const TWO = MEMBERS.slice(0, 2);

it.each([1, 2])('is none if seat %i resigns before any move', (seat) => {
  expect(counts(started(TWO).send('resign', seat))).toBe(false);
  expect(counts(started(TWO, 1, { chance: 'table' }).send({ type: 'resign', seat }, 'host'))).toBe(false);
});

it('is none while the game goes on, or without a member', () => {
  expect(counts(started(TWO).idle(3))).toBe(false);
  expect(counts(started(['Åse', 'Bo']).idle(3).send('resign', 1))).toBe(false);
});

it('counts from the first throw of the last player who is still in', () => {
  expect(counts(started(TWO).idle().send('resign', 1))).toBe(false);
  expect(counts(started(TWO).idle().roll(1).send('resign', 1))).toBe(true);
  expect(counts(started(TWO).roll(1).send('resign', 2))).toBe(true);
});

it('goes by the order of turns, whoever began', () => {
  const finishedAfter = (turns: number) => counts(started(MEMBERS, 3).idle(turns).send('finish', 'host'));
  expect([0, 1, 2, 3, 4].map(finishedAfter)).toEqual([false, false, false, true, true]);
  expect(counts(started(MEMBERS, 3).idle(2).send('resign', 2).send('finish', 'host'))).toBe(true);
  expect(counts(started(MEMBERS, 3, { end: { rounds: 1 } }).idle(3))).toBe(true);
});

it('has every seated member, also one who left before a turn, and no guest', () => {
  const game = started([MEMBERS[0], 'Guest', MEMBERS[1]]).send('resign', 3).idle(2).send('resign', 2);
  expect(resultOf(game.state)?.members).toMatchObject([
    { member: MEMBERS[0], rank: 1, won: true },
    { member: MEMBERS[1], rank: 3, won: false },
  ]);
});
