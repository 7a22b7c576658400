/** Matches every string that needs escaping or a look at its surrogates. Most need neither. */
const NOT_PLAIN = /[^ !#-[\]-\ud7ff\ue000-\uffff]/;

/** The keys of one kind of object: as it has them, and in canonical order with what is written before each value. */
interface Shape {
  readonly keys: readonly string[];
  readonly members: readonly { key: string; label: string }[];
}

/** A log has few kinds of object, so their keys are sorted and quoted once. Any input may come, so there are bounds. */
const KEPT = { firstKeys: 256, shapesWithOne: 32, characters: 512 };
const shapesByFirstKey = new Map<string | undefined, Shape[]>();

/**
 * The RFC 8785 form of a JSON value. Members that are undefined are left out, as `JSON.stringify` does.
 * Throws a TypeError on what JSON cannot hold, since that would read back as something other than what was hashed.
 */
export function canonicalJson(value: unknown): string {
  switch (typeof value) {
    case 'string':
      return quote(value);
    case 'boolean':
      return value ? 'true' : 'false';
    case 'number':
      if (!Number.isFinite(value)) throw new TypeError(`JSON cannot hold the number ${value}`);
      return String(value);
    case 'object':
      if (value === null) return 'null';
      return Array.isArray(value) ? canonicalArray(value) : canonicalObject(value as Record<string, unknown>);
    default:
      throw new TypeError(`JSON cannot hold a value of type ${typeof value}`);
  }
}

function quote(text: string): string {
  if (!NOT_PLAIN.test(text)) return `"${text}"`;
  if (!text.isWellFormed()) throw new TypeError('Canonical JSON cannot hold a lone surrogate');
  return JSON.stringify(text);
}

function canonicalArray(items: readonly unknown[]): string {
  let text = '';
  for (const item of items) text += (text === '' ? '' : ',') + canonicalJson(item);
  return `[${text}]`;
}

function shapeOf(keys: readonly string[]): Shape {
  const alike = shapesByFirstKey.get(keys[0]) ?? [];
  for (const shape of alike) {
    if (shape.keys.length === keys.length && shape.keys.every((key, place) => key === keys[place])) return shape;
  }
  // By UTF-16 code units, as the RFC asks.
  const shape = { keys, members: keys.toSorted().map((key) => ({ key, label: `${quote(key)}:` })) };
  if (keys.join().length > KEPT.characters) return shape;
  if (shapesByFirstKey.size >= KEPT.firstKeys) shapesByFirstKey.clear();
  shapesByFirstKey.set(keys[0], [...alike.slice(1 - KEPT.shapesWithOne), shape]);
  return shape;
}

function canonicalObject(object: Record<string, unknown>): string {
  if (typeof object.toJSON === 'function') throw new TypeError('Canonical JSON takes plain data only');
  let text = '';
  for (const { key, label } of shapeOf(Object.keys(object)).members) {
    const member = object[key];
    if (member !== undefined) text += (text === '' ? label : `,${label}`) + canonicalJson(member);
  }
  return `{${text}}`;
}
