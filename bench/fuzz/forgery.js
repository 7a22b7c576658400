import { hash } from 'node:crypto';
import { product } from '../harness/product.js';
import { mutated, written } from './mutations.js';

const { canonicalJson } = await product('json/canonical-json');
const { chain } = await product('log/hash-chain');
const { Signer } = await product('log/receipt');

/** The service is given this key too, so a forgery can also pass for its own work. */
export const SIGNING_KEY = '11'.repeat(32);
const SIGNERS = [Signer.from(SIGNING_KEY), Signer.from('22'.repeat(32))];

function alter(file, dice) {
  const { events } = file;
  const gentle = dice.chance(0.5);
  const change = (at) => (events[at] = mutated(events[at], dice, { gentle }));
  dice.oneOf([
    () => change(0),
    () => change(events.length - 1),
    () => change(dice.between(0, events.length - 1)),
    () => change(dice.between(0, events.length - 1)),
    () => (events.length = dice.between(1, events.length)),
    () => {
      file.edition = JSON.parse(written(mutated(file.edition, dice, { gentle })) ?? 'null');
      events[0].data.edition = hash('sha256', canonicalJson(file.edition));
    },
  ])();
}

/** The bytes of an altered export with new hashes and a new receipt, so that it reaches the checks behind those. */
export function forged(original, dice) {
  for (;;) {
    try {
      const file = structuredClone(original);
      alter(file, dice);
      file.events = chain('', JSON.parse(written(file.events)));
      const { game, status } = file.receipt;
      const head = { game, status, version: file.events.length, hash: file.events.at(-1).hash };
      return Buffer.from(JSON.stringify({ ...file, receipt: dice.oneOf(SIGNERS).receipt(head) }));
    } catch {
      // What was put in has no canonical form, and so no hash. Try another change.
    }
  }
}
