import dns from 'node:dns';
import type { LookupFunction } from 'node:net';
import { setTimeout } from 'node:timers/promises';

/** How long one family's addresses wait for the other's. Some name servers never answer a question for IPv6. */
const RESOLUTION_DELAY_MS = 500;

async function addressesOf(hostname: string): Promise<dns.LookupAddress[]> {
  const found: dns.LookupAddress[] = [];
  const questions = ([4, 6] as const).map(async (family) => {
    const addresses = await dns.promises[`resolve${family}`](hostname);
    found.push(...addresses.map((address) => ({ address, family })));
  });
  await Promise.any(questions).catch(({ errors }: AggregateError) => {
    throw errors[0];
  });
  await Promise.race([Promise.allSettled(questions), setTimeout(RESOLUTION_DELAY_MS, null, { ref: false })]);
  // A copy, which a late answer cannot add to once it has been checked.
  return [...found].sort((one, other) => one.family - other.family);
}

/**
 * Asks the name servers themselves, and gives both families. Node's own look-up waits in one of a few threads, so some
 * names whose servers never answer would hold up every other, the database's too.
 */
export const lookUp: LookupFunction = (hostname, _options, done) =>
  void addressesOf(hostname).then(
    (addresses) => done(null, addresses),
    (error: NodeJS.ErrnoException) => done(error, []),
  );
