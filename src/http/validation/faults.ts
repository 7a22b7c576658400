import { isObject, type ValidationError } from 'class-validator';
import type { Text } from '../../domain/index.js';
import { FIELD_TEXTS } from '../../wording/service/fields.js';
import type { FieldFault } from '../problem.js';
import { fieldsOf, type DtoClass } from './fields.js';

const SHOWN_NAME_LENGTH = 60;
const MAX_UNKNOWN_SHOWN = 50;

function unknownFields(dto: DtoClass, names: string[], path: string): FieldFault[] {
  if (names.length === 0) return [];
  const known = [...fieldsOf(dto).keys()].join(', ');
  return names.slice(0, MAX_UNKNOWN_SHOWN).map((name) => ({
    field: path + name.slice(0, SHOWN_NAME_LENGTH).toWellFormed(),
    code: 'unknown',
    detail: known ? FIELD_TEXTS.unknown(known) : FIELD_TEXTS.noFields,
  }));
}

export function badValue(field: string, value: unknown, expected: Text): FieldFault {
  return value === undefined
    ? { field, code: 'missing', detail: FIELD_TEXTS.missing(expected) }
    : { field, code: 'invalid', detail: FIELD_TEXTS.invalid(expected) };
}

/** class-validator's errors for one object, in both languages. */
export function faultsOf(errors: ValidationError[], path = ''): FieldFault[] {
  const dto = errors[0]?.target?.constructor as DtoClass | undefined;
  if (!dto) return [];
  const fields = fieldsOf(dto);
  const strangers = errors.map(({ property }) => property).filter((name) => !fields.has(name));
  const bad = errors.flatMap(({ property, value, constraints = {}, children = [] }): FieldFault[] => {
    const [field, name, failed] = [fields.get(property), path + property, Object.keys(constraints)];
    if (!field) return [];
    if (failed.length === 0) return faultsOf(children, `${name}.`);
    if (!field.excludes || failed.join() !== 'notWith') return [badValue(name, value, field.expected)];
    return [{ field: name, code: 'invalid', detail: FIELD_TEXTS.notWith(field.excludes) }];
  });
  return [...unknownFields(dto, strangers, path), ...bad];
}

/** Fields such as `constructor`, which Nest and class-transformer drop before the whitelist can refuse them. */
export function droppedFields(dto: DtoClass, body: object, path = ''): FieldFault[] {
  const names = Object.keys(body).filter((name) => name in Object.prototype || name === 'prototype');
  const objects = new Map(Object.entries(body).filter((entry): entry is [string, object] => isObject(entry[1])));
  const within = [...(objects.size > 0 ? fieldsOf(dto) : [])].flatMap(([name, { nested }]) =>
    nested ? droppedFields(nested, objects.get(name) ?? {}, `${path}${name}.`) : [],
  );
  return [...unknownFields(dto, names, path), ...within];
}
