import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { eventually } from './service.js';

/** A client of `/stream` that keeps all that it is sent. */
export class Stream {
  readonly events = [];
  /** The messages that hold no event. */
  readonly others: string[] = [];
  /** Whether the server ended the stream in good order, as against breaking it off. */
  readonly closed: Promise<boolean>;

  constructor(readonly response: IncomingMessage) {
    let unread = '';
    response.setEncoding('utf8').on('error', () => {});
    response.on('data', (text) => {
      const messages = (unread + text).split('\n\n');
      unread = messages.pop()!;
      for (const message of messages) {
        const [, id, data] = /^id: (\d+)\ndata: ([^\n]*)$/.exec(message) ?? [];
        const event = data && JSON.parse(data);
        if (event && event.version === Number(id)) this.events.push(event);
        else this.others.push(message);
      }
    });
    this.closed = new Promise((resolve) => response.on('close', () => resolve(response.complete)));
  }

  get versions() {
    return this.events.map((event) => event.version);
  }

  async reaches(version: number) {
    await eventually(async () => this.events.at(-1)?.version >= version);
    return this;
  }

  close() {
    this.response.destroy();
  }
}

export async function aStream(url: string, headers: Record<string, string> = {}) {
  const pending = get(url, { headers, agent: false }).on('error', () => {});
  const [response] = await once(pending, 'response');
  return new Stream(response);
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
