import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { Logger } from 'pino';
import { ApplicationEvents } from '../../common/application-events.js';
import { PeriodicTask } from '../../common/periodic-task.js';
import type { Config } from '../../config/config.js';
import { CONFIG, DATABASE, LOGGER } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { logUnlessAway } from '../../database/errors.js';
import { APPENDED } from '../../event-store/event-store.js';
import { OUTBOX, type Note, type Topic } from '../../event-store/outbox.js';
import type { Queryable } from '../../event-store/row-changes.js';

const NOTES_AT_ONCE = 500;
/** How soon the notes of an instance that died, or of the command line, are found. */
const POLL_MS = 1000;

export interface Consumer<Data> {
  /** The notes that this process writes in so long share one transaction. */
  readonly gatherMs: number;
  /** Gives one or more notes the next numbers. They leave the outbox if the transaction commits, and only then. */
  number(transaction: Queryable, notes: readonly Note<Data>[]): Promise<void>;
  /** Is called after that commit. */
  numbered?(): void;
}

export interface Numbering {
  /** Numbers what waits, so that a reader finds the notes of a command that was just answered. It never rejects. */
  flush(): Promise<void>;
  /** A transaction during which no instance numbers the topic's notes. */
  hold<Result>(work: (transaction: Queryable) => Promise<Result>): Promise<Result>;
  /** The same, for the rest of a transaction that has begun. */
  lock(transaction: Queryable): Promise<void>;
}

/** Hands the notes that have committed to their consumers: each note once, and on one instance at a time. */
@Injectable()
export class OutboxService implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly topics = new Map<string, { task: PeriodicTask; gatherMs: number }>();

  constructor(
    @Inject(CONFIG) private readonly config: Config,
    @Inject(DATABASE) private readonly database: Database,
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly events: ApplicationEvents,
  ) {}

  onApplicationBootstrap(): void {
    this.events.on(APPENDED, ({ writes }) => {
      for (const { table, put } of writes) {
        if (table === OUTBOX) for (const { topic } of put as { topic: string }[]) this.numberSoon(topic);
      }
    });
    for (const { task } of this.topics.values()) task.within(0);
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(Array.from(this.topics.values(), ({ task }) => task.stop()));
  }

  /** For a provider's constructor. A topic has one consumer. */
  consume<Data>(topic: Topic<Data>, consumer: Consumer<Data>): Numbering {
    const hold: Numbering['hold'] = (work) => topic.hold(this.database, this.config.databaseTimeoutMs, work);
    const numberSome = async (): Promise<void> => {
      if (!(await topic.hasNotes(this.database.prisma))) return;
      const count = await hold(async (transaction) => {
        const notes = await topic.take(transaction, NOTES_AT_ONCE);
        if (notes.length > 0) await consumer.number(transaction, notes);
        return notes.length;
      });
      if (count === NOTES_AT_ONCE) task.within(0);
      if (count > 0) consumer.numbered?.();
    };
    const task = new PeriodicTask(
      POLL_MS,
      numberSome,
      logUnlessAway(this.logger, `The notes for the ${topic.name} could not be numbered`),
    );
    this.topics.set(topic.name, { task, gatherMs: consumer.gatherMs });
    const lock: Numbering['lock'] = (transaction) =>
      topic.lock(transaction, this.database, this.config.databaseTimeoutMs);
    return { flush: () => task.run(), hold, lock };
  }

  private numberSoon(topic: string): void {
    const consumed = this.topics.get(topic);
    consumed?.task.within(consumed.gatherMs);
  }
}
