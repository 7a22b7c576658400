import { _, Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js';
import type { Cause, Fault, Measure } from '../../domain/edition/checks/fault.js';
import { pathOf, pathTo } from '../../json/path.js';
import { componentsOf, QUICK_TO_COMPILE, type Json } from '../../json/schema.js';
import { MAX_FAULTS } from './fault-limit.js';
import { editionDraft } from './schema.js';

type Schemas = Record<string, Json>;

/** Ajv copies its errors so far for each item that adds one. It also reports each `if` around a fault, hence the margin. */
const MAX_ERRORS = 5 * MAX_FAULTS;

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

/** No item is looked at in a list that is too long, or once there are too many errors. */
function bounded(_key: string, node: Json | null): unknown {
  if (node?.type !== 'array') return node;
  const { items, ...list } = node;
  const eachItem = { items: { if: { fewErrors: true }, then: items } };
  return { ...list, if: { maxItems: list.maxItems }, then: eachItem };
}

function compile(): ValidateFunction {
  const published = componentsOf(editionDraft);
  const schemas = Object.fromEntries(
    Object.entries(published).map(([name, schema]) => [name, schema.oneOf ? decided(published, schema) : schema]),
  );
  const ajv = new Ajv2020({
    allErrors: true,
    verbose: true,
    discriminator: true,
    keywords: ['components', 'tags'],
    ...QUICK_TO_COMPILE,
  });
  ajv.addKeyword({
    keyword: 'fewErrors',
    trackErrors: true,
    code: (context) => context.fail(_`${context.errsCount} > ${MAX_ERRORS}`),
  });
  return ajv.compile(JSON.parse(JSON.stringify({ ...editionDraft.json, components: { schemas } }, bounded)) as Json);
}

const MEASURES: Record<string, Measure> = { Length: 'characters', Items: 'items' };

function faultOf({ instancePath, keyword, params, parentSchema }: ErrorObject): Fault {
  // The segments are field names of the schema and indexes, so none is escaped.
  const segments = instancePath.split('/').slice(1);
  const path = pathOf(segments.map((key) => (/^\d+$/.test(key) ? Number(key) : key)));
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

/** Unless `isWhole`, some of the document may have been passed over. */
export function schemaFaults(value: unknown): { faults: Fault[]; isWhole: boolean } {
  validate ??= compile();
  validate(value);
  const errors = validate.errors ?? [];
  const faults = errors
    .slice(0, MAX_ERRORS)
    .filter(({ keyword }) => keyword !== 'if')
    .map(faultOf);
  return { faults, isWhole: errors.length <= MAX_ERRORS };
}
