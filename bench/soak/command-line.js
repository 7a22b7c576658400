import { InvalidArgumentError } from 'commander';

export function wholeNumber(text) {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 to 999999999.');
  return Number(text);
}

/** Runs `work`, and then what it has passed to `atEnd`, last first: also after an error or a signal. */
export async function withCleanUp(work) {
  const steps = [];
  const cleanUp = async () => {
    for (const step of steps.splice(0).reverse()) await Promise.resolve().then(step).catch(console.error);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => cleanUp().finally(() => process.exit(1)));
  try {
    return await work((step) => steps.push(step));
  } finally {
    await cleanUp();
  }
}
