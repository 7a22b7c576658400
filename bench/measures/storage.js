import { startFinans, storeMany } from '../contenders/finans.js';
import { moveRequest, sendLanes } from '../harness/connection.js';
import { figure } from '../harness/figures.js';
import { recordings } from '../harness/recordings.js';

/** How much the database grows while 64 whole games are played, with no vacuum but the automatic one. */
export async function storage(stage) {
  const finans = await startFinans(stage);
  const size = async () => (await stage.sql('SELECT pg_database_size(current_database()) AS size', finans.url))[0].size;
  const before = await size();
  const played = recordings(64, 120);
  const games = await storeMany(finans, played.length, (number) => [played[number], played[number].moves[0].version]);
  const lanes = played.map(({ moves }, number) => moves.map((move) => moveRequest(games[number], move)));
  await sendLanes(finans.port, lanes);
  const commands = lanes.flat().length;
  const events = played.flatMap((recording) => recording.events).length;
  return [
    figure('Storage', ((await size()) - before) / commands, 'bytes a command', { atMost: 2500 }),
    figure('  events', events / commands, 'a command'),
  ];
}
