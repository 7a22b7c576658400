import { endsCommand, fold, isOver, type GameState } from '../../domain/index.js';
import type { EventStore } from '../../event-store/event-store.js';
import type { Head, StoredHead } from '../../event-store/head.js';
import { PAGE_BYTES } from '../../event-store/read-log.js';
import type { LogSize } from '../../log/size.js';
import { follows } from '../../log/hash-chain.js';
import { asLogged, type LoggedEvent } from '../../log/logged-event.js';
import type { Advance } from '../games/game-cache.js';

/** Enough for listeners that keep up. One that lags further reads the log by itself. */
const RECENT_EVENTS = 20;
/** The most that is read for one listener at a time, and so the most that a slow one can cost. */
const CATCH_UP_PAGE = 200;
/** Of the recent events' commands, so many are kept with their states. */
const RECENT_COMMITS = 32;

/**
 * `over`: nothing can follow. `unseated`: its token is dead. `gone`: the game is. `left`: it hung up.
 * `rewound`: a failover or a restore has taken back events that it may have been given.
 */
export type Ending = 'over' | 'unseated' | 'gone' | 'rewound' | 'left' | 'stopping';

/** What a feed tells those who listen to it. */
export interface Subscriber {
  /** The last one that it has been given. */
  readonly version: number;
  wake(): void;
  end(ending: Ending): void;
}

/** One command's events, and the states that they lead from and to. */
export interface Commit extends Advance {
  readonly state: GameState;
}

function commitsOf(before: GameState, news: readonly LoggedEvent[]): Commit[] {
  const commits: Commit[] = [];
  let start = 0;
  for (const [place, event] of news.entries()) {
    if (!endsCommand(event) && place < news.length - 1) continue;
    const events = news.slice(start, place + 1);
    const state = fold(before, events);
    commits.push({ before, events, state });
    [before, start] = [state, place + 1];
  }
  return commits;
}

/** The head of one game's log, read once for all who listen to it in this process. */
export class WatchedGame {
  readonly listeners = new Set<Subscriber>();
  /** Set once the database is known not to have this history. */
  ending: Ending | null = null;
  /** Counts the changes beside the log: to the tokens, and to the rematch. */
  sideChanges = 0;
  private rematch: string | null = null;
  private recent: readonly LoggedEvent[] = [];
  private commits: Commit[] = [];
  private reading: Promise<void> | null = null;
  private stale = false;

  constructor(
    public state: GameState,
    public hash: string,
    public revision: number,
    public size: LogSize,
    private readonly store: EventStore,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  get version(): number {
    return this.state.version;
  }

  get isOver(): boolean {
    return isOver(this.state);
  }

  /** The next events after a version that the feed is ahead of. `hash` is that version's, if the listener knows it. */
  async after(version: number, hash: string | null): Promise<readonly LoggedEvent[]> {
    const missed = this.version - version;
    if (missed <= this.recent.length) return this.recent.slice(-missed);
    const page = await this.store.read(this.state.id, {
      after: version,
      upTo: this.version,
      limit: CATCH_UP_PAGE,
      bytes: PAGE_BYTES,
    });
    if (hash === null || !page[0] || follows(hash, page[0])) return asLogged(page);
    this.end('rewound');
    return [];
  }

  /** The command that follows a version, unless that lies too far back. */
  commitAfter(version: number): Commit | undefined {
    return this.commits.findLast(({ before }) => before.version === version);
  }

  /** Lets go of what every listener has had, so that a game in which nobody moves holds one state. */
  trim(): void {
    let oldest = this.version;
    for (const { version } of this.listeners) oldest = Math.min(oldest, version);
    this.recent = this.recent.filter(({ version }) => version > oldest);
    this.commits = this.commits.filter(({ state }) => state.version > oldest);
  }

  /** Takes whole, committed commands. They may overlap those that it has, or lie beyond a gap. */
  take(events: readonly LoggedEvent[]): void {
    const news = events.filter(({ version }) => version > this.version);
    const [first] = news;
    if (!first || this.ending) return;
    if (first.version > this.version + 1) return void this.refresh();
    if (!follows(this.hash, first)) return this.end('rewound');
    this.advance(commitsOf(this.state, news));
  }

  /** Takes a command that this process has decided, and appended to the hash `parent`. */
  takeOwn(commit: Commit, parent: string, size: LogSize): void {
    this.size = size;
    if (parent === this.hash) this.advance([commit]);
    else this.take(commit.events);
  }

  /** The game's tokens may have changed, which each listener then looks into before it is given more. */
  revise(revision: number): void {
    if (revision === this.revision) return;
    this.revision = revision;
    this.tellOfSideChange();
  }

  noteRematch(rematch: string | null): void {
    if (rematch === this.rematch) return;
    this.rematch = rematch;
    this.tellOfSideChange();
  }

  /** Somebody says that the log has reached this version, or with 0 that only the tokens have changed. */
  notice(version: number): void {
    if (version === 0 || version > this.version) void this.refresh();
  }

  /** Takes the database's head, which must have been read after the feed was at `had`. */
  async compare(had: Head, head: StoredHead | undefined): Promise<void> {
    if (!head) return this.end('gone');
    this.revise(head.revision);
    if (head.version <= had.version && head.hash !== had.hash) this.end('rewound');
    else if (head.version > this.version) await this.refresh();
  }

  /** Reads what is new. After a failure, the next notice makes it try again. */
  refresh(): Promise<void> {
    this.stale = true;
    return this.ending ? Promise.resolve() : (this.reading ??= this.readOn());
  }

  end(ending: Ending): void {
    this.ending ??= ending;
    for (const listener of this.listeners) listener.end(ending);
  }

  private advance(commits: readonly Commit[]): void {
    const latest = commits.at(-1);
    const last = latest?.events.at(-1);
    if (!latest || !last || this.ending) return;
    this.state = latest.state;
    this.hash = last.hash;
    const news = commits.map(({ events }) => events);
    this.recent = this.recent
      .slice(-RECENT_EVENTS)
      .concat(...news)
      .slice(-CATCH_UP_PAGE);
    const oldest = this.version - this.recent.length;
    this.commits = [...this.commits, ...commits]
      .filter(({ before }) => before.version >= oldest)
      .slice(-RECENT_COMMITS);
    for (const listener of this.listeners) listener.wake();
  }

  private tellOfSideChange(): void {
    this.sideChanges++;
    for (const listener of this.listeners) listener.wake();
  }

  private async readOn(): Promise<void> {
    try {
      while (this.stale && !this.ending) {
        this.stale = false;
        let unfinished: LoggedEvent[] = [];
        const tail = await this.store.tail(this.state.id, this.version);
        if (!tail) return this.end('gone');
        const { head, events } = tail;
        // First, so that no event is passed on before the revision that it came with.
        this.revise(head.revision);
        this.size = head.size;
        this.take(asLogged(events));
        if (this.version >= head.version) continue;
        for await (const page of this.store.pages(this.state.id, this.version, head.version)) {
          unfinished.push(...asLogged(page));
          const whole = unfinished.findLastIndex(endsCommand) + 1;
          this.take(unfinished.slice(0, whole));
          unfinished = unfinished.slice(whole);
        }
      }
    } catch (error) {
      this.onFailure(error);
    } finally {
      this.reading = null;
    }
  }
}
