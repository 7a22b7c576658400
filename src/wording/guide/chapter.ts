import { sameValue } from '../../domain/index.js';
import type { Effect, EffectOf, RuleId, Setup, Text } from '../../domain/index.js';
import { squaresWhere } from '../allowed.js';
import type { Words } from '../words.js';

/** A sentence that does not hold in the edition is `false`. */
type Sentences = (string | false)[];

/** How the game is played. The guide to an edition knows only the house rules and the version. */
export type Terms = Pick<Setup, 'rules' | 'rulesVersion'> & Partial<Setup>;

export interface Chapter {
  rule: RuleId;
  title: Text;
  /** A chapter with no sentence is left out. */
  tell(w: Words, setup: Terms): Sentences;
}

/** Tells of the squares that have an effect, by the first such effect, and of no squares that have it on other terms. */
export function onSquaresWith<Type extends Effect['type']>(
  w: Words,
  type: Type,
  tell: (squares: string, effect: EffectOf<Type>) => string,
): string | false {
  const all = w.board.edition.squares.flatMap(({ effects = [] }) => effects);
  const first = all.find((effect) => effect.type === type) as EffectOf<Type> | undefined;
  if (!first) return false;
  return tell(
    squaresWhere(w, ({ effects = [] }) => effects.some((effect) => sameValue(effect, first))),
    first,
  );
}

export function hasBank({ board }: Words): boolean {
  return board.edition.squares.some(({ bank }) => bank !== undefined);
}
