import { setTimeout as sleep } from 'node:timers/promises';
import { startFinans, startInstance } from '../contenders/finans.js';
import { startFloor, startFloorInstance } from '../contenders/floor.js';
import { figure, interleave, median, ratio } from '../harness/figures.js';
import { Hall, httpTable } from '../harness/tables.js';

const GAMES = 64;
/** Commands at each table: to get the code compiled, to find the full load, and in a round. */
const [WARM_UP, TRIAL, ROUND] = [100, 40, 25];

function p99(times) {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1];
}

/** Spreads the tables' commands evenly over time. */
function paceAt(rate) {
  const start = performance.now();
  return (table, command) => sleep(Math.max(0, start + ((command * GAMES + table) / rate) * 1000 - performance.now()));
}

/**
 * From a command to its last screen. Each instance takes the commands of half the games, and has two screens of each.
 * The floor gets the same load as Finans: half of the most that Finans can do so.
 */
export async function lastScreen(stage, { rounds }) {
  async function hallOn(contender, second) {
    const ports = [contender.port, second.port];
    const seat = (game, number) => httpTable(number % 2 === 0 ? ports : ports.toReversed(), game);
    const commands = WARM_UP + TRIAL + (rounds + 1) * ROUND;
    const hall = await Hall.open(stage, contender, { games: GAMES, commands, seat });
    await hall.round(WARM_UP);
    return hall;
  }
  const finans = await startFinans(stage);
  const ours = await hallOn(finans, await startInstance(stage, finans.url));
  const env = { MESSAGE_BYTES: ours.messageBytes, TWO_INSTANCES: 1 };
  const floor = await startFloor(stage, env);
  const halls = [ours, await hallOn(floor, await startFloorInstance(stage, floor.url, env))];

  const load = (await ours.round(TRIAL)).rate / 2;
  const results = await interleave(
    rounds,
    halls.map((hall) => async () => (await hall.round(ROUND, paceAt(load))).times),
  );
  const [tails, floorTails] = results.map((each) => each.map(p99));
  return [
    figure('Half load on two instances', load, 'commands/s'),
    ...halls.flatMap(({ contender }, place) => [
      figure(`${contender.name}, to the last screen: median`, median(results[place].flat()), 'ms'),
      figure('  p99', median(results[place].map(p99)), 'ms'),
    ]),
    ratio('To the last screen, p99 over the floor’s', tails, floorTails),
  ];
}
