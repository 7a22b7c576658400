import { Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js';
import type { Cause, Fault, Measure } from '../../domain/edition/checks/fault.js';
import { componentsOf, type Json } from '../../json/schema.js';
import { pathTo } from './path.js';
import { editionDraft } from './schema.js';

type Schemas = Record<string, Json>;

function resolved(schemas: Schemas, node: Json): Json {
  return typeof node.$ref === 'string' ? (schemas[node.$ref.split('/').at(-1) ?? ''] ?? node) : node;
}

/** What shows that a branch was meant: its type or, among objects, a required field that no earlier branch has. */
function signOf(branch: Json, earlier: Json[]): Json {
  if (branch.type !== 'object' || earlier.every(({ type }) => type !== 'object')) return { type: branch.type };
  const taken = earlier.flatMap(({ properties = {} }) => Object.keys(properties as Json));
  const own = (branch.required as string[]).filter((field) => !taken.includes(field));
  return { type: 'object', anyOf: own.map((field) => ({ required: [field] })) };
}

/** A `oneOf` that reports the faults of the branch that was meant, not of all. With no sign, that is the first. */
function decided(schemas: Schemas, union: Json): Json {
  const [first = {}, ...others] = union.oneOf as Json[];
  const shapes = [first, ...others].map((branch) => resolved(schemas, branch));
  const tags = shapes.map(({ properties }) => (properties as Schemas | undefined)?.type?.const);
  if (tags.every(Boolean)) return { ...union, type: 'object', discriminator: { propertyName: 'type' }, tags };
  return others.reduce(
    (otherwise, branch, index) => ({
      if: signOf(resolved(schemas, branch), shapes.slice(0, index + 1)),
      then: branch,
      else: otherwise,
    }),
    first,
  );
}

function compile(): ValidateFunction {
  const published = componentsOf(editionDraft);
  const schemas = Object.fromEntries(
    Object.entries(published).map(([name, schema]) => [name, schema.oneOf ? decided(published, schema) : schema]),
  );
  const ajv = new Ajv2020({ allErrors: true, verbose: true, discriminator: true, keywords: ['components', 'tags'] });
  return ajv.compile({ ...editionDraft.json, components: { schemas } });
}

const MEASURES: Record<string, Measure> = { Length: 'characters', Items: 'items' };

function faultOf({ instancePath, keyword, params, parentSchema }: ErrorObject): Fault {
  // The segments are field names of the schema and indexes, so none is escaped.
  const segments = instancePath.split('/').slice(1);
  const path = segments.reduce((above, key) => pathTo(above, /^\d+$/.test(key) ? Number(key) : key), '');
  switch (keyword) {
    case 'required':
      return { path: pathTo(path, params.missingProperty), code: 'missing', cause: { is: 'needed' } };
    case 'minProperties':
      return { path: pathTo(path, 'en'), code: 'missing', cause: { is: 'no-language' } };
    case 'additionalProperties':
      return { path: pathTo(path, params.additionalProperty), code: 'unknown-field', cause: { is: 'stranger' } };
    case 'type':
      return { path, code: 'wrong-type', cause: { is: 'not-of-type', type: params.type } };
    case 'discriminator':
      return { path: pathTo(path, 'type'), code: 'bad-value', cause: { is: 'not-among', values: parentSchema?.tags } };
    case 'enum':
      return { path, code: 'bad-value', cause: { is: 'not-among', values: params.allowedValues } };
    case 'pattern':
      return { path, code: 'bad-value', cause: { is: path.endsWith('colour') ? 'no-colour' : 'no-id' } };
    default: {
      // What is left is a minimum or a maximum, of a number, a text's length or a list's.
      const of = MEASURES[keyword.slice('min'.length)] ?? 'value';
      const cause: Cause = keyword.startsWith('min')
        ? { is: 'too-little', least: params.limit, of }
        : { is: 'too-much', most: params.limit, of };
      return { path, code: 'past-limit', cause };
    }
  }
}

let validate: ValidateFunction | undefined;

export function schemaFaults(value: unknown): Fault[] {
  validate ??= compile();
  validate(value);
  return (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if').map(faultOf);
}
