/** Matches every string that needs escaping or a look at its surrogates. Most need neither. */
const NOT_PLAIN = /[^ !#-[\]-\ud7ff\ue000-\uffff]/;
const FEW_KEYS = 16;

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

/** By UTF-16 code units, as the RFC asks. `sort` takes a kilobyte to begin, so a few keys are sorted by insertion. */
function sorted(keys: string[]): string[] {
  if (keys.length > FEW_KEYS) return keys.sort();
  keys.forEach((key, place) => {
    for (; place > 0 && (keys[place - 1] as string) > key; place--) keys[place] = keys[place - 1] as string;
    keys[place] = key;
  });
  return keys;
}

function canonicalObject(object: Record<string, unknown>): string {
  if (typeof object.toJSON === 'function') throw new TypeError('Canonical JSON takes plain data only');
  let text = '';
  for (const key of sorted(Object.keys(object))) {
    const member = object[key];
    if (member !== undefined) text += `${text === '' ? '' : ','}${quote(key)}:${canonicalJson(member)}`;
  }
  return `{${text}}`;
}
