import { ACCOUNTS, type Attendance, type GameState, type Origin, type Setup } from '../domain/index.js';
import { among, dictionary, list, nullable, object, optional, text, type Schema } from '../json/schema.js';
import { TIMEKEEPING, timeLeft } from '../log/schemas/attendance.js';
import { awaiting } from '../log/schemas/awaiting.js';
import { ORIGIN, POSITION } from '../log/schemas/position.js';
import { SETUP } from '../log/schemas/setup.js';
import { step } from '../log/schemas/steps.js';
import * as term from '../log/schemas/terms.js';

const count = term.count('A count.');
const time = term.time('A time.');

function byActor<T, Value>(values: Schema<Value>): Schema<T> {
  return dictionary<T>('By seat or sender.', term.actor.json, values.json);
}

const attendance = object<Attendance>('Who is at the table.', {
  ...TIMEKEEPING,
  paused: nullable(timeLeft),
  standIns: byActor(term.botKind),
  absences: byActor(among<string>('How long.', ['missed', 'away'])),
  controlsUsed: byActor(count),
  tokenUse: optional(byActor(among<string>('Whose token.', ['reissued', 'marked']))),
  uncounted: optional(count),
  entropyAdded: optional(byActor(count)),
});

const balances: Schema<GameState['balances']> = {
  json: { ...dictionary('By account.', term.account.json, term.balance('The sum.').json).json, required: ACCOUNTS },
};

/** The `state` of a position. */
export const stateSchema = object<GameState>('A game between two commands.', {
  ...POSITION,
  id: term.gameId,
  version: term.version('The version.'),
  at: time,
  setup: object<Setup>('The options.', SETUP),
  origin: nullable(object<Origin>('What it is a copy of.', ORIGIN)),
  createdAt: time,
  startedAt: nullable(time),
  endsAt: nullable(time),
  firstSeat: nullable(term.seat()),
  balances,
  seedCommitment: nullable(term.sha256('The hash of the seed.')),
  seed: nullable(text('The seed, once it is revealed.')),
  draws: count,
  attendance,
  awaiting: nullable(awaiting),
  steps: list('What remains to be resolved.', step),
  tally: object<GameState['tally']>('Counts in this turn.', {
    effects: count,
    dealings: count,
    raisings: count,
    bankings: optional(count),
  }),
  undoable: nullable(object<NonNullable<GameState['undoable']>>('A command.', { first: count, last: count })),
});
