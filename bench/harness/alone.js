import { withConnections } from './connection.js';
import { interleave, median } from './figures.js';

/** Sends one request at a time, and gives the median latency in milliseconds. */
export function medianLatency(port, requests) {
  return withConnections(port, 1, async ([connection]) => {
    const times = [];
    for (const request of requests) times.push(await connection.time(request));
    return median(times);
  });
}

/** The median latency of a command in each round, for each of several `Lanes` with a single lane. */
export async function commandLatencies(stage, rounds, fields, commands = 500) {
  const round = async (lanes, count) => {
    const [requests] = await lanes.take(count);
    await stage.sql('CHECKPOINT');
    return medianLatency(lanes.contender.port, requests);
  };
  // One game alone is slow to get the code compiled.
  for (const lanes of fields) await round(lanes, 8 * commands);
  return interleave(
    rounds,
    fields.map((lanes) => () => round(lanes, commands)),
  );
}
