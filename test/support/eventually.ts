import { clearTimeout, setTimeout } from 'node:timers';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';

/** Less than `testTimeout` in jest.config.js, since Jest's own message does not say what was awaited. */
const GIVE_UP_MS = 100_000;
const POLL_MS = 50;

interface Wait {
  /** What is awaited, where the source of the condition does not tell. It is called on giving up. */
  what?: () => string;
  giveUpMs?: number;
}

/** Polls until `look` gives something truthy. An error from `look` ends the wait. */
export async function eventually<Value>(
  look: () => Promise<Value>,
  { what = () => String(look), giveUpMs = GIVE_UP_MS }: Wait = {},
): Promise<NonNullable<Value>> {
  // Taken before the first await, while the caller is still on the stack.
  const callers = new Error().stack!.split('\n').slice(2);
  let last = 'The condition never answered.';
  let timer: NodeJS.Timeout | undefined;
  const givenUp = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => {
      const error = new Error(`Gave up after ${giveUpMs} ms of waiting for ${what()}\n${last}`);
      error.stack = [`Error: ${error.message}`, ...callers].join('\n');
      reject(error);
    }, giveUpMs);
  });
  try {
    for (;;) {
      const value = await Promise.race([look(), givenUp]);
      if (value) return value;
      last = `The condition last gave ${inspect(value)}.`;
      await Promise.race([sleep(POLL_MS), givenUp]);
    }
  } finally {
    clearTimeout(timer);
  }
}
