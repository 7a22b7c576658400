let parts = new Map<object, Map<string, unknown>>();

/** Makes a part once in a turn of the event loop. The key must name all that the part depends on, beside its owner. */
export function oncePerTurn<Part>(owner: object, key: string, make: () => Part): Part {
  if (parts.size === 0) setImmediate(() => (parts = new Map()));
  const made = parts.get(owner) ?? new Map<string, unknown>();
  parts.set(owner, made);
  return (made.has(key) ? made : made.set(key, make())).get(key) as Part;
}
