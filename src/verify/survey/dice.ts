import { DIE_FACES } from '../../domain/index.js';

/** How often each face came up, by seat. */
export type Throws = Record<number, number[]>;

export interface DiceTest {
  /** Null for all seats together. */
  seat: number | null;
  dice: number;
  /** The number of ones, twos and so on. */
  faces: number[];
  /** Pearson's. It and both p-values are null if there are too few dice. */
  chiSquare: number | null;
  /** How often fair dice are at least this uneven. */
  p: number | null;
  /** The same, allowing for the number of tests that were made (Holm's method). */
  adjustedP: number | null;
}

/** Five expected of each face. With fewer, the chi-square distribution is too rough a fit. */
export const FEWEST_DICE = 5 * DIE_FACES;
/** A lower p-value is given as this, since rounding would decide its digits. */
export const LOWEST_P = 1e-12;
const STATISTIC_PAST_LOWEST_P = 70;
const GAMMA_OF_SEVEN_HALVES = (15 / 8) * Math.sqrt(Math.PI);

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export function noFaces(): number[] {
  return Array<number>(DIE_FACES).fill(0);
}

/** The upper tail at 5 degrees of freedom, by the power series of the incomplete gamma function. */
export function chiSquareTail(statistic: number): number {
  if (statistic > STATISTIC_PAST_LOWEST_P) return LOWEST_P;
  const half = statistic / 2;
  let below = 0;
  let term = (half ** 2.5 * Math.exp(-half)) / GAMMA_OF_SEVEN_HALVES;
  for (let divisor = 3.5; below + term > below; divisor++) {
    below += term;
    term *= half / divisor;
  }
  return Math.max(1 - below, LOWEST_P);
}

function tested(seat: number | null, faces: number[]): Omit<DiceTest, 'adjustedP'> {
  const dice = sum(faces);
  const expected = dice / DIE_FACES;
  const chiSquare = dice < FEWEST_DICE ? null : sum(faces.map((count) => (count - expected) ** 2 / expected));
  return { seat, dice, faces, chiSquare, p: chiSquare === null ? null : chiSquareTail(chiSquare) };
}

function added(all: readonly number[][]): number[] {
  return noFaces().map((_, face) => sum(all.map((faces) => faces[face] ?? 0)));
}

/** Tests the dice of all these games together, and then each seat's. */
export function testDice(games: readonly Throws[]): DiceTest[] {
  const seats = [...new Set(games.flatMap((throws) => Object.keys(throws)))].map(Number).sort((a, b) => a - b);
  const bySeat = seats.map((seat) => tested(seat, added(games.map((throws) => throws[seat] ?? []))));
  const tests = [tested(null, added(bySeat.map(({ faces }) => faces))), ...bySeat];

  const rising = tests.flatMap(({ p }) => p ?? []).sort((a, b) => a - b);
  const adjusted = (p: number): number =>
    Math.min(1, Math.max(...rising.filter((other) => other <= p).map((other, rank) => other * (rising.length - rank))));
  return tests.map((test) => ({ ...test, adjustedP: test.p === null ? null : adjusted(test.p) }));
}
