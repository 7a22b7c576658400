import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import { EventStore } from '../../src/event-store/event-store.js';
import { chain } from '../../src/log/hash-chain.js';
import { EMPTY_LOG, sizeWith } from '../../src/log/size.js';
import { eventually } from './service.js';

/** A client of `/stream` or `/live` that keeps all that it is sent. */
export class Stream {
  readonly events = [];
  /** The messages that hold no event. */
  readonly others: string[] = [];
  /** The seats that the latest screen showed as online. `events` leaves that out, and the screens that tell nothing else. */
  online: number[] = [];
  /** Whether the server ended the stream in good order, as against breaking it off. */
  readonly closed: Promise<boolean>;

  constructor(
    readonly response: IncomingMessage,
    private readonly versionOf = (event) => event.version,
  ) {
    let unread = '';
    response.setEncoding('utf8').on('error', () => {});
    response.on('data', (text) => {
      const messages = (unread + text).split('\n\n');
      unread = messages.pop()!;
      for (const message of messages) {
        const [, id, data] = /^id: (\d+)\ndata: ([^\n]*)$/.exec(message) ?? [];
        const event = data && JSON.parse(data);
        if (event?.game && this.tellsOnlyOnline(event)) continue;
        if (event && versionOf(event) === Number(id)) this.events.push(event);
        else this.others.push(message);
      }
    });
    this.closed = new Promise((resolve) => response.on('close', () => resolve(response.complete)));
  }

  get versions() {
    return this.events.map(this.versionOf);
  }

  async reaches(version: number) {
    await eventually(async () => this.versions.at(-1) >= version, {
      what: () => `version ${version} on a stream that is at ${this.versions.at(-1) ?? 'no version'}`,
    });
    return this;
  }

  close() {
    this.response.destroy();
  }

  private tellsOnlyOnline({ game }) {
    const before = this.online.join();
    this.online = game.players?.filter(({ online }) => online).map(({ seat }) => seat) ?? [];
    for (const player of game.players ?? []) delete player.online;
    return this.online.join() !== before && isDeepStrictEqual(game, this.events.at(-1)?.game);
  }
}

export async function aStream(url: string, headers: Record<string, string> = {}, versionOf?: (event) => number) {
  const pending = get(url, { headers, agent: false }).on('error', () => {});
  const [response] = await once(pending, 'response');
  return new Stream(response, versionOf);
}

/** Its `events` are screens. */
export function aScreenStream(url: string, headers: Record<string, string> = {}) {
  return aStream(url, headers, (screen) => screen.game.version);
}

/** Lengthens a lobby's log by commands that do nothing, each with 5 kB of padding unless it says otherwise. */
export async function pad(game, commands, more: object = { padding: 'x'.repeat(5000) }) {
  const events = await game.all('/events');
  const [accepted, completed] = ['command-accepted', 'command-completed'].map((type) =>
    events.findLast((event) => event.type === type),
  );
  const padded = { ...accepted, data: { ...accepted.data, ...more } };
  const added = range(1, 2 * commands).map((n) => ({ ...(n % 2 ? padded : completed), version: events.length + n }));
  await game.api.service.app.get(EventStore).append({
    game: game.id,
    expected: { ...events.at(-1), size: sizeWith(EMPTY_LOG, events) },
    size: sizeWith(EMPTY_LOG, [...events, ...added]),
    events: chain(events.at(-1).hash, added),
    dueAt: null,
    writes: [],
  });
  return events.length + added.length;
}

/** The versions from `first` to `last`, both included. */
export function range(first: number, last: number) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The value of one series in an instance's metrics. */
export async function metric(url: string, series: string) {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length) ?? 0);
}
