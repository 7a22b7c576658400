// Server games of `standard` between four investors, played in memory so that a load generator need only replay them.
import { hash } from 'node:crypto';
import { product } from './product.js';

const { botCommand } = await product('bots/index');
const { standard } = await product('domain/edition/standard/index');
const { Board, createGame, decide, seatHolder } = await product('domain/index');
const { readEdition } = await product('log/edition/read-edition');
const { commitmentTo, SeededChance } = await product('log/seeds');
const { seededRandom } = await product('simulator/seeded');

const { edition, hash: editionHash } = readEdition(standard);
export const board = new Board(edition);

export const NAMES = ['Åse', 'Bo', 'Carl', 'Dorte'];
const DAY = { minutes: 1440, seconds: 86_400 };

/** A move is a seat's command, with the version before it. */
function record(number, rounds) {
  const seed = hash('sha256', `recording ${number}`);
  const given = { board, at: new Date().toISOString(), chance: new SeededChance(seed) };
  // Both clocks run, as in a default game, but too slowly to fire during a benchmark.
  const options = { end: { rounds, minutes: DAY.minutes }, turnSeconds: DAY.seconds };
  const setting = { id: '', at: given.at, edition, editionHash, options, seedCommitment: commitmentTo(seed) };
  const { events, state: opening } = createGame(setting);
  let state = opening;
  const send = (actor, command) => {
    const outcome = decide(state, command, { ...given, actor });
    events.push(...outcome.events);
    state = outcome.state;
  };

  for (const name of NAMES) send('guest', { type: 'join', name });
  send('host', { type: 'start' });
  const moves = [];
  const random = seededRandom(number);
  while (state.awaiting) {
    const { seat } = state.awaiting;
    const command = botCommand('investor', state, board, seat, random);
    moves.push({ seat, command, version: state.version });
    send(seatHolder(seat), command);
  }
  return { seed, events, moves };
}

/** So many games of at most `rounds`, always the same ones. Those that end short of `leastEvents` are passed over. */
export function recordings(count, rounds, leastEvents = 0) {
  const found = [];
  for (let number = 0; found.length < count; number++) {
    const recording = record(number, rounds);
    if (recording.events.length >= leastEvents) found.push(recording);
  }
  return found;
}

/** The recording's log up to a version, as the log of the game with this id, and perhaps other names. */
export function logOf({ events: [created, ...rest] }, id, version = Infinity, names = NAMES) {
  const named = (part) => ({ ...part, name: names[NAMES.indexOf(part.name)] });
  const renamed = (event) => {
    const { type, data } = event;
    if (type === 'player-joined') return { ...event, data: named(data) };
    return data.command?.type === 'join' ? { ...event, data: { ...data, command: named(data.command) } } : event;
  };
  return [{ ...created, data: { ...created.data, game: id } }, ...rest.slice(0, version - 1).map(renamed)];
}

/** The moves that are made while the log grows from one length to another. */
export function movesBetween({ moves }, from, to) {
  return moves.filter(({ version }) => version >= from && version < to);
}
