// A verifier written from docs/reference/formats.md. It must import nothing of ours, or it would prove nothing about that page.
import { createHash, createHmac, createPublicKey, verify } from 'node:crypto';

const STATUSES = {
  'game-created': 'lobby',
  'first-turn-contested': 'playing',
  'game-started': 'playing',
  'command-undone': 'playing',
  'game-finished': 'finished',
  'game-cancelled': 'cancelled',
};

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

function canonical(value): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const names = Object.keys(value).sort();
  return `{${names.map((name) => `"${name}":${canonical(value[name])}`)}}`;
}

export function isChained(events) {
  return events.every(({ hash, ...event }, at) => hash === sha256((events[at - 1]?.hash ?? '') + canonical(event)));
}

export function below(n: number, draw: number, seed: string, entropy: string[]) {
  const words: number[] = [];
  for (;;) {
    const mac = createHmac('sha256', seed).update(`${draw}:${words.length}:${canonical(entropy)}`);
    const word = mac.digest().readUInt32BE();
    words.push(word);
    if (word < 2 ** 32 - (2 ** 32 % n)) return { words, below: word % n };
  }
}

export function isSigned({ game, version, hash, status, keyId, signature }, publicKey: string) {
  const x = Buffer.from(publicKey, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
  const message = Buffer.from(canonical({ game, version, hash, status }));
  return keyId === sha256(publicKey).slice(0, 32) && verify(null, message, key, Buffer.from(signature, 'hex'));
}

function endsAsReceipted(events, receipt) {
  const { version, hash } = events.at(-1);
  const { game } = events.findLast(({ type }) => /^game-(created|forked|imported)$/.test(type)).data;
  const status = STATUSES[events.findLast(({ type }) => type in STATUSES).type];
  return Object.entries({ game, version, hash, status }).every(([name, value]) => receipt[name] === value);
}

/** Null if no seed is revealed. */
function followsSeed(events) {
  const revealed = events.findLast(({ data }) => data.seed)?.data;
  if (!revealed) return null;
  const seeds = [...(revealed.earlierSeeds ?? []), revealed.seed];
  const committed = events.findLast(({ type, data }) => data.seedCommitment && type !== 'seed-replaced');
  const commitments = events.slice(committed.version - 1).flatMap(({ data }) => data.seedCommitment ?? []);
  const { news, tips } = events[0].data.box;
  const decks = {
    news: { unseen: [...news], used: [] as string[] },
    tips: { unseen: [...tips], used: [] as string[] },
  };
  const seats: (string | undefined)[] = [];
  let draw = 0;
  const next = (n: number) =>
    below(
      n,
      draw++,
      seeds[0],
      seats.filter((text) => text !== undefined),
    ).below;
  let fair = seeds.map(sha256).join() === commitments.join();

  for (const { version, type, data } of events) {
    const inherited = version < committed.version;
    if (type === 'seed-replaced' && !inherited) seeds.shift();
    if (type === 'player-joined') seats[data.seat] = data.entropy;
    if (type === 'entropy-added') seats[data.seat] += data.entropy;
    if (type === 'player-left') seats[data.seat] = undefined;
    if (type === 'dice-thrown') for (const die of data.dice) fair &&= next(6) + 1 === die || inherited;
    if (type === 'card-returned') decks[data.deck].used.push(data.card);
    if (type !== 'card-drawn') continue;
    const { unseen, used } = decks[data.deck];
    const place = next(unseen.length || 1);
    const [card] =
      unseen.length > 0 ? unseen.splice(inherited ? unseen.indexOf(data.card) : place, 1) : used.splice(0, 1);
    fair &&= card === data.card;
  }
  return fair;
}

export function verifyExport({ edition, events, receipt }, publicKey: string) {
  return {
    chain: isChained(events),
    edition: sha256(canonical(edition)) === events[0].data.edition,
    seed: followsSeed(events),
    receipt: isSigned(receipt, publicKey) && endsAsReceipted(events, receipt),
  };
}
