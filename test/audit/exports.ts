import { readFileSync } from 'node:fs';
import { Signer } from '../../src/log/receipt.js';
import { RULES_VERSION } from '../../src/domain/index.js';
import { chain } from '../../src/log/hash-chain.js';

/** The first test key of RFC 8032, which signed the fixtures. */
export const PRIVATE_KEY = '9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60';
export const PUBLIC_KEY = 'd75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a';

export const fixturePath = (name: string) => `test/fixtures/rules-${RULES_VERSION}/${name}.json`;

/** A recorded game, fresh for each test to forge. */
export const anExport = (name = 'finished-rounds'): any => JSON.parse(readFileSync(fixturePath(name), 'utf8'));

export const firstEvent = (file, type: string, also = (_data): unknown => true) =>
  file.events.find((event) => event.type === type && also(event.data));

/** What anybody can do: number the events again and recompute every hash. */
export function rehashed(file) {
  const events = file.events.map((event, place) => ({ ...event, version: place + 1 }));
  return { ...file, events: chain('', events) };
}

/** What only the holder of the key can do. */
export function resigned(file, status = file.receipt.status) {
  const { events } = rehashed(file);
  const head = { game: file.receipt.game, version: events.length, hash: events.at(-1)!.hash, status };
  return { ...file, events, receipt: Signer.from(PRIVATE_KEY).receipt(head) };
}

/** The checks of a report that have this status, each with its version. */
export function checksThat(status: string, { checks }) {
  return Object.fromEntries(
    checks.filter((check) => check.status === status).map(({ name, version }) => [name, version ?? null]),
  );
}
