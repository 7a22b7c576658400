// What a program written against one OpenAPI document would miss in another.

type Side = 'request' | 'answer';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
/** A request may lose one of these, but not gain or change it. */
const RESTRICTIONS = ['pattern', 'format', 'multipleOf', 'uniqueItems', 'not', 'if', 'dependentRequired'];

const missing = (wanted: any[], found: any[]) => wanted.filter((value) => !found.includes(value));
const valuesOf = (schema: any) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);
const variantsOf = (schema: any) => schema.oneOf ?? schema.anyOf;

function resolved(document: any, node: any): any {
  if (!node?.$ref) return node;
  const { $ref, ...rest } = node;
  const target = $ref
    .split('/')
    .slice(1)
    .reduce((parent: any, key: string) => parent?.[key], document);
  return { ...resolved(document, target), ...rest };
}

/** One schema in place of a `$ref` or an `allOf`. */
function flat(document: any, node: any): any {
  const { allOf = [], ...own } = resolved(document, node);
  return [...allOf.map((part: any) => flat(document, part)), own].reduce(
    (whole, part) => {
      const properties = { ...whole.properties };
      for (const [name, schema] of Object.entries(part.properties ?? {})) {
        properties[name] = properties[name] ? { allOf: [properties[name], schema] } : schema;
      }
      return { ...whole, ...part, properties, required: [...whole.required, ...(part.required ?? [])] };
    },
    { required: [] },
  );
}

function narrowings(old: any, now: any): string[] {
  const changed = (key: string) => now[key] !== undefined && JSON.stringify(now[key]) !== JSON.stringify(old[key]);
  const implied = (key: string) =>
    key === 'minProperties' ? old.required.length : key.endsWith('inimum') ? -Infinity : 0;
  return [
    ...LOWER_BOUNDS.filter((key) => now[key] > (old[key] ?? implied(key))),
    ...UPPER_BOUNDS.filter((key) => now[key] < (old[key] ?? Infinity)),
    ...RESTRICTIONS.filter(changed),
    ...(valuesOf(now) && !valuesOf(old) ? ['enum'] : []),
    ...(now.additionalProperties === false && old.additionalProperties !== false ? ['additionalProperties'] : []),
  ]
    .map((key) => `is narrower by ${key}`)
    .concat(missing(now.required, old.required).map((name) => `requires ${name}`))
    .concat('default' in old && old.default !== now.default ? ['has another default'] : []);
}

class Comparison {
  /** Schemas refer to themselves, and many routes share one. */
  private readonly known = new Map<string, string[]>();

  constructor(
    private readonly old: any,
    private readonly now: any,
  ) {}

  /** Each line continues the path of the schema. */
  schema(old: any, now: any, side: Side): string[] {
    if (now === undefined) return [' is gone'];
    if (!old.$ref || !now.$ref) return this.flatSchema(flat(this.old, old), flat(this.now, now), side);
    const key = `${side} ${old.$ref} ${now.$ref}`;
    if (!this.known.has(key)) {
      this.known.set(key, []);
      this.known.set(key, this.flatSchema(flat(this.old, old), flat(this.now, now), side));
    }
    return this.known.get(key)!;
  }

  private flatSchema(old: any, now: any, side: Side): string[] {
    if (variantsOf(old) || variantsOf(now)) return this.variants(old, now, side);
    const [before, after] = [old, now].map((schema) => [schema.type ?? []].flat());
    // A list in place of one value counts too: the typed client would refuse the value.
    const retyped =
      side === 'request'
        ? after.length > 0 && (before.length === 0 || missing(before, after).length > 0)
        : before.length > 0 && `${before.toSorted()}` !== `${after.toSorted()}`;
    if (retyped) return [` was ${before.join('|')} and is ${after.join('|')}`];

    const own = [
      ...missing(valuesOf(old) ?? [], valuesOf(now) ?? valuesOf(old) ?? []).map((value) => `lost the value ${value}`),
      ...(side === 'request'
        ? narrowings(old, now)
        : missing(old.required, now.required).map((name) => `may lack ${name}`)),
    ];
    const within = (path: string, a: any, b: any) => this.schema(a, b, side).map((line) => path + line);
    return [
      ...own.map((line) => ` ${line}`),
      ...Object.keys(old.properties).flatMap((name) => within(`.${name}`, old.properties[name], now.properties[name])),
      ...['items', 'additionalProperties', 'propertyNames']
        .filter((key) => typeof old[key] === 'object')
        .flatMap((key) => within(`(${key})`, old[key], now[key])),
    ];
  }

