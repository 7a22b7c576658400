export type Json = Record<string, unknown>;

/** A JSON Schema for values of type `T`, and of no wider or narrower type. */
export interface Schema<T> {
  json: Json;
  /** Never set: it only lets the compiler compare types. */
  exactly?: (value: T) => T;
}

export interface Optional<T> {
  optional: Schema<T>;
}

/** One schema for each property of `T`. A missing, extra or mistyped property is a compile error. */
export type Properties<T> = {
  [K in keyof Required<T>]: Record<never, never> extends Pick<T, K> ? Optional<Required<T>[K]> : Schema<T[K]>;
};

/** Ajv's options for our own schemas. Checking them and tidying the code would take longer than the audit of a game. */
export const QUICK_TO_COMPILE = { validateSchema: false, meta: false, code: { optimize: false } } as const;

/** A reference carries what it refers to under this key, which JSON leaves out. */
const DEFINITION = Symbol('definition');

export function pathTo(name: string): string {
  return `#/components/schemas/${name}`;
}

/** Refers to a component by its name alone: one that a DTO class defines, or one that holds itself. */
export function ref<T>(name: string): Schema<T> {
  return { json: { $ref: pathTo(name) } };
}

/** Names a schema, and gives the reference to it. */
export function component<T>(name: string, { json }: Schema<T>): Schema<T> {
  return { json: { $ref: pathTo(name), [DEFINITION]: [name, json] } };
}

/** The components that these schemas refer to, however indirectly, by name. */
export function componentsOf(...schemas: { json: Json }[]): Record<string, Json> {
  const found: Record<string, Json> = {};
  const visit = (node: unknown): void => {
    if (typeof node !== 'object' || node === null) return;
    Object.values(node).forEach(visit);
    const [name, json] = (node as { [DEFINITION]?: [string, Json] })[DEFINITION] ?? [];
    if (!name || !json || found[name] === json) return;
    if (found[name]) throw new Error(`Two schemas are named ${name}`);
    found[name] = json;
    visit(json);
  };
  schemas.forEach(({ json }) => visit(json));
  return found;
}

export function described<T>(description: string, { json }: Schema<T>): Schema<T> {
  return { json: { ...json, description } };
}

export function text<T extends string = string>(description: string, limits: Json = {}): Schema<NoInfer<T>> {
  return { json: { type: 'string', description, ...limits } };
}

export function integer(description: string, limits: Json = {}): Schema<number> {
  return { json: { type: 'integer', description, ...limits } };
}

export function decimal(description: string): Schema<number> {
  return { json: { type: 'number', format: 'double', description } };
}

export function flag(description: string): Schema<boolean> {
  return { json: { type: 'boolean', description } };
}

export function among<const T extends string | number | boolean>(
  description: string,
  values: readonly T[],
): Schema<NoInfer<T>> {
  const type = typeof values[0] === 'number' ? 'integer' : typeof values[0];
  return { json: { type, description, enum: values } };
}

export function list<T>(description: string, items: Schema<T>, limits: Json = {}): Schema<T[]> {
  return { json: { type: 'array', description, items: items.json, ...limits } };
}

export function nullable<T>({ json }: Schema<T>): Schema<NoInfer<T> | null> {
  const { description, ...rest } = json;
  if (typeof json.type !== 'string' || json.type === 'object') {
    return { json: { ...(description !== undefined && { description }), oneOf: [rest, { type: 'null' }] } };
  }
  const values = Array.isArray(json.enum) && { enum: [...(json.enum as unknown[]), null] };
  return { json: { ...json, type: [json.type, 'null'], ...values } };
}

export function optional<T>(schema: Schema<T>): Optional<T> {
  return { optional: schema };
}

export function allOptional<T>(properties: Properties<T>): Properties<Partial<T>> {
  const entries = Object.entries<Schema<unknown>>(properties as Record<string, Schema<unknown>>);
  return Object.fromEntries(entries.map(([key, schema]) => [key, optional(schema)])) as Properties<Partial<T>>;
}

export function object<T>(description: string, properties: NoInfer<Properties<T>>): Schema<T> {
  const entries = Object.entries(properties as Record<string, Schema<unknown> | Optional<unknown>>);
  const required = entries.filter(([, field]) => 'json' in field).map(([key]) => key);
  const schemas = entries.map(([key, field]) => [key, 'json' in field ? field.json : field.optional.json]);
  return {
    json: {
      type: 'object',
      description,
      ...(required.length > 0 && { required }),
      properties: Object.fromEntries(schemas) as Json,
    },
  };
}

/** An object that is a component. */
export function named<T>(name: string, description: string, properties: NoInfer<Properties<T>>): Schema<T> {
  return component(name, object<T>(description, properties));
}

/** An object that may have no other properties. */
export function closed<T>(description: string, properties: NoInfer<Properties<T>>): Schema<T> {
  return { json: { ...object<T>(description, properties).json, additionalProperties: false } };
}

/** A value of exactly one of these shapes. */
export function either<A, B>(description: string, first: Schema<A>, second: Schema<B>): Schema<A | B> {
  return { json: { description, oneOf: [first.json, second.json] } };
}

/** An object whose keys are data. */
export function dictionary<T>(description: string, keys: Json, values: Json): Schema<T> {
  return { json: { type: 'object', description, propertyNames: keys, additionalProperties: values } };
}

/** `game-created` and `Event` give `GameCreatedEvent`. */
export function variantName(tag: string, suffix: string): string {
  return tag.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase()) + suffix;
}

/** The references to the members of a union, by their tags. */
export type Members = Record<string, { json: Json }>;

/** A union of components, told apart by the property `key`. */
export function unionOf<T>(description: string, key: string, members: Members): Schema<T> {
  const mapping = Object.fromEntries(Object.entries(members).map(([tag, { json }]) => [tag, json.$ref]));
  const oneOf = Object.values(members).map(({ json }) => json);
  return { json: { type: 'object', description, oneOf, discriminator: { propertyName: key, mapping } } };
}

export type Variant<T> = [description: string, properties: Properties<T>];

/** For each tag of the union `T`, its description and the properties that are not in `Shared`. */
export type Variants<T, Key extends keyof T, Shared extends keyof T = never> = {
  [Tag in T[Key] & string]: Variant<Omit<Extract<T, Record<Key, Tag>>, Key | Shared>>;
};

/** Makes a component of each variant. */
export function variants(key: string, suffix: string, table: Record<string, [string, object]>, shared = {}): Members {
  const members = Object.entries(table).map(([tag, [description, properties]]) => {
    const tagged = { [key]: { json: { type: 'string', enum: [tag] } }, ...shared, ...properties };
    return [tag, named<object>(variantName(tag, suffix), description, tagged)] as const;
  });
  return Object.fromEntries(members);
}
