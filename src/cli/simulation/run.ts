import { Piscina } from 'piscina';
import { Board } from '../../domain/index.js';
import { addUp, emptyReport, MOST_FAILURES, type Report } from '../../simulator/simulate.js';
import type { PlainPlan, SeedPlayer } from './seed-player.js';

/** Enough that one long game keeps no other thread waiting. */
const GAMES_AHEAD_A_THREAD = 8;

type Progress = (done: number) => void;

/** Adds the games up in the order of their seeds, so the report is the same however many are played at once. */
export async function playAll(plan: PlainPlan, play: SeedPlayer, onGame: Progress, atOnce = 1): Promise<Report> {
  const board = new Board(plan.edition);
  const report = emptyReport(board);
  // A bot can end its thread.
  const attempt = (seed: number): Promise<Report> =>
    play(seed).catch((error: unknown) => ({ ...emptyReport(board), failures: [{ seed, error: String(error) }] }));
  const begun: Promise<Report>[] = [];
  for (let done = 0; done < plan.games && report.failures.length < MOST_FAILURES; onGame(++done)) {
    while (begun.length < Math.min(atOnce, plan.games - done)) begun.push(attempt(plan.seed + done + begun.length));
    addUp(report, await (begun.shift() as Promise<Report>));
  }
  return report;
}

export async function playOnThreads(plan: PlainPlan, threads: number, onGame: Progress): Promise<Report> {
  const pool = new Piscina<number, Report>({
    filename: new URL('./thread.js', import.meta.url).href,
    workerData: plan,
    minThreads: threads,
    maxThreads: threads,
    // Or a thread that waits for its next game would hold back what its bot has logged.
    atomics: 'disabled',
  });
  try {
    return await playAll(plan, (seed) => pool.run(seed), onGame, threads * GAMES_AHEAD_A_THREAD);
  } finally {
    await pool.destroy();
  }
}