  /** Each old variant must live on in a new one. An answer that had one form must not gain others. */
  private variants(old: any, now: any, side: Side): string[] {
    if (side === 'answer' && !variantsOf(old)) return [' had one form and has several'];
    const split = ({ oneOf, anyOf, ...shared }: any) => [shared, oneOf ?? anyOf ?? [shared]];
    const [[oldShared, before], [newShared, after]] = [split(old), split(now)];
    const shared = variantsOf(old) && variantsOf(now) ? this.flatSchema(oldShared, newShared, side) : [];
    return shared.concat(
      before.flatMap((variant: any, index: number) => {
        const namesake = variant.$ref && after.find((other: any) => other.$ref === variant.$ref);
        const tries = (namesake ? [namesake] : after).map((other: any) => this.schema(variant, other, side));
        const [nearest] = tries.sort((a: string[], b: string[]) => a.length - b.length);
        const name = variant.$ref?.split('/').at(-1) ?? index;
        return (variant.$ref && !namesake && nearest.length > 0 ? [' is gone'] : nearest).map(
          (line: string) => `<${name}>${line}`,
        );
      }),
    );
  }

  private content(old: any, now: any, side: Side) {
    return Object.entries<any>(old?.content ?? {}).flatMap(([type, { schema = {} }]) =>
      this.schema(schema, now?.content?.[type]?.schema, side).map((line) => `${type}${line}`),
    );
  }

  private parameters(old: any, now: any) {
    const named = (document: any, { parameters = [] }: any) =>
      new Map<string, any>(
        parameters.map((one: any) => resolved(document, one)).map((one: any) => [`${one.in} ${one.name}`, one]),
      );
    const [before, after] = [named(this.old, old), named(this.now, now)];
    return [
      ...[...before].flatMap(([name, { schema }]) =>
        this.schema(schema, after.get(name)?.schema, 'request').map((line) => name + line),
      ),
      ...[...after]
        .filter(([name, one]) => one.required && !before.get(name)?.required)
        .map(([name]) => `requires ${name}`),
    ];
  }

  private answer(old: any, now: any) {
    if (!now) return ['is gone'];
    const headers = Object.entries(old.headers ?? {}).flatMap(([name, header]) =>
      this.schema(resolved(this.old, header).schema, resolved(this.now, now.headers?.[name])?.schema, 'answer').map(
        (line) => `header ${name}${line}`,
      ),
    );
    return [...headers, ...this.content(old, now, 'answer')];
  }

  operation(old: any, now: any) {
    if (!now) return ['is gone'];
    const ways = ({ security = [] }: any) =>
      (security.length > 0 ? security : [{}]).map((way: any) => `${Object.keys(way)}`);
    return [
      ...(old.operationId === now.operationId ? [] : [`is not called ${old.operationId}`]),
      ...missing(ways(old), ways(now)).map((way) => `is closed to ${way || 'callers with no token'}`),
      ...this.parameters(old, now),
      ...(now.requestBody?.required && !old.requestBody?.required ? ['requires a body'] : []),
      ...this.content(old.requestBody, now.requestBody, 'request').map((line) => `body ${line}`),
      ...Object.entries(old.responses).flatMap(([status, answer]) =>
        this.answer(resolved(this.old, answer), resolved(this.now, now.responses[status])).map(
          (line) => `${status} ${line}`,
        ),
      ),
    ];
  }
}

export function contractBreaks(old: any, now: any): string[] {
  const comparison = new Comparison(old, now);
  const operations = Object.entries<any>(old.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) =>
      comparison.operation(operation, now.paths[path]?.[method]).map((line) => `${method} ${path} ${line}`),
    ),
  );
  // The typed client gives each schema by its name.
  const schemas = missing(Object.keys(old.components.schemas), Object.keys(now.components.schemas));
  return [...operations, ...schemas.map((name) => `the schema ${name} is gone`)];
}
