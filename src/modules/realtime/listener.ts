import { isDatabaseAway } from '../../database/errors.js';
import { endsCommand } from '../../domain/index.js';
import { Problem } from '../../http/problem.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import type { Follower } from '../games/auth.decorators.js';
import { diesUntold } from '../games/passes.js';
import type { Pass } from '../auth/token.js';
import type { Ending, WatchedGame } from './watched-game.js';

interface Surroundings {
  /** Makes a listener that is far behind wait its turn to read. */
  inTurn<Page>(missed: number, read: () => Promise<Page>): Promise<Page>;
  /** Whether its token has not been replaced. */
  isStillGood(): Promise<boolean>;
}

const RETRY_MS = 1000;

/** One caller's place in a log. It is given events only when it asks, so nothing piles up for one that is slow. */
export class Listener {
  ending: Ending | null = null;
  /** Of the last event that it was given. */
  private hash: string | null = null;
  private unseated = false;
  private readonly pass: Pass | null;
  /** The one in which its token was last found good. */
  private revision: number;
  private sideChanges = 0;
  private wakeUp?: () => void;
  /** Set again for each wait of the same length, since a crowd's new timers would keep the garbage collector busy. */
  private alarm?: NodeJS.Timeout;
  private alarmMs?: number;

  constructor(
    readonly feed: WatchedGame,
    public version: number,
    { pass, revision }: Follower,
    private readonly surroundings: Surroundings,
  ) {
    this.pass = pass;
    this.revision = revision;
  }

  /** The events that follow those it has had. None if the time runs out first, or if it has ended. */
  async next(timeoutMs: number): Promise<readonly LoggedEvent[]> {
    const { feed } = this;
    const deadline = performance.now() + timeoutMs;
    const left = (): number => deadline - performance.now();
    while (await this.until(() => this.version < feed.version || feed.isOver, left())) {
      if (this.version < feed.version) {
        const events = await this.read();
        if (!this.isCleared) continue;
        if (events.length > 0) return this.advance(events);
        await this.rest(left());
      } else if (feed.isOver) this.end('over');
    }
    return [];
  }

  /** Waits for news that its token is still good for. False if the time runs out first, or if it has ended. */
  async until(hasNews: () => boolean, timeoutMs: number): Promise<boolean> {
    const deadline = performance.now() + timeoutMs;
    for (let left = timeoutMs; !this.ending && left > 0; left = deadline - performance.now()) {
      if (!this.isCleared) {
        if (!(await this.checkToken())) await this.rest(left);
      } else if (hasNews()) return true;
      else await this.sleep(left);
    }
    if (this.isUntold && !this.ending) await this.checkToken();
    return false;
  }

  /** Whether its token has been looked into since the game's tokens last changed. */
  get isCleared(): boolean {
    const { revision, sideChanges } = this.feed;
    return this.revision === revision && (this.sideChanges === sideChanges || !this.isUntold);
  }

  /** Its token may die with no new revision, and is then looked into before any news and after each wait. */
  private get isUntold(): boolean {
    return diesUntold(this.pass, this.feed.state);
  }

  /** Waits before the database is asked again. */
  rest(atMostMs = RETRY_MS): Promise<void> {
    return this.sleep(Math.min(atMostMs, RETRY_MS));
  }

  wake(): void {
    this.wakeUp?.();
  }

  end(ending: Ending): void {
    this.ending ??= ending;
    clearTimeout(this.alarm);
    this.wake();
  }

  /** False if the database could not be asked. */
  private async checkToken(): Promise<boolean> {
    const { revision, sideChanges } = this.feed;
    try {
      if (!(await this.surroundings.isStillGood())) this.end('unseated');
      [this.revision, this.sideChanges] = [revision, sideChanges];
    } catch (error) {
      if (isDatabaseAway(error)) return false;
      if (!(error instanceof Problem)) throw error;
      this.end('gone');
    }
    return true;
  }

  /** A listener sits out the database's absence, since a browser's EventSource gives up for good on a 503. */
  private async read(): Promise<readonly LoggedEvent[]> {
    try {
      return await this.surroundings.inTurn(this.feed.version - this.version, () =>
        this.feed.after(this.version, this.hash),
      );
    } catch (error) {
      if (isDatabaseAway(error) || this.ending) return [];
      throw error;
    }
  }

  /** A player who loses the seat is told so, and nothing after that command. A member may still read. */
  private advance(events: readonly LoggedEvent[]): readonly LoggedEvent[] {
    for (const [place, event] of events.entries()) {
      this.version = event.version;
      this.hash = event.hash;
      this.unseated ||=
        event.type === 'player-left' && event.data.seat === this.pass?.seat && event.version > this.pass.version;
      if (this.unseated && !this.pass?.member && endsCommand(event)) {
        this.end('unseated');
        return events.slice(0, place + 1);
      }
    }
    return events;
  }

  private sleep(ms: number): Promise<void> {
    return new Promise((resolve) => {
      if (this.ending) return resolve();
      this.wakeUp = resolve;
      if (ms === this.alarmMs) return void this.alarm?.refresh();
      clearTimeout(this.alarm);
      this.alarmMs = ms;
      this.alarm = setTimeout(() => this.wake(), ms);
    });
  }
}
