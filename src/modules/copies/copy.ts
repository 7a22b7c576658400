import { randomUUID } from 'node:crypto';
import type { ClockService } from '../../database/clock.service.js';
import {
  continueGame,
  needsNewSeed,
  type Board,
  type ForkOptions,
  type GameState,
  type Sequel,
} from '../../domain/index.js';
import type { Write } from '../../event-store/table.js';
import { problem } from '../../http/problem.js';
import { Pacer } from '../../json/pacer.js';
import { chain } from '../../log/hash-chain.js';
import { COPY_LIMITS, MAX_COPIES } from '../../log/limits.js';
import { asLogged } from '../../log/logged-event.js';
import { commitmentTo, newSeed } from '../../log/seeds.js';
import { EMPTY_LOG, sizeWith } from '../../log/size.js';
import type { StoredEvent } from '../../log/stored-event.js';
import { HistoryProjector } from '../../projections/project.js';
import { GAME_TEXTS } from '../../wording/service/games.js';
import type { Opening } from '../games/opening.js';

const EVENTS_AT_ONCE = 200;

/** A log on its way to becoming a game of its own, with the ledger and snapshots that it needs. */
export class Copy {
  private readonly events: StoredEvent[] = [];
  private readonly history: Write[] = [];
  private readonly projector = new HistoryProjector();
  private projected = 0;
  size = EMPTY_LOG;

  static async of(pages: AsyncIterable<Iterable<StoredEvent>>, signal: AbortSignal): Promise<Copy> {
    const copy = new Copy();
    const pacer = new Pacer(signal);
    for await (const page of pages) {
      for (const event of page) {
        copy.add([event]);
        if (copy.events.length - copy.projected >= EVENTS_AT_ONCE) copy.project();
        if (pacer.isDue) await pacer.pause();
      }
    }
    copy.project();
    return copy;
  }

  get length(): number {
    return this.events.length;
  }

  get state(): GameState {
    return this.projector.state;
  }

  /** Appends the event that gives the log a new id, and a new seed if play goes on. */
  opening(source: string, board: Board, clock: ClockService, more: ForkOptions & Pick<Sequel, 'signer'>): Opening {
    if (this.events.filter(({ type }) => type === 'game-forked' || type === 'game-imported').length >= MAX_COPIES) {
      throw problem('invalid-log', GAME_TEXTS.copiedTooOften(MAX_COPIES));
    }
    const before = { ...this.state, id: source };
    const hash = this.events.at(-1)?.hash ?? '';
    const seed = needsNewSeed(before) ? newSeed() : null;
    const sequel = {
      id: randomUUID(),
      at: clock.after(before.at),
      hash,
      seedCommitment: seed && commitmentTo(seed),
      ...more,
    };
    this.add(chain(hash, continueGame(before, sequel).events));
    this.project();
    return { state: this.state, board, seed, events: this.events, size: this.size, writes: this.joinedHistory() };
  }

  private add(events: readonly StoredEvent[]): void {
    this.size = sizeWith(this.size, events);
    const { bytes, partBytes } = COPY_LIMITS;
    if (this.size.bytes > bytes || this.size.widest > partBytes) {
      throw problem('invalid-log', GAME_TEXTS.tooLargeToCopy(bytes, partBytes));
    }
    this.events.push(...events);
  }

  private project(): void {
    this.history.push(...this.projector.take(asLogged(this.events.slice(this.projected))));
    this.projected = this.events.length;
  }

  /** One write for each table, so that rows share statements. */
  private joinedHistory(): Write[] {
    const tables = [...new Set(this.history.map(({ table }) => table))];
    return tables.map((table) => ({
      table,
      put: this.history.flatMap((write) => (write.table === table ? write.put : [])),
    }));
  }
}
