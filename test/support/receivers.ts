import { createSocket } from 'node:dgram';
import dns from 'node:dns';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { eventually } from './service.js';

/** What one path of the receivers' server has been sent. */
export class Inbox {
  readonly requests: { headers: Record<string, string>; body: string }[] = [];
  answer = (response: ServerResponse): unknown => response.writeHead(204).end();

  constructor(readonly url: string) {}

  async has(count: number) {
    await eventually(async () => this.requests.length >= count, {
      what: () => `${count} requests to ${this.url}, which has had ${this.requests.length}`,
    });
    return this;
  }

  get positions() {
    return this.requests.map(({ body }) => JSON.parse(body).data.position);
  }

  /** Throws unless each is signed with the secret. */
  verified(secret: string): any[] {
    return this.requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  }
}

/** One server on the loopback, which is the only place that a test's webhooks may be sent to. */
export class Receivers {
  connections = 0;
  private readonly inboxes: Inbox[] = [];
  private readonly server = createServer(async (request, response) => {
    const inbox = this.inboxes[Number(request.url!.slice(1))]!;
    inbox.requests.push({ headers: request.headers as Record<string, string>, body: await text(request) });
    inbox.answer(response);
  }).on('connection', () => this.connections++);

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  get port() {
    return (this.server.address() as AddressInfo).port;
  }

  inbox(answer?: Inbox['answer']) {
    const inbox = new Inbox(`http://127.0.0.1:${this.port}/${this.inboxes.length}`);
    this.inboxes.push(Object.assign(inbox, answer && { answer }));
    return inbox;
  }
}

/**
 * Meanwhile this process asks a name server of ours, by which every name is 127.0.0.1. `work` gets the questions' count.
 * With `silentOnIPv6`, no question for IPv6 is answered until the work is done.
 */
export async function withNamesOnLoopback(work: (asked: () => number) => Promise<void>, { silentOnIPv6 = false } = {}) {
  let asked = 0;
  const heldBack: (() => Promise<unknown>)[] = [];
  const server = createSocket('udp4').on('message', (query, { port, address }) => {
    asked++;
    const question = query.subarray(12, query.indexOf(0, 12) + 5);
    const isForIPv4 = question.readUInt16BE(question.length - 4) === 1;
    const head = Buffer.from(`818000010${isForIPv4 ? '001' : '000'}00000000`, 'hex');
    const record = Buffer.from(isForIPv4 ? 'c00c000100010000000000047f000001' : '', 'hex');
    const message = Buffer.concat([query.subarray(0, 2), head, question, record]);
    const answer = () => new Promise((sent) => server.send(message, port, address, sent));
    if (silentOnIPv6 && !isForIPv4) heldBack.push(answer);
    else void answer();
  });
  await once(server.bind(0, '127.0.0.1'), 'listening');
  const usual = dns.promises.getServers();
  dns.promises.setServers([`127.0.0.1:${server.address().port}`]);
  try {
    await work(() => asked);
  } finally {
    await Promise.all(heldBack.map((answer) => answer()));
    dns.promises.setServers(usual);
    server.close();
  }
}
