import { startEmmett } from '../contenders/emmett.js';
import { startFinans } from '../contenders/finans.js';
import { startFloor } from '../contenders/floor.js';
import { sendLanes } from '../harness/connection.js';
import { figure, interleave, median, ratio } from '../harness/figures.js';
import { Lanes } from '../harness/lanes.js';
import { cpuSeconds } from '../harness/processes.js';
import { recordings } from '../harness/recordings.js';

const GAMES_AT_ONCE = 64;
/** For the compiler, and to learn how many commands fill a round. */
const WARM_UP_SHARES = [0.2, 0.5, 1];
const LEAST_COMMANDS = 2;

const STRETCHES = {
  whole: { label: 'whole games', from: 0, to: Infinity },
  short: { label: 'logs of about 100', from: 50, to: 150 },
  long: { label: 'logs of about 2,000', from: 1500, to: 2500 },
};

/** Gives a function that plays one round of about so many seconds. */
async function entrant(stage, contender, games, stretch, seconds) {
  const lanes = new Lanes(contender, games, { count: GAMES_AT_ONCE, ...stretch });
  const usage = () => [cpuSeconds(contender.pid), cpuSeconds(stage.postgres.pid())];
  let rate = 0;
  async function round(share = 1) {
    const each = Math.max(LEAST_COMMANDS, Math.round((rate * seconds * share) / GAMES_AT_ONCE));
    const requests = await lanes.take(each);
    await stage.settle(contender.url);
    const before = usage();
    const commands = each * GAMES_AT_ONCE;
    rate = commands / (await sendLanes(contender.port, requests));
    const [server, postgres] = usage().map((used, who) => ((used - before[who]) / commands) * 1e6);
    return { rate, server, postgres };
  }
  for (const share of WARM_UP_SHARES) await round(share);
  return round;
}

/** Commands a second with 64 games at once, and the CPU that each takes. */
export async function throughput(stage, { rounds, seconds, peer }) {
  const games = recordings(GAMES_AT_ONCE, 120, STRETCHES.long.to);
  const [finans, floor] = [await startFinans(stage), await startFloor(stage)];
  const entries = [
    [finans, STRETCHES.whole],
    [floor, STRETCHES.whole],
  ];
  if (peer) {
    const emmett = await startEmmett(stage);
    for (const stretch of [STRETCHES.short, STRETCHES.long]) entries.push([finans, stretch], [emmett, stretch]);
  }
  const entrants = [];
  for (const [contender, stretch] of entries) entrants.push(await entrant(stage, contender, games, stretch, seconds));
  const results = await interleave(rounds, entrants);

  const all = (place, field) => results[place].map((result) => result[field]);
  const against = (name, place, target) => ratio(name, all(place, 'rate'), all(place + 1, 'rate'), target);
  return [
    ...entries.flatMap(([{ name }, { label }], place) => [
      figure(`${name}, ${label}`, median(all(place, 'rate')), 'commands/s'),
      figure(`  CPU of the server`, median(all(place, 'server')), 'µs a command'),
      figure(`  CPU of PostgreSQL`, median(all(place, 'postgres')), 'µs a command'),
    ]),
    against('Finans over the floor', 0),
    ...(peer
      ? [
          against('Finans over Emmett, 100 events', 2, { atLeast: 4 }),
          against('Finans over Emmett, 2,000 events', 4, { atLeast: 25 }),
        ]
      : []),
  ];
}
