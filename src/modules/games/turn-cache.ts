/** Holds values for one turn of the event loop, in which a commit wakes its sender and all its screens. */
export class TurnCache<Key, Value> {
  private values = new Map<Key, Value>();

  get(key: Key): Value | undefined {
    return this.values.get(key);
  }

  keep(key: Key, value: Value): Value {
    // Not `clear`: V8 links a cleared table to the next, and would so keep them all until a full collection.
    if (this.values.size === 0) setImmediate(() => (this.values = new Map()));
    this.values.set(key, value);
    return value;
  }
}
