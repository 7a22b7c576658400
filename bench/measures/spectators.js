import { startFinans } from '../contenders/finans.js';
import { startFloor } from '../contenders/floor.js';
import { figure, interleave, median, ratio } from '../harness/figures.js';
import { Hall, httpTable } from '../harness/tables.js';

const SPECTATORS = 2000;
const ROUND = 40;

/** One game with a crowd. The command's own cost is shared out among the spectators. */
export async function spectators(stage, { rounds }) {
  async function crowdOn(contender) {
    const seat = (game) => httpTable([contender.port], game, { tokens: Array(SPECTATORS).fill(game.watchToken) });
    const hall = await Hall.open(stage, contender, { games: 1, commands: (rounds + 2) * ROUND, seat });
    await hall.round(ROUND);
    return hall;
  }
  const finans = await crowdOn(await startFinans(stage));
  const halls = [finans, await crowdOn(await startFloor(stage, { MESSAGE_BYTES: finans.messageBytes }))];
  const [ours, floor] = await interleave(
    rounds,
    halls.map((hall) => async () => (await hall.round(ROUND)).cpu / SPECTATORS),
  );
  return [
    figure('Finans, CPU for each of 2,000 spectators', median(ours), 'µs a command'),
    figure('the floor, likewise', median(floor), 'µs a command'),
    ratio('A spectator’s CPU over the floor’s', ours, floor),
  ];
}
