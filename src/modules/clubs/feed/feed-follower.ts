import { isDatabaseAway } from '../../../database/errors.js';
import type { FeedItem } from './feed-item.js';

/** The most that is read for one follower at a time, and so the most that a slow one can cost. */
export const ITEMS_AT_ONCE = 200;
const RETRY_MS = 1000;

/** One caller's place in a club's feed. It is given items only when it asks, so nothing piles up for one that is slow. */
export class FeedFollower {
  ended = false;
  /** Up to here the feed may have items for it. */
  private horizon = 0;
  private wakeUp?: () => void;

  constructor(
    readonly member: string | undefined,
    readonly token: string | null,
    private position: number,
    private readonly read: (after: number, upTo: number) => Promise<FeedItem[]>,
  ) {}

  /** The items that follow those it has had. None if the time runs out first, or if it has ended. */
  async next(timeoutMs: number): Promise<FeedItem[]> {
    const deadline = performance.now() + timeoutMs;
    for (let left = timeoutMs; !this.ended && left > 0; left = deadline - performance.now()) {
      const items = this.position < this.horizon ? await this.readOn() : undefined;
      if (!items) await this.sleep(this.position < this.horizon ? Math.min(left, RETRY_MS) : left);
      else if (items.length > 0 && !this.ended) return items;
    }
    return [];
  }

  notice(position: number): void {
    this.horizon = Math.max(this.horizon, position);
    this.wakeUp?.();
  }

  end(): void {
    this.ended = true;
    this.wakeUp?.();
  }

  /** A follower sits out the database's absence, since a browser's EventSource gives up for good on a 503. */
  private async readOn(): Promise<FeedItem[] | undefined> {
    const { horizon } = this;
    try {
      const items = await this.read(this.position, horizon);
      this.position = items[ITEMS_AT_ONCE - 1]?.position ?? horizon;
      return items;
    } catch (error) {
      if (isDatabaseAway(error) || this.ended) return undefined;
      throw error;
    }
  }

  private async sleep(ms: number): Promise<void> {
    if (this.ended) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wakeUp = resolve;
      timer = setTimeout(resolve, ms);
    });
    clearTimeout(timer);
  }
}
