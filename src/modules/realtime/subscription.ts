import { isDatabaseAway } from '../../database/errors.js';
import { Problem } from '../../http/problem.js';

const RETRY_MS = 1000;

/**
 * `over`: nothing can follow. `shut-out`: its token is dead. `gone`: the game is. `left`: the caller hung up.
 * `rewound`: a failover has taken back what it may have been given.
 */
export type Ending = 'over' | 'shut-out' | 'gone' | 'rewound' | 'left' | 'stopping';

/** What a source tells those who follow it. */
export interface Subscriber {
  wake(): void;
  end(ending: Ending): void;
}

export interface Batch<Item, Position> {
  items: readonly Item[];
  /** Where the next read begins. It is the very same value if there was nothing to read. */
  position: Position;
  /** Nothing follows these items. */
  ending?: Ending;
}

/** Something that can be followed. */
export interface Source<Item, Position> {
  /** A bounded amount. It changes nothing, since its result may be thrown away. */
  read(after: Position): Batch<Item, Position> | Promise<Batch<Item, Position>>;
  /** Wakes the subscriber whenever there may be more to read, until the returned function is called. */
  watch(subscriber: Subscriber): () => void;
}

/** One caller's position in a source. It reads only when asked, so nothing piles up for a caller who is slow. */
export class Subscription<Item, Position> implements Subscriber {
  ending: Ending | null = null;
  private mayHaveNews = true;
  private wakeUp?: () => void;

  constructor(
    private readonly source: Source<Item, Position>,
    public position: Position,
    private readonly isAllowed: () => boolean | Promise<boolean>,
  ) {}

  /** The next items. None if the time runs out first, or if it has ended. */
  async next(timeoutMs: number): Promise<readonly Item[]> {
    const deadline = performance.now() + timeoutMs;
    for (let left = timeoutMs; !this.ending && left > 0; left = deadline - performance.now()) {
      try {
        if (!this.mayHaveNews) await this.sleep(left);
        const items = this.mayHaveNews && !this.ending ? await this.read() : [];
        if (items.length > 0) return items;
      } catch (error) {
        // A problem says that the log has gone from under the read. Connecting again says why.
        if (error instanceof Problem) this.end('gone');
        else if (!isDatabaseAway(error) && !this.ending) throw error;
        // It sits out the database's absence, since a browser's EventSource gives up for good on a 503.
        this.mayHaveNews = true;
        await this.sleep(Math.min(left, RETRY_MS));
      }
    }
    return [];
  }

  async checkToken(): Promise<void> {
    if (!(await this.isAllowed())) this.end('shut-out');
  }

  wake(): void {
    this.mayHaveNews = true;
    this.wakeUp?.();
  }

  end(ending: Ending): void {
    this.ending ??= ending;
    this.wakeUp?.();
  }

  /** The token is checked after the read, so that it gets nothing from after its death. */
  private async read(): Promise<readonly Item[]> {
    this.mayHaveNews = false;
    const { items, position, ending } = await this.source.read(this.position);
    if (items.length > 0) await this.checkToken();
    if (this.ending) return [];
    this.mayHaveNews ||= position !== this.position;
    this.position = position;
    if (ending) this.end(ending);
    return items;
  }

  private async sleep(ms: number): Promise<void> {
    if (this.ending) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wakeUp = resolve;
      timer = setTimeout(resolve, ms);
    });
    clearTimeout(timer);
  }
}
