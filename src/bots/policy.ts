import type { Game, PostedCommand, Question } from '../domain/index.js';

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A way of playing: the command for the seat that is asked. */
export type Policy = (game: Game, question: Question, random: Random) => PostedCommand;

export function between(random: Random, min: number, max: number): number {
  return min + Math.floor(random() * (max - min + 1));
}

export function oneOf<T>(random: Random, items: readonly T[]): T {
  const item = items[between(random, 0, items.length - 1)];
  if (item === undefined) throw new Error('There is nothing to choose from');
  return item;
}

export { bestOf } from '../analysis/best-of.js';
