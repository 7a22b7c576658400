// Games that are watched. A table has `play(move)`, which resolves once every screen shows the move, and `close()`.
import { once } from 'node:events';
import { connect } from 'node:net';
import { storeMany } from '../contenders/finans.js';
import { Connection, get, moveRequest } from './connection.js';
import { cpuSeconds } from './processes.js';
import { recordings } from './recordings.js';

const READ_BUFFER = Buffer.alloc(256 * 1024);
/** No heartbeat ends so. */
const END_OF_MESSAGE = '}\n\n';
/** A message that tells of no command, but of who is online. Nobody is owed one, except as the first. */
const QUIET_END = `"story":[]${END_OF_MESSAGE}`;
const LONGEST_WAIT_MS = 60_000;

/** Counts the messages that a game's screens are owed. One too many, or one that never comes, fails the benchmark. */
export class Audience {
  messages = 0;
  bytes = 0;
  #owed = 0;
  #waiting;
  #patience = setTimeout(() => this.fail(new Error('A screen did not get its message')), LONGEST_WAIT_MS).unref();

  owe(messages) {
    this.#owed += messages;
  }

  /** Resolves when these, and all others that are owed, have come. */
  async expect(messages) {
    this.owe(messages);
    if (this.#owed === 0) return;
    this.#patience.refresh();
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
  }

  hear(messages, bytes) {
    this.messages += messages;
    this.bytes += bytes;
    this.#owed -= messages;
    if (this.#owed < 0) throw new Error('A screen got a message too many');
    if (this.#owed > 0) return;
    this.#waiting?.resolve();
    this.#waiting = undefined;
  }

  fail(error) {
    this.#waiting?.reject(error);
  }
}

/** A reader of `/live` that only counts. */
async function openScreen(port, request, audience) {
  let [rest, seen] = [undefined, 0];
  function callback(length) {
    if (rest === undefined && !READ_BUFFER.latin1Slice(0, 12).endsWith('200')) {
      return audience.fail(new Error(READ_BUFFER.toString('utf8', 0, length)));
    }
    const text = (rest ?? '') + READ_BUFFER.latin1Slice(0, length);
    const [from, heard] = [Math.max(0, text.length - length - END_OF_MESSAGE.length + 1), seen];
    for (let at = text.indexOf(END_OF_MESSAGE, from); at !== -1; at = text.indexOf(END_OF_MESSAGE, at + 1)) {
      if (seen === 0 || !text.endsWith(QUIET_END, at + END_OF_MESSAGE.length)) seen++;
    }
    rest = text.slice(-QUIET_END.length);
    audience.hear(seen - heard, length);
  }
  const socket = connect({ host: '127.0.0.1', port, onread: { buffer: READ_BUFFER, callback } });
  await once(socket, 'connect');
  socket.on('error', (error) => audience.fail(error)).write(request);
  return socket;
}

/** Opens a screen for each token, on the ports in turn, and waits for its first message. */
export async function openScreens(ports, id, tokens, query = '') {
  const audience = new Audience();
  const sockets = [];
  for (const [place, token] of tokens.entries()) {
    const request = get(`/v1/games/${id}/live${query}`, token);
    const [, socket] = await Promise.all([
      audience.expect(1),
      openScreen(ports[place % ports.length], request, audience),
    ]);
    sockets.push(socket);
  }
  return { audience, close: () => sockets.forEach((socket) => socket.destroy()) };
}

/** A table over HTTP, whose commands go to the first port. By default each seat has a screen. */
export async function httpTable(ports, game, { tokens = Object.values(game.tokens), query } = {}) {
  const screens = await openScreens(ports, game.id, tokens, query);
  const { audience } = screens;
  const connection = await Connection.to(ports[0]);
  return {
    audience,
    prepare: (move) => moveRequest(game, move),
    play: (request) => Promise.all([audience.expect(tokens.length), connection.send(request)]),
    close() {
      screens.close();
      connection.socket.destroy();
    },
  };
}

/** So many games on one contender, which stand at all stages from start to end and go on from round to round. */
export class Hall {
  /** `seat(game, number)` makes a table, which can play `commands` in all. */
  static async open(stage, contender, { games: count, commands, seat }) {
    const plays = longRecordings(count, commands).map((recording, number) => {
      const first = Math.floor(((recording.moves.length - commands) * number) / count);
      return { recording, moves: recording.moves.slice(first, first + commands) };
    });
    const games = await storeMany(contender, count, (n) => [plays[n].recording, plays[n].moves[0].version]);
    await stage.settle(contender.url);
    const tables = await Promise.all(games.map(seat));
    stage.onClear(() => tables.forEach((table) => table.close()));
    return Object.assign(new Hall(), { contender, plays, games, tables });
  }

  /** The mean size of the messages so far, with their framing. */
  get messageBytes() {
    const all = (field) => this.tables.reduce((sum, { audience }) => sum + audience[field], 0);
    return Math.round(all('bytes') / all('messages'));
  }

  /**
   * Plays so many commands at each table, each as soon as `pace(table, command)` lets it. Gives the commands a second,
   * the server's CPU for each in µs, and each one's time to its last screen in ms.
   */
  async round(each, pace) {
    const lanes = this.tables.map((table, n) => this.plays[n].moves.splice(0, each).map(table.prepare));
    if (lanes[0].length < each) throw new Error('The games have run out of moves');
    const [times, cpu, start] = [[], cpuSeconds(this.contender.pid), performance.now()];
    const playLane = async (requests, table) => {
      for (const [command, request] of requests.entries()) {
        if (pace) await pace(table, command);
        const sent = performance.now();
        await this.tables[table].play(request);
        times.push(performance.now() - sent);
      }
    };
    await Promise.all(lanes.map(playLane));
    const rate = (times.length / (performance.now() - start)) * 1000;
    return { rate, cpu: ((cpuSeconds(this.contender.pid) - cpu) / times.length) * 1e6, times };
  }
}

let recorded = [];

/** All halls of a run play the same games. */
function longRecordings(count, commands) {
  if (recorded.length < count) recorded = recordings(count, 120, 4500);
  if (recorded.some(({ moves }) => moves.length < commands)) throw new Error('No game lasts so many rounds');
  return recorded.slice(0, count);
}
