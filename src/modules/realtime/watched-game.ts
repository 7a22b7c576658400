import { SingleFlight } from '../../common/single-flight.js';
import { endsCommand, fold, type GameState } from '../../domain/index.js';
import type { EventStore } from '../../event-store/event-store.js';
import type { Head } from '../../event-store/head.js';
import { follows } from '../../log/hash-chain.js';
import { asLogged, type LoggedEvent } from '../../log/logged-event.js';
import type { LogSize } from '../../log/size.js';
import { holdsIn, whoIs, type Grant } from '../auth/token.js';
import type { Advance, LoadedGame } from '../games/game-cache.js';
import type { Ending, Source, Subscriber } from './subscription.js';

/** A subscriber who lags further than these commands reads the log. */
const RECENT = { commits: 32, events: 200 };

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

/** The end of one game's log, read once for all who follow it in this process. */
export class WatchedGame {
  readonly subscribers = new Set<Subscriber>();
  /** Set once the database is known not to have this history. */
  ending: Ending | null = null;
  /** Changes with what a screen shows from beside the log: the rematch, the members' names and who is online. */
  beside = '';
  state: GameState;
  hash: string;
  size: LogSize;
  private commits: Commit[] = [];
  private trimmedAt = 0;
  private links = '';
  private readonly streams = new Map<Subscriber, Grant>();
  /** The `joinedAt` of those with a stream on another instance, and of those with one on any. */
  private elsewhere: readonly number[] = [];
  private online: readonly number[] = [];
  private readonly reads = new SingleFlight(() => this.readOn());

  constructor(
    { state, hash, size }: Pick<LoadedGame, 'state' | 'hash' | 'size'>,
    private readonly store: EventStore,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.state = state;
    this.hash = hash;
    this.size = size;
  }

  get version(): number {
    return this.state.version;
  }

  watch(subscriber: Subscriber): () => void {
    if (this.ending) subscriber.end(this.ending);
    this.subscribers.add(subscriber);
    return () => void this.subscribers.delete(subscriber);
  }

  /** The commands that follow a version. None if that lies too far back. */
  commitsAfter(version: number): readonly Commit[] {
    const place = this.commits.findLastIndex(({ before }) => before.version === version);
    return place < 0 ? [] : this.commits.slice(place);
  }

  /** Lets go of the commands that it had at the last call, so that a game in which nobody moves holds one state. */
  trim(): void {
    this.commits = this.commits.filter(({ state }) => state.version > this.trimmedAt);
    this.trimmedAt = this.version;
  }

  /** Takes a command that this process has decided, and appended to the hash `parent`. */
  takeOwn(commit: Commit, parent: string, size: LogSize): void {
    this.size = size;
    if (parent === this.hash) this.advance([commit]);
    else this.take(commit.events);
  }

  /** The same source, for a stream: whoever follows it with a seat's token is online. */
  attended<Item, Position>(source: Source<Item, Position>, bearer: Grant | null): Source<Item, Position> {
    if (bearer?.role !== 'seat' && bearer?.role !== 'member') return source;
    return {
      read: (position) => source.read(position),
      watch: (subscriber) => {
        this.streams.set(subscriber, bearer);
        this.noteOnline();
        const unwatch = source.watch(subscriber);
        // The next poll tells of it, so a player who connects again at once does not flicker.
        return () => {
          unwatch();
          this.streams.delete(subscriber);
        };
      },
    };
  }

  /** The `joinedAt` of the players who have a stream open in this process. */
  get present(): number[] {
    const { state } = this;
    const bearers = [...this.streams.values()].filter((bearer) => holdsIn(bearer, state));
    const seats = new Set(bearers.map((bearer) => whoIs(bearer, state).seat));
    return state.players.filter(({ seat }) => seats.has(seat)).map(({ joinedAt }) => joinedAt);
  }

  seatsOnline({ players }: GameState): number[] {
    return players.filter(({ joinedAt }) => this.online.includes(joinedAt)).map(({ seat }) => seat);
  }

  noteOnline(elsewhere = this.elsewhere): void {
    this.elsewhere = elsewhere;
    this.online = [...new Set([...this.present, ...elsewhere])].sort((a, b) => a - b);
    this.noteBeside(this.links);
  }

  noteBeside(links: string): void {
    this.links = links;
    const beside = `${this.online.join()} ${links}`;
    if (beside === this.beside) return;
    this.beside = beside;
    for (const subscriber of this.subscribers) subscriber.wake();
  }

  /** Takes the database's head, which must have been read after this was at `had`. */
  async compare(had: Head, head: Head | undefined): Promise<void> {
    if (!head) this.end('gone');
    else if (head.version <= had.version && head.hash !== had.hash) this.end('rewound');
    else if (head.version > this.version) await this.refresh();
  }

  /** Reads what is new. After a failure, the next poll makes it try again. */
  refresh(): Promise<void> {
    return this.reads.get('').catch(this.onFailure);
  }

  end(ending: Ending): void {
    this.ending ??= ending;
    for (const subscriber of this.subscribers) subscriber.end(ending);
  }

  /** Takes whole, committed commands. They may overlap those that it has, or lie beyond a gap. */
  private take(events: readonly LoggedEvent[]): void {
    const news = events.filter(({ version }) => version > this.version);
    const [first] = news;
    if (!first || this.ending) return;
    if (first.version > this.version + 1) return void this.refresh();
    if (!follows(this.hash, first)) return this.end('rewound');
    this.advance(commitsOf(this.state, news));
  }

  private advance(commits: readonly Commit[]): void {
    const latest = commits.at(-1);
    const last = latest?.events.at(-1);
    if (!latest || !last || this.ending) return;
    this.state = latest.state;
    this.hash = last.hash;
    this.commits = [...this.commits, ...commits]
      .filter(({ before }) => this.version - before.version <= RECENT.events)
      .slice(-RECENT.commits);
    for (const subscriber of this.subscribers) subscriber.wake();
  }

  private async readOn(): Promise<void> {
    if (this.ending) return;
    const tail = await this.store.tail(this.state.id, this.version);
    if (!tail) return this.end('gone');
    this.size = tail.head.size;
    this.take(asLogged(tail.events));
    if (this.version >= tail.head.version) return;
    let unfinished: LoggedEvent[] = [];
    for await (const page of this.store.pages(this.state.id, this.version, tail.head.version)) {
      unfinished.push(...asLogged(page));
      const whole = unfinished.findLastIndex(endsCommand) + 1;
      this.take(unfinished.slice(0, whole));
      unfinished = unfinished.slice(whole);
    }
  }
}
