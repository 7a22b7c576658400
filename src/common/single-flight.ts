/**
 * Lets a crowd that asks for one thing cost two reads. Whoever asks during a read gets the next one, which all such
 * askers share: the one under way may have begun before a commit that they know of.
 */
export class SingleFlight<Value> {
  private readonly reads = new Map<string, { running: Promise<Value>; next?: Promise<Value> }>();

  constructor(private readonly read: (key: string) => Promise<Value>) {}

  get(key: string): Promise<Value> {
    const reads = this.reads.get(key);
    if (!reads) return this.begin(key);
    const again = (): Promise<Value> => this.reads.get(key)?.running ?? this.begin(key);
    return (reads.next ??= reads.running.then(again, again));
  }

  private begin(key: string): Promise<Value> {
    const running = this.read(key).finally(() => this.reads.delete(key));
    this.reads.set(key, { running });
    return running;
  }
}
