import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Recorder } from '../../test/fixtures/recorder.js';
import { figure } from '../harness/figures.js';
import { endedChildrenSeconds, megabytes } from '../harness/processes.js';
import { CLI } from '../harness/product.js';

const SAMPLE_MS = 50;

/** Gives the files, and the key that signed them. */
export async function recordSeason(folder, games, Recording = Recorder) {
  const files = Array.from({ length: games }, (_, number) => join(folder, `${number}.json`));
  let exported;
  for (const [number, file] of files.entries()) {
    exported = await new Recording(`season ${number}`, { end: { rounds: 120 } }).join(4).start().play().export();
    writeFileSync(file, exported);
  }
  return { files, key: JSON.parse(exported).receipt.publicKey };
}

/** From the start of the process to its end. CPU time counts every thread, the garbage collector's too. */
export async function verify(files, key, program = CLI) {
  const [began, cpuBefore] = [performance.now(), endedChildrenSeconds()];
  const child = spawn(process.execPath, [program, 'verify', '--json', '--key', key, ...files], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let memory = 0;
  const sampler = setInterval(() => (memory = megabytes(child.pid, 'VmHWM') || memory), SAMPLE_MS);
  const [report] = await Promise.all([text(child.stdout), once(child, 'close').finally(() => clearInterval(sampler))]);
  const { counts, events } = JSON.parse(report);
  if (counts.proved !== files.length) throw new Error(`Not every game was proved: ${JSON.stringify(counts)}`);
  return { events, memory, cpu: endedChildrenSeconds() - cpuBefore, seconds: (performance.now() - began) / 1000 };
}

/** `finans verify` over a season of exports, and over a quarter of it to show what memory depends on. */
export async function verifying(stage, { games }) {
  const folder = mkdtempSync(join(tmpdir(), 'finans-bench-'));
  stage.onClear(() => rmSync(folder, { recursive: true }));
  const { files, key } = await recordSeason(folder, games);
  const part = await verify(files.slice(0, Math.ceil(games / 4)), key);
  const { events, cpu, seconds, memory } = await verify(files, key);
  return [
    figure(`verifying ${games} games, of ${events} events`, events / cpu, 'events/s a core', { atLeast: 50_000 }),
    figure(`the same by the clock, on ${availableParallelism()} cores`, events / seconds, 'events/s'),
    figure('its most memory', memory, 'MB'),
    figure('its most memory, over that for a quarter of the games', memory / part.memory, '×', { atMost: 1.2 }),
  ];
}
