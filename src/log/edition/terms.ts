import { EDITION_LIMITS as MOST } from '../../domain/edition/limits.js';
import { closed, component, integer, list, text, variantName } from '../../json/schema.js';
import type { Properties, Schema, Variants } from '../../json/schema.js';

export const kroner = (description: string): Schema<number> => integer(description, { minimum: 0, maximum: MOST.sum });
export const squareNumber = (description: string): Schema<number> =>
  integer(description, { minimum: 1, maximum: MOST.squares });
export const id = (description: string): Schema<string> =>
  text(description, { pattern: '^[a-z0-9]+(-[a-z0-9]+)*$', maxLength: MOST.idLength });
export const listOfAtMost = <T>(maxItems: number, description: string, items: Schema<T>): Schema<T[]> =>
  list(description, items, { minItems: 0, maxItems });
export const someOf = <T>(maxItems: number, description: string, items: Schema<T>): Schema<T[]> =>
  list(description, items, { minItems: 1, maxItems });
export const percent = integer('A percentage. The result is rounded down.', { minimum: 0, maximum: MOST.percent });

export function part<T>(name: string, description: string, properties: NoInfer<Properties<T>>): Schema<T> {
  return component(name, closed<T>(description, properties));
}

/** A union of closed objects that `type` tells apart. */
export function tagged<T extends { type: string }>(
  name: string,
  description: string,
  table: NoInfer<Variants<T, 'type'>>,
): Schema<T> {
  const oneOf = Object.entries(table as Record<string, [string, object]>).map(([type, [meaning, properties]]) => {
    const fields = { type: { json: { type: 'string', const: type } }, ...properties };
    return part<object>(variantName(type, name), meaning, fields).json;
  });
  return component<T>(name, { json: { description, oneOf } });
}
