import { getMetadataStorage, isObject, validateSync, type MetadataStorage } from 'class-validator';
import type { FastifyRequest } from 'fastify';
import { fieldsOf, type DtoClass } from './fields.js';
import { invalid, invalidField, type FieldFault } from './problem.js';

type Fields = Record<string, unknown>;

const SHOWN_NAME_LENGTH = 60;
const MAX_UNKNOWN_SHOWN = 50;

/** class-validator searches every DTO class for inherited rules on each call. We pass no options, so once will do. */
function rememberRules(storage: MetadataStorage): void {
  const search = storage.getTargetValidationMetadatas.bind(storage);
  const found = new Map<object, ReturnType<typeof search>>();
  storage.getTargetValidationMetadatas = (dto, ...options) => {
    const rules = found.get(dto) ?? search(dto, ...options);
    found.set(dto, rules);
    return rules;
  };
}
rememberRules(getMetadataStorage());

function unknownFields(dto: DtoClass, input: Fields, path: string): FieldFault[] {
  const fields = fieldsOf(dto);
  const strangers = Object.keys(input).filter((key) => !fields.has(key));
  return strangers.slice(0, MAX_UNKNOWN_SHOWN).map((key) => {
    const known = [...fields.keys()].join(', ');
    const detail = { en: `is unknown; the fields are ${known}`, da: `er ukendt; felterne er ${known}` };
    return { field: path + key.slice(0, SHOWN_NAME_LENGTH).toWellFormed(), code: 'unknown', detail };
  });
}

/** Only declared fields are copied, so no key of the input can reach a prototype. */
function read(dto: DtoClass, input: Fields, path: string, faults: FieldFault[]): Fields {
  const fields = fieldsOf(dto);
  const values: Fields = {};
  for (const [key, kind] of fields) {
    const value = input[key];
    if (value === undefined) continue;
    if (kind.nested && isObject(value)) {
      faults.push(...unknownFields(kind.nested, value as Fields, `${path}${key}.`));
      values[key] = read(kind.nested, value as Fields, `${path}${key}.`, faults);
    } else values[key] = kind.prepare ? kind.prepare(value) : value;
  }
  for (const { property, value } of validateSync(Object.assign(new dto(), values))) {
    const { en, da } = fields.get(property)?.expected ?? { en: '', da: '' };
    faults.push(
      value === undefined
        ? {
            field: path + property,
            code: 'missing',
            detail: { en: `is missing: give ${en}`, da: `mangler: angiv ${da}` },
          }
        : { field: path + property, code: 'invalid', detail: { en: `must be ${en}`, da: `skal være ${da}` } },
    );
  }
  return values;
}

function checked<T extends object>(dto: DtoClass<T>, input: Fields, faults: FieldFault[]): T {
  const values = read(dto, input, '', faults);
  if (faults.length > 0) throw invalid(faults);
  return values as T;
}

/** No body counts as an empty object. */
export function bodyFields(body: unknown = {}): Fields {
  if (isObject(body)) return body as Fields;
  throw invalidField('body', { en: 'must be a JSON object', da: 'skal være et JSON-objekt' });
}

/** The body as plain data in the shape of the DTO, or an error that lists every bad field. */
export function validBody<T extends object>(dto: DtoClass<T>, body: unknown): T {
  const input = bodyFields(body);
  return checked(dto, input, unknownFields(dto, input, ''));
}

/** Unknown parameters are let be, since links and proxies add their own. */
export function validQuery<T extends object>(dto: DtoClass<T>, { query }: FastifyRequest): T {
  return checked(dto, query as Fields, []);
}
