import { setImmediate as nextTurn } from 'node:timers/promises';
import { Overloaded } from '../../../../src/event-store/overloaded.js';
import { TokenBucket } from '../../../../src/common/token-bucket.js';
import { FairQueue } from '../../../../src/modules/limits/fair-queue.js';
import { SingleFlight } from '../../../../src/common/single-flight.js';
import { WorkloadService } from '../../../../src/modules/limits/workload.service.js';

const from = (address: string, signal = new AbortController().signal) => ({ address, signal });
const never = () => new Promise<never>(() => {});

function aQueue() {
  const places = { perAddress: 3, inAll: 4, unit: { en: 'jobs', da: 'opgaver' } };
  return new FairQueue({ running: { perAddress: 1, inAll: 1 }, places });
}

describe('a fair queue', () => {
  it('lets addresses take turns', async () => {
    const [queue, order] = [aQueue(), [] as string[]];
    await Promise.all(['a1', 'a2', 'a3', 'b1'].map((job) => queue.run(from(job[0]), async () => order.push(job))));
    expect(order).toEqual(['a1', 'b1', 'a2', 'a3']);
  });

  it('cannot be filled by one address, and refuses all when it is full', async () => {
    const queue = aQueue();
    for (let count = 0; count < 3; count++) void queue.run(from('a'), never);
    await expect(queue.run(from('a'), never)).rejects.toMatchObject({
      status: 429,
      detail: { en: 'An address may have 3 jobs at a time. Wait for some of them.' },
    });
    void queue.run(from('b'), never);
    await expect(queue.run(from('c'), never)).rejects.toBeInstanceOf(Overloaded);
  });

  it('refuses no later work of a request that it has let in', async () => {
    const [queue, caller] = [aQueue(), from('a')];
    await queue.run(caller, async () => {});
    const filling = [1, 2, 3].map(() => queue.run(from('a'), async () => {}));
    expect(await queue.run(caller, async () => 'next page')).toBe('next page');
    await Promise.all(filling);
  });

  it('does not begin work whose caller has gone, and gives its place back', async () => {
    const [queue, work, caller] = [aQueue(), jest.fn(), new AbortController()];
    const first = queue.run(from('a'), async () => caller.abort('gone'));
    const waiting = ['a', 'a', 'b'].map((address) => queue.run(from(address, caller.signal), work).catch((why) => why));
    expect(await Promise.all([first, ...waiting])).toEqual([undefined, 'gone', 'gone', 'gone']);
    expect(work).not.toHaveBeenCalled();
    expect(await Promise.all([1, 2, 3].map((job) => queue.run(from('a'), async () => job)))).toEqual([1, 2, 3]);
  });
});

describe('the workload', () => {
  it('runs a job while the trials of its address wait', async () => {
    const workload = new WorkloadService();
    for (let count = 0; count < 64; count++) void workload.trial(from('a'), never);
    await expect(workload.trial(from('a'), never)).rejects.toMatchObject({ status: 429 });
    expect(await workload.job(from('a'), async () => 'done')).toBe('done');
  });

  it('reads 200 events at once while the queue is full, and refuses 201', async () => {
    const workload = new WorkloadService();
    for (let count = 0; count < 1000; count++) void workload.step(from('a'), never);
    expect(await workload.read(from('a'), 200, async () => 'read')).toBe('read');
    await expect(workload.read(from('a'), 201, async () => 'read')).rejects.toMatchObject({ status: 429 });
    expect(await workload.read(from('b'), 201, async () => 'read')).toBe('read');
  });

  it('reads a page only when asked, holds no place in between, and stops when the caller has gone', async () => {
    const [workload, caller, next] = [
      new WorkloadService(),
      new AbortController(),
      jest.fn(async () => ({ value: 'page' })),
    ];
    const pages = workload.pages(from('a', caller.signal), 5000, { next });
    await pages.next();
    await nextTurn();
    expect(await workload.step(from('a'), () => 'another')).toBe('another');
    caller.abort('gone');
    await expect(pages.next()).rejects.toBe('gone');
    expect(next).toHaveBeenCalledTimes(1);
  });
});

it('gives all who ask during a read the next one, even if it fails, and each key its own', async () => {
  let begun = 0;
  const reads = new SingleFlight(async (key) => (++begun === 1 ? Promise.reject('failed') : `${key}${begun}`));
  const answers = ['a', 'a', 'b', 'a'].map((key) => reads.get(key).catch((why) => why));
  expect(await Promise.all(answers)).toEqual(['failed', 'a3', 'b2', 'a3']);
  expect(await reads.get('a')).toBe('a4');
});

it('earns an allowance back evenly, also from a debt, which is at most its size', () => {
  const allowance = new TokenBucket(100, 3600, 0);
  allowance.charge(150, 0);
  expect(allowance.secondsUntil(0, 0)).toBe(1800);
  expect(allowance.secondsUntil(1, 1_800_000)).toBe(36);
  allowance.charge(5000, 1_800_000);
  expect(allowance.secondsUntil(0, 1_800_000)).toBe(3600);
});
