import { createHash, randomUUID } from 'node:crypto';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import pg from 'pg';
import { ApplicationEvent, ApplicationEvents } from '../../common/application-events.js';
import { PeriodicTask } from '../../common/periodic-task.js';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { DEFAULT_SCHEMA } from '../../database/schema.js';

const CHANNEL = 'finans_versions';
/** The commits of this long share one NOTIFY, which takes a lock on the whole server. */
const GATHER_MS = 20;
/** The same, while another instance has listeners. */
const HASTY_GATHER_MS = 1;
/** An instance says that it has listeners by a notification that names itself after this, and is believed for so long. */
const LISTENING = '@';
const HASTE_MS = 3000;
/** A payload holds under 8,000 bytes, and a notification up to 48. */
const NOTIFICATIONS_PER_PAYLOAD = 150;
const RECONNECT_MS = 1000;

/** A channel belongs to the whole database, and its name has no room for a schema's. */
function channelOf(schema: string): string {
  return schema === DEFAULT_SCHEMA
    ? CHANNEL
    : `${CHANNEL}_${createHash('sha256').update(schema).digest('hex').slice(0, 16)}`;
}

/** Some instance says that a topic has reached a position. */
export const NOTIFIED = new ApplicationEvent<{ topic: string; position: number }>('notified');

/** Tells the other instances how far a topic has come, and hears the same from them. Any notification may be lost. */
@Injectable()
export class PgNotifier implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly unsent = new Map<string, number>();
  private readonly channel: string;
  private readonly self = LISTENING + randomUUID();
  /** A failure is of no interest, since polling finds all that a notification would have said. */
  private readonly connecting = new PeriodicTask(
    RECONNECT_MS,
    () => this.connect(),
    () => {},
  );
  private hastyUntil = 0;
  private client?: pg.Client;
  private connected = false;
  private sending = false;

  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly events: ApplicationEvents,
  ) {
    this.channel = channelOf(database.schema);
  }

  /** The embedded database has no other instance. Behind a pooler there is no session to listen in. */
  async onApplicationBootstrap(): Promise<void> {
    if (!this.database.embedded && this.database.ownSessions) await this.connecting.run();
  }

  onModuleDestroy(): void {
    void this.connecting.stop();
    if (this.client) this.drop(this.client);
  }

  /** To be called after the commit. */
  notify(topic: string, position: number): void {
    if (!this.connected) return;
    this.unsent.set(topic, position);
    this.sendSoon();
  }

  /** Asks the other instances to send their notifications at once, for a while. */
  hurry(): void {
    this.notify(this.self, 0);
  }

  private async connect(): Promise<void> {
    if (this.client) return;
    const { connection } = this.database;
    const client = new pg.Client({ ...connection, query_timeout: connection.connectionTimeoutMillis });
    this.client = client;
    client.on('error', () => this.drop(client));
    client.on('notification', ({ payload = '' }) => this.hear(payload));
    try {
      await client.connect();
      await client.query(`SET synchronous_commit = off; LISTEN ${this.channel}`);
      this.connected = true;
    } catch {
      this.drop(client);
    }
  }

  private hear(payload: string): void {
    for (const notification of payload.split(' ')) {
      const [topic = '', position] = notification.split(':');
      if (!topic.startsWith(LISTENING)) this.events.emit(NOTIFIED, { topic, position: Number(position) });
      else if (topic !== this.self) this.hastyUntil = performance.now() + HASTE_MS;
    }
  }

  private sendSoon(): void {
    if (this.sending || this.unsent.size === 0) return;
    this.sending = true;
    setTimeout(() => void this.send(), performance.now() < this.hastyUntil ? HASTY_GATHER_MS : GATHER_MS).unref();
  }

  private async send(): Promise<void> {
    const notifications = Array.from(this.unsent, ([topic, position]) => `${topic}:${position}`);
    this.unsent.clear();
    const payloads: string[] = [];
    while (notifications.length > 0) payloads.push(notifications.splice(0, NOTIFICATIONS_PER_PAYLOAD).join(' '));
    const client = this.connected ? this.client : undefined;
    await client
      ?.query(`SELECT pg_notify('${this.channel}', payload) FROM unnest($1::text[]) AS payload`, [payloads])
      .catch(() => this.drop(client));
    this.sending = false;
    this.sendSoon();
  }

  private drop(client: pg.Client): void {
    if (client !== this.client) return;
    this.client = undefined;
    this.connected = false;
    void client.end();
  }
}
