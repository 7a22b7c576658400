import { readFileSync } from 'node:fs';
import { Signer } from '../../../src/log/receipt.js';
import { chain } from '../../../src/log/hash-chain.js';
import { commitmentTo, SeededChance } from '../../../src/log/seeds.js';
import { anExport, firstEvent, PUBLIC_KEY, rehashed, resigned } from '../../support/exports.js';
import { below, isChained, isSigned, sha256, verifyExport } from '../../support/verifier.js';

describe('the vectors of docs/reference/formats.md', () => {
  const page = readFileSync('docs/reference/formats.md', 'utf8');
  const { events, seed, seedCommitment, entropy, draws, privateKey, receipt } = JSON.parse(
    /### Test vectors[^]*?```json([^]*?)```/.exec(page)![1]!,
  );

  it('follow from the page’s own definitions', () => {
    expect([isChained(events), isSigned(receipt, receipt.publicKey), sha256(seed)]).toEqual([
      true,
      true,
      seedCommitment,
    ]);
    expect(draws.map(({ draw, n }) => ({ draw, n, ...below(n, draw, seed, entropy) }))).toEqual(draws);
  });

  it('are what the service computes', () => {
    const { game, version, hash, status } = receipt;
    expect(chain('', events)).toEqual(events);
    expect(Signer.from(privateKey).receipt({ game, version, hash, status })).toEqual(receipt);
    expect(commitmentTo(seed)).toBe(seedCommitment);

    const chance = new SeededChance(seed);
    const state: any = { players: entropy.map((text) => ({ entropy: text })) };
    expect([chance.die(0, state), chance.die(1, state)]).toEqual([draws[0].below + 1, draws[1].below + 1]);
    const deckOf = (length: number) => new Proxy([], { get: (_deck, place) => (place === 'length' ? length : place) });
    for (const { draw, n, below } of draws) expect(chance.card(draw, state, deckOf(n))).toBe(String(below));
  });
});

describe('a verifier written from that page', () => {
  const SOUND = { chain: true, edition: true, seed: true, receipt: true };

  it('imports nothing of ours', () => {
    expect(readFileSync('test/support/verifier.ts', 'utf8').match(/from '.*'|require\(|import\(/g)).toEqual([
      "from 'node:crypto'",
    ]);
  });

  it.each([
    ['finished-rounds', true],
    ['finished-minutes', true],
    ['finished-last-player', true],
    ['cancelled-host', true],
    ['finished-banker', null],
    ['unfinished', null],
  ])('accepts %s', (name, seed) => expect(verifyExport(anExport(name), PUBLIC_KEY)).toEqual({ ...SOUND, seed }));

  it('catches forgeries', () => {
    const [die, card, edition] = [anExport(), anExport(), anExport()];
    const { dice } = firstEvent(die, 'dice-thrown').data;
    dice[0] = (dice[0] % 6) + 1;
    firstEvent(card, 'card-drawn').data.card = 'another';
    edition.edition.carPrice += 1;
    expect([die, rehashed(die), resigned(card), edition].map((file) => verifyExport(file, PUBLIC_KEY))).toEqual([
      { ...SOUND, seed: false, chain: false },
      { ...SOUND, seed: false, receipt: false },
      { ...SOUND, seed: false },
      { ...SOUND, edition: false },
    ]);
  });
});
