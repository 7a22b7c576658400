/** Holds what a browser that refuses localStorage cannot, until the page is closed. */
const unsaved = new Map<string, unknown>();

export function readStored<Value>(key: string): Value | null {
  if (unsaved.has(key)) return unsaved.get(key) as Value;
  try {
    return JSON.parse(localStorage.getItem(`finans:${key}`) ?? 'null') as Value | null;
  } catch {
    return null;
  }
}

export function writeStored(key: string, value: unknown): void {
  try {
    localStorage.setItem(`finans:${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
