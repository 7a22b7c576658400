import { createHash, randomUUID } from 'node:crypto';
import pg from 'pg';
import type { Database } from '../../database/database.js';
import { DEFAULT_SCHEMA } from '../../database/schema.js';

const CHANNEL = 'finans_versions';
/** The commits of this long share one NOTIFY, which takes a lock on the whole server. */
const GATHER_MS = 20;
/** The same, while another instance has listeners. */
const HASTY_GATHER_MS = 1;
/** An instance says that it has listeners by a hint that names itself after this, and is believed for so long. */
const LISTENING = '@';
const HASTE_MS = 3000;
/** A payload holds under 8,000 bytes, and a hint up to 48. */
const HINTS_PER_PAYLOAD = 150;
const RECONNECT_MS = 1000;

/** A channel belongs to the whole database, and its name has no room for a schema's. */
function channelOf(schema: string): string {
  return schema === DEFAULT_SCHEMA
    ? CHANNEL
    : `${CHANNEL}_${createHash('sha256').update(schema).digest('hex').slice(0, 16)}`;
}

/** Tells the other instances which version a game has reached, and hears the same from them. Any hint may be lost. */
export class PgNotifier {
  private readonly unsent = new Map<string, number>();
  private readonly channel: string;
  private readonly self = LISTENING + randomUUID();
  private hastyUntil = 0;
  private client?: pg.Client;
  private connected = false;
  private sending = false;
  private stopped = false;
  private reconnection?: NodeJS.Timeout;

  constructor(
    private readonly database: Database,
    private readonly onHint: (game: string, version: number) => void,
  ) {
    this.channel = channelOf(database.schema);
  }

  /** Never fails: it keeps trying until it is stopped. With no session of its own, all hints are lost. */
  async connect(): Promise<void> {
    const { connection, ownSessions } = this.database;
    if (!ownSessions) return;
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

  /** To be called after the commit. */
  tell(game: string, version: number): void {
    if (!this.connected) return;
    this.unsent.set(game, version);
    this.sendSoon();
  }

  /** Asks the other instances to send their hints at once, for a while. */
  hurry(): void {
    this.tell(this.self, 0);
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.reconnection);
    if (this.client) this.drop(this.client);
  }

  private hear(payload: string): void {
    for (const hint of payload.split(' ')) {
      const [game = '', version] = hint.split(':');
      if (!game.startsWith(LISTENING)) this.onHint(game, Number(version));
      else if (game !== this.self) this.hastyUntil = performance.now() + HASTE_MS;
    }
  }

  private sendSoon(): void {
    if (this.sending || this.unsent.size === 0) return;
    this.sending = true;
    setTimeout(() => void this.send(), performance.now() < this.hastyUntil ? HASTY_GATHER_MS : GATHER_MS).unref();
  }

  private async send(): Promise<void> {
    const hints = Array.from(this.unsent, ([game, version]) => `${game}:${version}`);
    this.unsent.clear();
    const payloads: string[] = [];
    while (hints.length > 0) payloads.push(hints.splice(0, HINTS_PER_PAYLOAD).join(' '));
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
    if (!this.stopped) this.reconnection = setTimeout(() => void this.connect(), RECONNECT_MS);
  }
}
