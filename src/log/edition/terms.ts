import { EDITION_LIMITS as MOST } from '../../domain/edition/limits.js';
import { integer, list, text, type Schema } from '../../json/schema.js';

export const kroner = (description: string): Schema<number> => integer(description, { minimum: 0, maximum: MOST.sum });
export const squareNumber = (description: string): Schema<number> =>
  integer(description, { minimum: 1, maximum: MOST.squares });
export const id = (description: string): Schema<string> =>
  text(description, { pattern: '^[a-z0-9]+(-[a-z0-9]+)*$', maxLength: MOST.idLength });
export const listOfAtMost = <T>(maxItems: number, description: string, items: Schema<T>): Schema<T[]> =>
  list(description, items, { minItems: 0, maxItems });
