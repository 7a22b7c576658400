import { endsCommand, isOver } from '../../domain/index.js';
import { PAGE_BYTES, type LogRange } from '../../event-store/read-log.js';
import { follows } from '../../log/hash-chain.js';
import { asLogged, type LoggedEvent } from '../../log/logged-event.js';
import type { StoredEvent } from '../../log/stored-event.js';
import type { Grant } from '../auth/token.js';
import { weightOf } from '../limits/read-weight.js';
import type { Batch, Source, Subscriber } from './subscription.js';
import { WatchedGame } from './watched-game.js';

/** The most that is read for one subscriber at a time, and so the most that a slow one can cost. */
const EVENTS_AT_ONCE = 200;

export interface LogPosition {
  readonly version: number;
  /** Of that version's event, once the subscriber has been given one. */
  readonly hash?: string;
  /** Its player has left, in a command that has not been given to its end. */
  readonly hasLeft?: boolean;
}

/** As `/events` gives it, whether it comes from the database or straight from its command. */
export function eventJson({ version, type, at, actor, data, hash }: LoggedEvent): string {
  return JSON.stringify({ version, type, at, actor, data, hash });
}

/** A game's events, each once and in order. */
export class EventsSource implements Source<LoggedEvent, LogPosition> {
  constructor(
    private readonly game: WatchedGame,
    private readonly grant: Grant | null,
    /** Makes a subscriber who is far behind wait its turn. */
    private readonly readInTurn: (weight: number, range: LogRange) => Promise<StoredEvent[]>,
  ) {}

  watch(subscriber: Subscriber): () => void {
    return this.game.watch(subscriber);
  }

  async read(position: LogPosition): Promise<Batch<LoggedEvent, LogPosition>> {
    const { game } = this;
    const { version: after, hash } = position;
    if (after >= game.version) return { items: [], position, ending: isOver(game.state) ? 'over' : undefined };
    const recent = game.commitsAfter(after).flatMap(({ events }) => events);
    if (recent.length > 0) return this.batchOf(recent, position);
    const range = { after, upTo: game.version, limit: EVENTS_AT_ONCE, bytes: PAGE_BYTES };
    const page = await this.readInTurn(weightOf(game.size, game.version - after), range);
    if (hash === undefined || !page[0] || follows(hash, page[0])) return this.batchOf(asLogged(page), position);
    game.end('rewound');
    return { items: [], position };
  }

  /** A player who loses the seat is told so, and nothing after that command. */
  private batchOf(events: readonly LoggedEvent[], position: LogPosition): Batch<LoggedEvent, LogPosition> {
    const { seat, version: joinedAt = 0 } = this.grant ?? {};
    for (const [place, { version, hash, type, data }] of events.entries()) {
      const hasLeft = position.hasLeft || (type === 'player-left' && data.seat === seat && version > joinedAt);
      position = { version, hash, hasLeft };
      if (hasLeft && endsCommand({ type })) return { items: events.slice(0, place + 1), position, ending: 'shut-out' };
    }
    return { items: events, position };
  }
}
