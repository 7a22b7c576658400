import type { AttendanceEventData, Clocks, TimeBanks, Timekeeping, TimeLeft } from '../../domain/index.js';
import { list, named, nullable, optional, type Properties, type Variant } from '../../json/schema.js';
import { botKind, count, seat as aSeat, seats, time } from './terms.js';

const seat = aSeat();

export const timeLeft = named<TimeLeft>('TimeLeft', 'What the clocks had left when they were stopped.', {
  game: nullable(count('Milliseconds of playing time. Null if there is no limit.')),
  question: nullable(count('Milliseconds for the open question. Null if it has no deadline.')),
});

export const TIMEKEEPING: Properties<Timekeeping> = {
  timeBanks: optional(
    named<TimeBanks>('TimeBanks', 'The time banks after a command, in a game that has them.', {
      left: list(
        'One for each player, in seat order.',
        nullable(count('Milliseconds. Null for a player with no bank.')),
      ),
      gained: seats('Those who have been awaited in this turn, and so have had its increment.'),
    }),
  ),
  botWaited: optional(count('After a control: the milliseconds of its pause that the awaited bot has behind it.')),
};

const CLOCKS: Properties<Clocks> = {
  endsAt: nullable(time('When the minutes are now up, or the lobby is cancelled. Null if there is no such time.')),
  deadline: nullable(time('The open question’s new deadline. Null if it has none, or gets its full time again.')),
};

export const ATTENDANCE_DATA: { [T in keyof AttendanceEventData]: Variant<AttendanceEventData[T]> } = {
  'game-paused': ['The host stopped both clocks and the bots.', { left: timeLeft }],
  'game-resumed': ['The host started the clocks again, with the time that was left.', CLOCKS],
  'time-given': [
    'Time in which the service took no commands was given back to both clocks.',
    { milliseconds: count('How much.'), ...CLOCKS },
  ],
  'stand-in-started': ['A bot plays a person’s seat from now on.', { seat, bot: botKind }],
  'stand-in-ended': ['The player took the seat over again.', { seat }],
  'answer-missed': ['The clock answered for a player. Once more in a row, and the player is away.', { seat }],
  'player-away': ['The clock answered twice in a row for a player, and now waits only briefly for them.', { seat }],
  'player-back': ['A player for whom the clock had answered sent a command.', { seat }],
  'token-replaced': ['The seat got a new token, and its older ones died. The `actor` asked for it.', { seat }],
  'organisers-token-used': [
    'This command came with a member’s token that the club’s organiser has seen. The seat’s later ones may have too.',
    { seat },
  ],
};
