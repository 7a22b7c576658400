import { startFinans } from '../contenders/finans.js';
import { startFloor } from '../contenders/floor.js';
import { get, sendLanes } from '../harness/connection.js';
import { figure, interleave, median, ratio } from '../harness/figures.js';
import { cpuSeconds } from '../harness/processes.js';
import { Hall, httpTable } from '../harness/tables.js';

const GAMES = 64;
/** Commands that each game is sent before each round, so that no round reads what another has. */
const COMMANDS = 2;
const TARGET = { atLeast: 0.6 };

/** What a client asks for after a command, given the version before it and the number of the read. */
const READS = [
  { name: 'a game', path: () => '', each: 100, target: TARGET },
  { name: 'its actions', path: () => '/actions', each: 100, target: TARGET },
  { name: 'its story since the last command', path: (before) => `/story?after=${before}`, each: 100, target: TARGET },
  { name: 'five lines that nobody has read', path: (before, n) => `/story?after=${before - n - 1}&limit=5`, each: 8 },
];

/** Reads a second with 64 games at once, over those of one prepared SELECT. */
export async function reads(stage, { rounds }) {
  function hallOn(contender) {
    const seat = (game) => httpTable([contender.port], game, { tokens: [] });
    return Hall.open(stage, contender, { games: GAMES, commands: (rounds + 1) * READS.length * COMMANDS + 1, seat });
  }
  const [finans, floor] = [await hallOn(await startFinans(stage)), await hallOn(await startFloor(stage))];

  async function round(hall, { path, each }) {
    const moves = hall.plays.map(({ moves }) => moves.slice(COMMANDS - 1, COMMANDS + 1));
    await hall.round(COMMANDS);
    const lanes = hall.games.map(({ id, tokens }, number) => {
      const [last, next] = moves[number];
      return Array.from({ length: each }, (_, n) => get(`/v1/games/${id}${path(last.version, n)}`, tokens[next.seat]));
    });
    const { port, pid } = hall.contender;
    const before = cpuSeconds(pid);
    const rate = (GAMES * each) / (await sendLanes(port, lanes));
    return { rate, cpu: ((cpuSeconds(pid) - before) / (GAMES * each)) * 1e6 };
  }

  const entries = [[floor, READS[0]], ...READS.map((read) => [finans, read])];
  const results = await interleave(
    rounds,
    entries.map((entry) => () => round(...entry)),
  );
  const all = (place, field) => results[place].map((result) => result[field]);
  return entries.flatMap(([hall, { name, target }], place) => [
    figure(hall === floor ? 'the floor, one SELECT' : `GET of ${name}`, median(all(place, 'rate')), 'reads/s'),
    figure('  CPU of the server', median(all(place, 'cpu')), 'µs a read'),
    ...(hall === floor ? [] : [ratio('  over the floor', all(place, 'rate'), all(0, 'rate'), target)]),
  ]);
}
