import { once } from 'node:events';
import { SharedWork } from '../../../src/common/shared-work.js';

it('stops shared work only when the last caller has gone, and begins it anew for the next', async () => {
  const shared = new SharedWork<string>();
  const signals: AbortSignal[] = [];
  const work = async (signal: AbortSignal) => {
    signals.push(signal);
    await once(signal, 'abort');
    return 'stopped';
  };
  const callers = [new AbortController(), new AbortController()];
  const results = callers.map(({ signal }) => shared.share('key', signal, work));
  callers[0].abort();
  expect(signals.map(({ aborted }) => aborted)).toEqual([false]);
  callers[1].abort();
  expect(await shared.share('key', new AbortController().signal, async () => 'anew')).toBe('anew');
  expect(await Promise.all(results)).toEqual(['stopped', 'stopped']);
  expect(shared.has('key')).toBe(false);
});
