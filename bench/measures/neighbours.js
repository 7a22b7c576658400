import { setTimeout as sleep } from 'node:timers/promises';
import { figure } from '../harness/figures.js';
import { megabytes } from '../harness/processes.js';
import { bystander } from '../neighbours/bystanders.js';
import { SCENARIOS } from '../neighbours/scenarios.js';
import { Server } from '../neighbours/server.js';

export const DATABASES = ['postgres', 'embedded'];
const IDLE_MS = 2000;
const SAMPLE_MS = 10;

async function run(stage, scenario, database) {
  const server = await Server.start(stage, database);
  const loads = await SCENARIOS[scenario](server);
  const beside = await bystander(server);
  await beside(() => sleep(IDLE_MS));
  const idle = megabytes(server.pid, 'VmRSS');

  const figures = [];
  for (const [name, load] of Object.entries(loads)) {
    let peak = 0;
    const sampler = setInterval(() => (peak = Math.max(peak, megabytes(server.pid, 'VmRSS'))), SAMPLE_MS);
    const seen = await beside(load).finally(() => clearInterval(sampler));
    figures.push(
      figure(`${name}, ${database}: a bystander's slowest command`, seen.slowest, 'ms', { atMost: 500 }),
      ...(seen.refused > 0 ? [figure('  commands refused', seen.refused, '', { atMost: 0 })] : []),
      figure(`  most memory over the idle ${Math.round(idle)} MB`, peak - idle, 'MB', { atMost: 300 }),
      ...(seen.figures ?? []).map((more) => ({ ...more, name: `  ${more.name}` })),
    );
  }
  return figures;
}

/** What another game feels of one caller's worst, within the default limits. Each scenario gets a new server. */
export async function neighbours(
  stage,
  { scenario: scenarios = Object.keys(SCENARIOS), database: databases = DATABASES },
) {
  const figures = [];
  for (const scenario of scenarios) {
    // Nobody else can connect to the embedded database, so nobody can lock a game in it.
    for (const database of databases.filter((name) => scenario !== 'locks' || name === 'postgres')) {
      console.error(`  ${scenario} on ${database}…`);
      figures.push(...(await run(stage, scenario, database).finally(() => stage.clear())));
    }
  }
  return figures;
}
