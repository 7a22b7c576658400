import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Signer } from '../../src/log/receipt.js';
import { canonicalJson } from '../../src/json/canonical-json.js';
import { chain } from '../../src/log/hash-chain.js';

/** The first test key of RFC 8032, which signed the fixtures. */
export const PRIVATE_KEY = '9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60';
export const PUBLIC_KEY = 'd75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a';

export const fixturePath = (name: string) => `test/fixtures/rules-1/${name}.json`;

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

/** A million kroner more for a player, in the score too, so that only the referee can tell. It names rules that none has. */
export function underUnknownRules() {
  const file = anExport();
  const { data: gift } = firstEvent(file, 'money-moved', ({ reason }) => reason === 'profit');
  const { standings } = firstEvent(file, 'game-finished').data;
  const standing = standings.find(({ seat }) => gift.to.startsWith(`seat:${seat}`));
  gift.amount += 1_000_000;
  standing.cash += 1_000_000;
  standing.wealth += 1_000_000;
  file.events[0].data.rulesVersion = 999;
  return resigned(file);
}

/** A true log on an edition that today's checks refuse: a note that pays out more than falls due. Nobody takes one. */
export function onARefusedEdition() {
  const file = anExport('cancelled-host');
  file.edition.note.repayment = file.edition.note.loan - 1;
  file.events[0].data.edition = hash('sha256', canonicalJson(file.edition));
  return resigned(file);
}

/** The checks of a report that have this status, each with its version. */
export function checksThat(status: string, { checks }) {
  return Object.fromEntries(
    checks.filter((check) => check.status === status).map(({ name, version }) => [name, version ?? null]),
  );
}
