import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { whileDraining } from '../../../../src/http/drain.js';
import { BodyMeter } from '../../../../src/modules/limits/body-meter.js';
import { Capacity } from '../../../../src/modules/limits/capacity.js';

let capacity: Capacity;
beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
  capacity = new Capacity({ perAddress: 4000, inAll: 20_000, unit: { en: 'bytes', da: 'byte' } });
});
afterEach(() => jest.useRealTimers());

async function anUpload(address = 'a') {
  const source = new PassThrough();
  const meter = new BodyMeter(source, capacity, address, 10_000).resume();
  await nextTurn();
  return { source, meter, send: (bytes: number) => (source.write(Buffer.alloc(bytes)), nextTurn()) };
}

it('counts what has arrived, and a tiny chunk as 256 bytes, until the body is released', async () => {
  const { source, meter, send } = await anUpload();
  expect(capacity.heldBy('a')).toBe(0);
  await send(3000);
  await send(1);
  source.end();
  await once(meter, 'close');
  expect(capacity.heldBy('a')).toBe(3256);
  meter.release();
  expect(capacity.heldBy('a')).toBe(0);
});

it("takes one body of the largest size on top of an address's share, and leaves room for others", async () => {
  const [small, largest, third] = [await anUpload(), await anUpload(), await anUpload()];
  await small.send(4000);
  await largest.send(10_000);
  await third.send(300);
  const [another, last] = [await anUpload('b'), await anUpload('c')];
  await another.send(6000);
  await last.send(300);
  expect([small, largest, another].map(({ meter }) => meter.errored)).toEqual([null, null, null]);
  expect(third.meter.errored).toMatchObject({ status: 429, code: 'rate-limited' });
  expect(last.meter.errored).toMatchObject({ name: 'Overloaded' });
});

it('waits for as long as each 10 s bring 1 KiB, and not for a trickle', async () => {
  const { meter, send } = await anUpload();
  for (let piece = 0; piece < 3; piece++) {
    jest.advanceTimersByTime(9999);
    await send(1024);
  }
  jest.advanceTimersByTime(9999);
  await send(1023);
  expect(meter.errored).toBeNull();
  jest.advanceTimersByTime(1);
  expect(meter.errored).toMatchObject({ status: 408, code: 'request-timeout' });
});

it('throws the bodies of refused requests away a few chunks at a time, and then ends their answers', async () => {
  const requests = Array.from({ length: 10 }, () => new PassThrough({ objectMode: true }));
  const answers = requests.map((request) => text(whileDraining(request as any, 'refused')));
  let drained = 0;
  for (const request of requests) {
    request.on('data', () => drained++);
    for (let chunk = 0; chunk < 5; chunk++) request.write(Buffer.alloc(100));
    request.end();
  }
  await nextTurn();
  await nextTurn();
  // The first chunk of each, and four in a turn.
  expect(drained).toBeLessThanOrEqual(10 + 2 * 4);
  expect(await Promise.all(answers)).toEqual(Array(10).fill('refused'));
  expect(drained).toBe(50);
});
