import { ADMIN_TOKEN, startFinans, storeMany } from '../contenders/finans.js';
import { figure } from '../harness/figures.js';
import { megabytes } from '../harness/processes.js';
import { recordings } from '../harness/recordings.js';

async function rebuildAll({ port, pid }) {
  const start = performance.now();
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  const answer = await fetch(`http://127.0.0.1:${port}/v1/admin/rebuild`, { method: 'POST', headers });
  if (!answer.ok) throw new Error(await answer.text());
  const { events } = await answer.json();
  return { events, rate: events / ((performance.now() - start) / 1000), memory: megabytes(pid, 'VmHWM') };
}

/** Every projection of 100 whole games, and then of 400, on an instance that does nothing else. */
export async function rebuild(stage) {
  const finans = await startFinans(stage);
  const games = recordings(50, 120);
  const figures = [];
  for (const more of [100, 300]) {
    await storeMany(finans, more, (number) => [games[number % games.length]]);
    await stage.settle(finans.url);
    const { events, rate, memory } = await rebuildAll(finans);
    figures.push(
      figure(`Rebuild of ${events.toLocaleString('en')} events`, rate, 'events/s', { atLeast: 50_000 }),
      figure('  most memory of the instance', memory, 'MB'),
    );
  }
  return figures;
}
