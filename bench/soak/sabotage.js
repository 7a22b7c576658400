// Preloaded into the instances by --sabotage: they then answer before the commit, which the soak must notice.
import { setTimeout as sleep } from 'node:timers/promises';
import { product } from '../harness/product.js';

const { EventStore } = await product('event-store/event-store');
const { append } = EventStore.prototype;

EventStore.prototype.append = async function (...args) {
  sleep(1)
    .then(() => append.apply(this, args))
    .catch(() => {});
  return 'appended';
};
