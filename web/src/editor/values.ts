// A draft is any JSON, since a file may hold anything. These read and change it without trusting its shape.

export type Fields = Record<string, unknown>;
export type Path = readonly (string | number)[];

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((part, key) => (typeof key === 'number' ? itemsOf(part)[key] : fieldsOf(part)[key]), value);
}

/** A copy with another value at the path. `undefined` takes a field away. */
export function withValue(whole: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(valueAt(whole, [key]), rest, value);
  if (typeof key === 'number') return itemsOf(whole).toSpliced(key, 1, inner ?? null);
  return Object.fromEntries(
    Object.entries({ ...fieldsOf(whole), [key]: inner }).filter(([, one]) => one !== undefined),
  );
}

/** As a fault has it: `deeds[3].unbuilt.loan`. */
export function pathText(path: Path): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index === 0 ? key : `.${key}`)).join('');
}

export function isWithin(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);
}

/** What a text field shows of a value that may be no text. */
export function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? '');
}

export function pathIn(text: string): Path {
  return (text.match(/[^.[\]]+/g) ?? []).map((key) => (/^\d+$/.test(key) ? Number(key) : key));
}

/** A name or a text in the page's language, or in the one that it has. */
export function inAnyLanguage(text: unknown, language: string): string {
  const written = fieldsOf(text);
  return asText(written[language] || written.en || written.da);
}
