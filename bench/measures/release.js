import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { figure, interleave, median, ratio } from '../harness/figures.js';
import { startServer } from '../harness/processes.js';
import { CLI } from '../harness/product.js';
import { recordSeason, verify } from './verifying.js';

const GAMES = { simulated: 500, verified: 150 };

async function timed(work) {
  const began = performance.now();
  const result = await work();
  return { seconds: (performance.now() - began) / 1000, result };
}

async function gamesASecond(program) {
  const args = [program, 'simulate', '--games', `${GAMES.simulated}`];
  return GAMES.simulated / (await timed(() => promisify(execFile)(process.execPath, args))).seconds;
}

/** In a new data directory: the seconds to the first start's end, and to the second's. */
async function starts(program, folder) {
  const env = { PORT: '0', FINANS_DATA_DIR: mkdtempSync(join(folder, 'data-')) };
  const start = async () => {
    const { seconds, result: server } = await timed(() => startServer([program, 'serve'], env));
    await server.stop();
    return seconds;
  };
  return { first: await start(), later: await start() };
}

function compared(name, unit, [ours, theirs], target) {
  return [
    figure(name, median(ours), unit),
    figure('  in the release', median(theirs), unit),
    ratio('  over the release', ours, theirs, target),
  ];
}

/** This build beside a built checkout of release 0.2.0. Both verify the same exports, which the release has made. */
export async function release(stage, { rounds, checkout }) {
  if (!checkout) return [];
  const folder = mkdtempSync(join(tmpdir(), 'finans-bench-'));
  stage.onClear(() => rmSync(folder, { recursive: true }));
  const { Recorder } = await import(pathToFileURL(resolve(checkout, 'test/fixtures/recorder.js')).href);
  const { files, key } = await recordSeason(folder, GAMES.verified, Recorder);
  const programs = [CLI, resolve(checkout, 'dist/cli/main.js')];
  const inTurns = (work) =>
    interleave(
      rounds,
      programs.map((program) => () => work(program)),
    );
  const each = (results, pick) => results.map((ofProgram) => ofProgram.map(pick));

  const simulated = await inTurns(gamesASecond);
  const verified = await inTurns((program) => verify(files, key, program));
  const started = await inTurns((program) => starts(program, folder));
  return [
    ...compared('finans simulate', 'games/s', simulated, { atLeast: 2 }),
    ...compared(
      'finans verify',
      'events/s',
      each(verified, ({ events, seconds }) => events / seconds),
      { atLeast: 1.7 },
    ),
    ...compared(
      'A first start',
      's',
      each(started, ({ first }) => first),
      { atMost: 0.5 },
    ),
    ...compared(
      'A later start',
      's',
      each(started, ({ later }) => later),
      { atMost: 0.5 },
    ),
  ];
}
