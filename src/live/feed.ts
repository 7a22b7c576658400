import { actions, endsCommand, fold, type Game } from '../domain/index.js';
import type { EventStore } from '../event-store/event-store.js';
import { asLogged, type LoggedEvent } from '../games/log.js';
import type { Listener } from './listener.js';

/** Enough for listeners that keep up. One that lags further reads the log by itself. */
const RECENT_EVENTS = 20;
/** The most that is read for one listener at a time, and so the most that a slow one can cost. */
const CATCH_UP_PAGE = 200;

/** Whether nothing can follow. A table game that has ended is not over while its banker can undo. */
export function isOver(game: Game): boolean {
  const { status } = game.state;
  return (status === 'finished' || status === 'cancelled') && actions(game, 'host').length === 0;
}

/** The head of one game's log, read once for all who listen to it in this process. */
export class Feed {
  readonly listeners = new Set<Listener>();
  private recent: readonly LoggedEvent[] = [];
  private reading = false;
  private stale = false;

  constructor(
    public game: Game,
    private readonly store: EventStore,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  get version(): number {
    return this.game.state.version;
  }

  /** The next events after a version that the feed is ahead of. */
  async after(version: number): Promise<readonly LoggedEvent[]> {
    const missed = this.version - version;
    if (missed <= this.recent.length) return this.recent.slice(-missed);
    const range = { after: version, upTo: this.version, limit: CATCH_UP_PAGE };
    return asLogged(await this.store.read(this.game.state.id, range));
  }

  /** Takes whole, committed commands. They may overlap those that it has, or lie beyond a gap. */
  take(events: readonly LoggedEvent[]): void {
    const news = events.filter(({ version }) => version > this.version);
    if (news[0] === undefined) return;
    if (news[0].version > this.version + 1) return void this.refresh();
    this.game = { board: this.game.board, state: fold(this.game.state, news) };
    this.recent = [...this.recent.slice(-RECENT_EVENTS), ...news].slice(-CATCH_UP_PAGE);
    for (const listener of this.listeners) listener.wake();
  }

  /** Somebody says that the log has reached this version. */
  notice(version: number): void {
    if (version > this.version) void this.refresh();
  }

  /** Reads what is new. After a failure, the next notice makes it try again. */
  async refresh(): Promise<void> {
    this.stale = true;
    if (this.reading) return;
    this.reading = true;
    try {
      while (this.stale) {
        this.stale = false;
        let unfinished: LoggedEvent[] = [];
        for await (const page of this.store.pages(this.game.state.id, this.version)) {
          unfinished.push(...asLogged(page));
          const whole = unfinished.findLastIndex(endsCommand) + 1;
          this.take(unfinished.slice(0, whole));
          unfinished = unfinished.slice(whole);
        }
      }
    } catch (error) {
      this.onFailure(error);
    } finally {
      this.reading = false;
    }
  }
}
