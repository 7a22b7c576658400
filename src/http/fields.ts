import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { isIn, isInt, isObject, isString, ValidateBy, ValidateIf } from 'class-validator';
import type { Text } from '../domain/index.js';
import { utcTime, type DayEdge } from './times.js';

export type DtoClass<T extends object = object> = new () => T;

export interface FieldOptions {
  description: string;
  optional?: boolean;
  nullable?: boolean;
  example?: unknown;
}

/** A kind of value: its schema for the contract, its test for class-validator, and its name for an error. */
export interface Kind {
  schema: ApiPropertyOptions;
  accepts(value: unknown): boolean;
  expected: Text;
  /** Runs before the test. */
  prepare?(value: unknown): unknown;
  nested?: DtoClass;
}

const declared = new Map<object, Map<string, Kind>>();

/** The fields of a DTO, inherited ones included. */
export function fieldsOf(dto: object): ReadonlyMap<string, Kind> {
  return declared.get(dto) ?? (dto === Function.prototype ? new Map() : fieldsOf(Object.getPrototypeOf(dto) as object));
}

/** Declares a field once, for validation and for the contract alike. */
export function Field(kind: Kind, { optional, nullable, ...about }: FieldOptions): PropertyDecorator {
  return (target, property) => {
    declared.set(target.constructor, new Map([...fieldsOf(target.constructor), [String(property), kind]]));
    ApiProperty({ ...kind.schema, ...about, required: !optional, nullable } as ApiPropertyOptions)(target, property);
    if (optional) ValidateIf((_dto, value) => value !== undefined && !(nullable && value === null))(target, property);
    ValidateBy({ name: 'accepts', validator: { validate: kind.accepts } })(target, property);
  };
}

export function wholeNumber(minimum: number, maximum = Number.MAX_SAFE_INTEGER): Kind {
  const bounded = maximum < Number.MAX_SAFE_INTEGER;
  return {
    schema: { type: 'integer', minimum, maximum },
    accepts: (value) => isInt(value) && (value as number) >= minimum && (value as number) <= maximum,
    expected: {
      en: `a whole number from ${minimum} to ${bounded ? maximum : '2^53 - 1'}`,
      da: `et helt tal fra ${minimum} til ${bounded ? maximum : '2^53 - 1'}`,
    },
  };
}

/** The same, written in a query string. */
export function queryNumber(minimum: number, maximum?: number): Kind {
  const prepare = (value: unknown): unknown => (isString(value) && /^\d+$/.test(value) ? Number(value) : value);
  return { ...wholeNumber(minimum, maximum), prepare };
}

/** One line of text. Its length counts code points, as JSON Schema does. */
export function text(minLength: number, maxLength: number): Kind {
  return {
    schema: { type: 'string', minLength, maxLength },
    accepts(value) {
      if (!isString(value) || !value.isWellFormed() || /\p{Cc}/u.test(value)) return false;
      const { length } = [...value];
      return length >= minLength && length <= maxLength;
    },
    expected: {
      en: `text of ${minLength} to ${maxLength} characters, with no control character or lone surrogate`,
      da: `tekst på ${minLength} til ${maxLength} tegn uden styretegn eller enlige surrogater`,
    },
  };
}

/** Text as people type it: trimmed and normalised. */
export function name(maxLength: number): Kind {
  return { ...text(1, maxLength), prepare: (value) => (isString(value) ? value.trim().normalize('NFC') : value) };
}

export function oneOf(values: readonly string[]): Kind {
  const list = values.join(', ');
  return {
    schema: { type: 'string', enum: [...values] },
    accepts: (value) => isIn(value, values),
    expected: { en: `one of ${list}`, da: `en af ${list}` },
  };
}

/** In a query string: repeated, or with commas between. */
export function anyOf(values: readonly string[]): Kind {
  const list = values.join(', ');
  return {
    schema: { type: 'array', items: { type: 'string', enum: [...values] } },
    prepare: (value) => [value].flat().join().split(','),
    accepts: (value) => Array.isArray(value) && value.every((item) => isIn(item, values)),
    expected: { en: `one or more of ${list}`, da: `en eller flere af ${list}` },
  };
}

/** The same, where the contract also offers one value with no list around it. */
export function oneOrMoreOf(values: readonly string[]): Kind {
  const several = anyOf(values);
  return { ...several, schema: { oneOf: [oneOf(values).schema, several.schema] } as ApiPropertyOptions };
}

export function listOf(item: Kind, minItems: number, maxItems: number): Kind {
  return {
    schema: { type: 'array', items: item.schema, minItems, maxItems } as ApiPropertyOptions,
    accepts: (value) =>
      Array.isArray(value) && value.length >= minItems && value.length <= maxItems && value.every(item.accepts),
    expected: {
      en: `a list of ${minItems} to ${maxItems} items, each ${item.expected.en}`,
      da: `en liste med ${minItems} til ${maxItems} elementer, hvert ${item.expected.da}`,
    },
  };
}

export const flag: Kind = {
  schema: { type: 'boolean' },
  accepts: (value) => typeof value === 'boolean',
  expected: { en: 'true or false', da: 'true eller false' },
};

/** A date or a time in a query string, turned into UTC with milliseconds. */
export function time(edge: DayEdge): Kind {
  return {
    schema: { type: 'string' },
    prepare: (value) => isString(value) && utcTime(value, edge),
    accepts: isString,
    expected: {
      en: 'a date such as 2026-01-31, or a time with its zone, such as 2026-01-31T19:30Z or 2026-01-31T20:30:00+01:00',
      da: 'en dato som 2026-01-31 eller et tidspunkt med tidszone, som 2026-01-31T19:30Z eller 2026-01-31T20:30:00+01:00',
    },
  };
}

export function nested(dto: DtoClass): Kind {
  return { schema: { type: dto }, accepts: isObject, expected: { en: 'an object', da: 'et objekt' }, nested: dto };
}
