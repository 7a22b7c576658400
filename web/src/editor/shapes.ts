import { fieldsOf, isFields, type Fields } from './values.js';

/** A schema of the contract, as far as the form reads it. References are resolved, so an effect's shape holds itself. */
export interface Shape {
  /** The component's, if it is one. */
  name?: string;
  type?: string;
  description?: string;
  properties?: Record<string, Shape>;
  required?: string[];
  items?: Shape;
  oneOf?: Shape[];
  enum?: unknown[];
  const?: unknown;
  minItems?: number;
  maxItems?: number;
  maxLength?: number;
  pattern?: string;
}

type Written = Shape & { $ref?: string };

interface Contract {
  paths: { '/v1/editions': { post: { requestBody: { content: { 'application/json': { schema: Written } } } } } };
  components: { schemas: Record<string, Written> };
}

/** The shape of an upload. */
export function editionShape({ paths, components }: Contract): Shape {
  const known = new Map<string, Shape>();
  const within = ({ properties, items, oneOf }: Written): Shape => ({
    properties: properties && Object.fromEntries(Object.entries(properties).map(([key, one]) => [key, resolve(one)])),
    items: items && resolve(items),
    oneOf: oneOf?.map(resolve),
  });
  const resolve = (written: Written): Shape => {
    const name = written.$ref?.split('/').at(-1);
    if (!name) return { ...written, ...within(written) };
    const found = known.get(name);
    if (found) return found;
    const component = components.schemas[name] ?? {};
    const shape = { ...component, name };
    known.set(name, shape);
    return Object.assign(shape, within(component));
  };
  return resolve(paths['/v1/editions'].post.requestBody.content['application/json'].schema);
}

/** A name or a text, which has a field for each language. */
export function isText({ properties }: Shape): boolean {
  return properties?.da !== undefined;
}

/** What takes one input. */
export function isPlain({ type }: Shape): boolean {
  return type === 'integer' || type === 'string' || type === 'boolean';
}

/** The one value that it can have, if so. */
export function onlyValue(shape: Shape): unknown {
  return shape.const ?? (shape.enum?.length === 1 ? shape.enum[0] : undefined);
}

export function propertiesOf({
  properties = {},
  required = [],
}: Shape): [key: string, shape: Shape, needed: boolean][] {
  return Object.entries(properties).map(([key, shape]) => [key, shape, required.includes(key)]);
}

/** The entries of a union's list: each word of a list of words is one. */
export function variantsOf({ oneOf = [] }: Shape): Shape[] {
  return oneOf.flatMap(
    (variant): Shape | Shape[] => variant.enum?.map((word) => ({ type: variant.type, const: word })) ?? variant,
  );
}

export function tagOf(variant: Shape): unknown {
  return variant.const ?? variant.properties?.type?.const;
}

/** The variant that a value is most like, also when it is half typed. */
export function variantFor(variants: Shape[], value: unknown): Shape | undefined {
  if (value === undefined || value === null) return undefined;
  const tagged = variants.find((variant) => tagOf(variant) === (isFields(value) ? (value.type ?? null) : value));
  if (tagged || !isFields(value)) return tagged ?? variants.find(({ type }) => type === 'integer');
  const likeness = ({ properties = {} }: Shape): number =>
    Object.keys(value).filter((key) => Object.hasOwn(properties, key)).length;
  return variants
    .filter((variant) => variant.properties && tagOf(variant) === undefined && likeness(variant) > 0)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

/** What a new part starts as: all that it must have, with nothing filled in that its owner has to decide. */
export function blank(shape: Shape): unknown {
  if (onlyValue(shape) !== undefined) return onlyValue(shape);
  if (shape.items) return Array.from({ length: shape.minItems ?? 0 }, () => blank(shape.items as Shape));
  if (!shape.properties) return shape.oneOf ? null : '';
  const needed = propertiesOf(shape).filter(([, , needed]) => needed);
  return Object.fromEntries(needed.map(([key, one]) => [key, blank(one)]));
}

/** Another variant, which keeps the fields that the two have in common. */
export function changedTo(variant: Shape, from: Shape | undefined, value: unknown): unknown {
  if (!variant.properties) return blank(variant);
  const same = (key: string, shape: Shape): boolean => {
    const before = from?.properties?.[key];
    return key !== 'type' && !!before && !shape.enum && before.name === shape.name && before.type === shape.type;
  };
  const kept = propertiesOf(variant).filter(([key, shape]) => same(key, shape) && key in fieldsOf(value));
  return { ...(blank(variant) as Fields), ...Object.fromEntries(kept.map(([key]) => [key, fieldsOf(value)[key]])) };
}

/** The list of the edition that a field points into. The schema says so only in words, so it goes by the field's name. */
export function referenceIn(field: string, { type }: Shape): 'squares' | 'groups' | 'shares' | undefined {
  if (type === 'integer') return /squares?$|^standsOn$/i.test(field) ? 'squares' : undefined;
  if (type !== 'string') return undefined;
  return /^groups?$/.test(field) ? 'groups' : /^(bigShare|ids)$/.test(field) ? 'shares' : undefined;
}

export type Change = (value: unknown, shape: Shape, field: string) => unknown;

/** Passes every part of a value through `change`, the innermost first. A list's items go by the name of the list. */
export function changeParts(value: unknown, given: Shape, change: Change, field = ''): unknown {
  const shape = given.oneOf ? (variantFor(variantsOf(given), value) ?? given) : given;
  const { items, properties } = shape;
  if (items && Array.isArray(value)) return value.map((item) => changeParts(item, items, change, field));
  if (!properties || !isFields(value)) return change(value, shape, field);
  const parts = Object.entries(value).map(([key, part]) => [
    key,
    changeParts(part, properties[key] ?? {}, change, key),
  ]);
  return change(Object.fromEntries(parts), shape, field);
}
