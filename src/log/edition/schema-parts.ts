import { EDITION_LIMITS } from '../../domain/edition/limits.js';

export type JsonSchema = Record<string, unknown>;
type Fields = Record<string, JsonSchema>;

export function ref(name: string, description?: string): JsonSchema {
  return { $ref: `#/components/schemas/${name}`, ...(description && { description }) };
}

export function object(description: string, required: Fields, optional: Fields = {}): JsonSchema {
  const names = Object.keys(required);
  const properties = { ...required, ...optional };
  return {
    type: 'object',
    description,
    ...(names.length > 0 && { required: names }),
    properties,
    additionalProperties: false,
  };
}

export function list(description: string, items: JsonSchema, maxItems: number, minItems = 0): JsonSchema {
  return { type: 'array', description, items, minItems, maxItems };
}

export function integer(description: string, minimum: number, maximum: number): JsonSchema {
  return { type: 'integer', description, minimum, maximum };
}

export function kroner(description: string, minimum = 0): JsonSchema {
  return integer(description, minimum, EDITION_LIMITS.sum);
}

export function squareNumber(description: string): JsonSchema {
  return integer(description, 1, EDITION_LIMITS.squares);
}

export function word(description: string, ...words: readonly string[]): JsonSchema {
  return { type: 'string', description, enum: words };
}

export function flag(description: string): JsonSchema {
  return { type: 'boolean', description };
}

export function id(description: string): JsonSchema {
  return { type: 'string', description, pattern: '^[a-z0-9]+(-[a-z0-9]+)*$', maxLength: EDITION_LIMITS.idLength };
}
