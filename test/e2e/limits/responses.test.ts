import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, type AddressInfo } from 'node:net';
import Fastify from 'fastify';
import { gameNotFound } from '../../../src/modules/auth/problems.js';
import { ResponseLimiter } from '../../../src/modules/limits/response-limiter.service.js';
import { WorkloadService } from '../../../src/modules/limits/workload.service.js';
import { compressReads } from '../../../src/http/compression.js';
import { sendProblem } from '../../../src/http/problem.filter.js';
import { eventually } from '../../support/service.js';

const MIB = 1024 * 1024;
/** Far more than a socket's buffers take. */
const PIECES = 256;
/** Compression makes little of it. */
const PIECE = randomBytes(MIB / 8).toString('hex');

/** A server with a download, whose pieces are counted, and an answer of 20 MiB. */
async function aServer(requestTimeoutSeconds: number, failingPiece?: number) {
  const fastify = Fastify({ forceCloseConnections: true }).setErrorHandler(sendProblem);
  await compressReads(fastify);
  const answers = new ResponseLimiter({ requestTimeoutSeconds } as any, new WorkloadService());
  fastify.addHook('onSend', answers.count);
  const seen = { asked: 0, begun: 0, pieces: 0, ended: 0 };
  async function* pieces() {
    seen.begun++;
    try {
      for (let piece = 0; piece < PIECES; piece++, seen.pieces++) {
        if (piece === failingPiece) throw gameNotFound();
        yield PIECE;
      }
    } finally {
      seen.ended++;
    }
  }
  fastify.get('/file', async (_request, reply) => {
    seen.asked++;
    const caller = { address: 'a', signal: new AbortController().signal };
    await answers.download(caller, reply, { name: 'file', type: 'text/plain', events: 5000, pieces: pieces() });
    return reply;
  });
  fastify.get('/large', async () => 'x'.repeat(20 * MIB));
  const url = await fastify.listen({ host: '127.0.0.1', port: 0 });
  const { port } = fastify.server.address() as AddressInfo;
  const ask = (path: string, times = 1, encoding = 'identity') => {
    const socket = connect(port, '127.0.0.1').on('error', () => {});
    socket.write(`GET ${path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: ${encoding}\r\n\r\n`.repeat(times));
    cleanUps.push(() => socket.destroy());
    return socket;
  };
  cleanUps.push(() => fastify.close());
  return { url, seen, ask };
}

const cleanUps: (() => unknown)[] = [];
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

it.each(['identity', 'gzip'])(
  'makes no more of a download than the socket takes, and cuts off a reader who has stopped: %s',
  async (encoding) => {
    const { seen, ask } = await aServer(1);
    ask('/file', 1, encoding);
    await eventually(async () => seen.ended === 1);
    expect(seen.pieces).toBeLessThan(PIECES);
  },
);

it('answers a compressed download that fails with a plain problem, or later breaks it off', async () => {
  const [early, late] = [await aServer(60, 0), await aServer(60, 4)];
  expect(await (await fetch(`${early.url}/file`)).json()).toMatchObject({ code: 'game-not-found' });
  const begun = await fetch(`${late.url}/file`);
  expect(begun.headers.get('content-encoding')).toBe('gzip');
  await expect(begun.text()).rejects.toThrow('terminated');
});

it('runs 8 downloads of an address at a time, and frees the places of pipelined ones when their socket closes', async () => {
  const { seen, ask } = await aServer(60);
  const first = ask('/file', 8);
  await eventually(async () => seen.begun === 8);
  ask('/file', 8);
  await eventually(async () => seen.asked === 16);
  expect(seen.begun).toBe(8);
  first.destroy();
  await eventually(async () => seen.begun === 16);
});

it('makes nothing of a download for HEAD', async () => {
  const { url, seen } = await aServer(60);
  const { headers } = await fetch(`${url}/file`, { method: 'HEAD' });
  expect([headers.get('content-disposition'), seen.begun]).toEqual(['attachment; filename="file"', 0]);
});

it('holds 32 MiB of unread answers for an address, and more once those are gone', async () => {
  const { url, ask } = await aServer(60);
  const unread = ask('/large');
  await once(unread, 'readable');
  expect(await (await fetch(`${url}/large`)).json()).toMatchObject({ code: 'rate-limited', limit: 32 * MIB });
  unread.destroy();
  await eventually(async () => (await (await fetch(`${url}/large`)).text()).length === 20 * MIB);
});

it('cuts off a large answer that is not read', async () => {
  const { url, ask } = await aServer(1);
  await once(ask('/large'), 'readable');
  await eventually(async () => (await fetch(`${url}/large`, { method: 'HEAD' })).ok);
});
