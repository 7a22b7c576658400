import { startBoardgame } from '../contenders/boardgame.js';
import { startFinans } from '../contenders/finans.js';
import { startFloor } from '../contenders/floor.js';
import { figure, interleave, median, ratio } from '../harness/figures.js';
import { Hall, httpTable } from '../harness/tables.js';

const GAMES = 64;
/** Commands at each table: to get the code compiled, and then in a round. */
const [WARM_UP, ROUND] = [100, 50];
const SLOW_PEER_SHARE = 0.2;

/** Gives a function that plays one round. */
async function entrant(stage, contender, rounds, seat, share = 1) {
  const commands = WARM_UP + (rounds + 1) * ROUND;
  const hall = await Hall.open(stage, contender, { games: GAMES, commands, seat });
  await hall.round(WARM_UP * share);
  return { hall, round: () => hall.round(ROUND * share) };
}

function onHttp({ port }, options) {
  return (game) => httpTable([port], game, options);
}

async function resultsOf(rounds, entrants) {
  const results = await interleave(
    rounds,
    entrants.map(({ round }) => round),
  );
  return results.map((each) => ({ rates: each.map(({ rate }) => rate), cpus: each.map(({ cpu }) => cpu) }));
}

/** The server's CPU for a command, with and without its four seats on `/live`. */
export async function watched(stage, { rounds }) {
  const finans = await startFinans(stage);
  const entrants = [];
  for (const options of [{ tokens: [] }, {}, { query: '?explain=true' }]) {
    entrants.push(await entrant(stage, finans, rounds, onHttp(finans, options)));
  }
  const [alone, seen, taught] = (await resultsOf(rounds, entrants)).map(({ cpus }) => cpus);
  return [
    figure('CPU of the server, unwatched', median(alone), 'µs a command'),
    figure('  with four seats on /live', median(seen), 'µs a command'),
    ratio('Watched over unwatched', seen, alone, { atMost: 1.7 }),
    ratio('  with explain at every seat', taught, alone),
  ];
}

/** Commands a second with 64 games at once, each of which waits until all its four screens show the last. */
export async function screens(stage, { rounds, peer }) {
  const finans = await startFinans(stage);
  const ours = await entrant(stage, finans, rounds, onHttp(finans));
  const floor = await startFloor(stage, { MESSAGE_BYTES: ours.hall.messageBytes });
  const entrants = [ours, await entrant(stage, floor, rounds, onHttp(floor))];
  if (peer) {
    const boardgame = await startBoardgame(stage);
    entrants.push(await entrant(stage, boardgame, rounds, boardgame.seat, SLOW_PEER_SHARE));
  }
  const results = await resultsOf(rounds, entrants);
  const against = (name, place, target) => ratio(name, results[0].rates, results[place].rates, target);
  return [
    ...entrants.flatMap(({ hall }, place) => [
      figure(`${hall.contender.name}, four screens a game`, median(results[place].rates), 'commands/s'),
      figure('  CPU of the server', median(results[place].cpus), 'µs a command'),
      figure('  a message', hall.messageBytes, 'bytes'),
    ]),
    against('Watched, Finans over the floor', 1),
    ...(peer ? [against('Watched, Finans over boardgame.io', 2, { atLeast: 5 })] : []),
  ];
}
