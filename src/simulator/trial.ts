import { Board, type Edition } from '../domain/index.js';
import type { Pacer } from '../json/pacer.js';
import { startSimulation, type Report, type Score } from './simulate.js';
import type { Usage } from './usage.js';

export const TRIAL = { games: 20, rounds: 100, players: 4 } as const;
/** The events bound the work, and the seconds an edition whose moves are slow. */
export const TRIAL_LIMITS = { events: 200_000, seconds: 20 };

/** Every figure is a total over the games that were played to their end. */
export interface Trial extends Usage, Pick<Report, 'games' | 'rounds' | 'failures'> {
  cutShort: boolean;
  bankruptcies: number;
  seats: ({ seat: number } & Omit<Score, 'played'>)[];
}

/** A few games between investors, with the same seeds every time, played in slices. */
export async function tryEdition(edition: Edition, pacer: Pacer, limits = TRIAL_LIMITS): Promise<Trial> {
  const { report, moves } = startSimulation({
    ...{ games: TRIAL.games, rounds: TRIAL.rounds, seed: 1, rules: {}, board: new Board(edition) },
    ...{ bots: Array(TRIAL.players).fill('investor'), rotate: false, mixed: false, generated: 0, resignations: 0 },
  });
  const deadline = performance.now() + limits.seconds * 1000;
  let cutShort = false;
  for (const { state } of moves) {
    cutShort = report.events + state.version > limits.events || performance.now() > deadline;
    if (cutShort) break;
    await pacer.pause();
  }
  const { rounds, failures, incidents, usage } = report;
  const seats = Object.entries(report.seats).map(([seat, { wins, wealth }]) => ({ seat: Number(seat), wins, wealth }));
  return { ...usage, cutShort, failures, rounds, bankruptcies: incidents.bankruptcy, seats };
}
