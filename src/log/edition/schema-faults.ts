import { Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js';
import type { Fault } from '../../domain/edition/checks/fault.js';
import { componentsOf, type Json } from '../../json/schema.js';
import { EFFECT_TYPES } from './effect-schemas.js';
import { pathTo } from './path.js';
import { edition } from './schema.js';

/** A `oneOf` of two that reports the faults of the branch that was meant, not of both. */
function secondIf(test: Json, { oneOf }: Json = {}): Json {
  const [first, second] = oneOf as Json[];
  return { if: test, then: second, else: first };
}

function having(...fields: string[]): Json {
  return { type: 'object', anyOf: fields.map((field) => ({ required: [field] })) };
}

function compile(): ValidateFunction {
  const published = componentsOf(edition);
  const { Effect, EffectAmount, EffectCondition, NewsScale } = published;
  const schemas = {
    ...published,
    Effect: { ...Effect, type: 'object', discriminator: { propertyName: 'type' } },
    EffectAmount: secondIf(having('percent', 'of'), EffectAmount),
    EffectCondition: secondIf(having('throwAtLeast', 'dice'), EffectCondition),
    NewsScale: secondIf({ type: 'string' }, NewsScale),
  };
  const ajv = new Ajv2020({ allErrors: true, discriminator: true, keywords: ['components'] });
  return ajv.compile({ ...edition.json, components: { schemas } });
}

const TYPE_NAMES: Record<string, string> = {
  integer: 'a whole number, without quotes',
  string: 'a text in quotes',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

function faultOf({ instancePath, keyword, params, message }: ErrorObject): Fault {
  // The segments are field names of the schema and indexes, so none is escaped.
  const segments = instancePath.split('/').slice(1);
  const path = segments.reduce((above, key) => pathTo(above, /^\d+$/.test(key) ? Number(key) : key), '');
  switch (keyword) {
    case 'required':
      return { path: pathTo(path, params.missingProperty), code: 'missing', detail: 'This field is needed.' };
    case 'additionalProperties':
      return {
        path: pathTo(path, params.additionalProperty),
        code: 'unknown-field',
        detail: 'No such field belongs here.',
      };
    case 'type':
      return { path, code: 'wrong-type', detail: `Must be ${TYPE_NAMES[params.type]}.` };
    case 'discriminator':
      return { path: pathTo(path, 'type'), code: 'bad-value', detail: `Must be one of: ${EFFECT_TYPES.join(', ')}.` };
    case 'enum':
      return { path, code: 'bad-value', detail: `Must be one of: ${params.allowedValues.join(', ')}.` };
    case 'pattern': {
      const form = path.endsWith('colour') ? 'a colour as #rrggbb' : 'lower-case a to z and digits, joined by hyphens';
      return { path, code: 'bad-value', detail: `Must be ${form}.` };
    }
    default:
      return { path, code: 'past-limit', detail: `${message?.replace(/^must/, 'Must').replace('NOT', 'not')}.` };
  }
}

let validate: ValidateFunction | undefined;

export function schemaFaults(value: unknown): Fault[] {
  validate ??= compile();
  validate(value);
  return (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if').map(faultOf);
}
