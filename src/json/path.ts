const MAX_KEY_SHOWN = 40;

/** One step further into a document, as JavaScript writes it. An odd key is quoted, so a path is always plain text. */
export function pathTo(above: string, key: string | number): string {
  if (typeof key === 'number') return `${above}[${key}]`;
  const shown = key.slice(0, MAX_KEY_SHOWN);
  if (!/^[A-Za-z_$][\w$]*$/.test(shown)) return `${above}[${JSON.stringify(shown)}]`;
  return above === '' ? shown : `${above}.${shown}`;
}

export function pathOf(keys: readonly (string | number)[]): string {
  return keys.reduce(pathTo, '');
}
