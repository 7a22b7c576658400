// Looks for inputs that are legal, and yet large or slow.
import { setTimeout as sleep } from 'node:timers/promises';
import { product } from '../harness/product.js';
import { faultIn } from './contract.js';
import { send } from './send.js';

const { generateLargeEdition } = await product('simulator/generate-large-edition');

const BOTS = ['random', 'cautious', 'investor'];
const READS = ['?at=9', '/events', '/story', '/wealth', '/statement', '/audit'];
const LOOK_MS = 20;

/** Asks for `/health/live` again and again. The function that it gives ends that, and gives the longest wait in seconds. */
export function watchForStalls(instance) {
  let [longest, watching] = [0, true];
  const watch = (async () => {
    while (watching && instance.port) {
      const began = performance.now();
      await send(instance.port, { method: 'GET', url: '/health/live', bytes: Buffer.alloc(0) });
      longest = Math.max(longest, performance.now() - began);
      await sleep(LOOK_MS);
    }
  })();
  return async () => {
    watching = false;
    await watch;
    return longest / 1000;
  };
}

/** Six bots play on a large edition. All that they write must be served, audited and imported, or this throws. */
export async function playOnLargeEdition(instance, dice) {
  async function call(method, url, body = '', token) {
    const bytes = Buffer.from(typeof body === 'string' ? body : JSON.stringify(body));
    const request = { method, url, token, bytes, headers: body ? { 'content-type': 'application/json' } : {} };
    const answer = await send(instance.port, request);
    const fault = faultIn(request, answer) ?? (answer.status >= 300 && answer.text.slice(0, 300));
    if (fault) throw new Error(`${method} ${url}: ${fault}`);
    if (answer.body.verdict === 'failed') throw new Error(`${url}: ${answer.text}`);
    return answer;
  }

  const edition = (await call('POST', '/v1/editions', generateLargeEdition(dice.random))).body.id;
  const { game, hostToken } = (await call('POST', '/v1/games', { edition, end: { rounds: 5 } })).body;
  const path = `/v1/games/${game.id}`;
  for (let seat = 1; seat <= 6; seat++) {
    await call('POST', `${path}/players`, { name: `Bot ${seat}`, bot: dice.oneOf(BOTS) }, hostToken);
  }
  await call('POST', `${path}/commands`, { type: 'start' }, hostToken);
  while ((await call('GET', path)).body.status === 'playing') await sleep(LOOK_MS);
  for (const read of READS) await call('GET', path + read);
  await call('POST', `${path}/forks`, {});
  await call('POST', '/v1/imports', (await call('GET', `${path}/export`)).text);
}
