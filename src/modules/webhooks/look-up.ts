import dns from 'node:dns';
import type { LookupFunction } from 'node:net';

async function addressesOf(hostname: string): Promise<dns.LookupAddress[]> {
  const answers = await Promise.allSettled([dns.promises.resolve4(hostname), dns.promises.resolve6(hostname)]);
  const found = answers.flatMap((answer, place) =>
    answer.status === 'fulfilled' ? answer.value.map((address) => ({ address, family: place === 0 ? 4 : 6 })) : [],
  );
  if (found.length === 0) throw (answers[0] as PromiseRejectedResult).reason;
  return found;
}

/**
 * Asks the name servers themselves, and gives all addresses. Node's own look-up waits in one of a few threads, so some
 * names whose servers never answer would hold up every other, the database's too.
 */
export const lookUp: LookupFunction = (hostname, _options, done) =>
  void addressesOf(hostname).then(
    (addresses) => done(null, addresses),
    (error: NodeJS.ErrnoException) => done(error, []),
  );
