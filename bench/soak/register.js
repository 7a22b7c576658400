import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { product } from '../harness/product.js';

const { canonicalJson } = await product('json/canonical-json');
const { readCheckpoint, signerOf } = await product('log/register/checkpoint');

const ASK_EVERY_MS = 200;
const ENDED = ['finished', 'cancelled'];

const sha256 = (...parts) => hash('sha256', Buffer.concat(parts), 'buffer');

/** RFC 6962 word for word, so that the service's own tree is not the judge. */
function rootOf(leaves) {
  if (leaves.length < 2) return leaves.length === 0 ? sha256() : sha256(Buffer.of(0), leaves[0]);
  const split = 2 ** Math.ceil(Math.log2(leaves.length) - 1);
  return sha256(Buffer.of(1), rootOf(leaves.slice(0, split)), rootOf(leaves.slice(split)));
}

/** Checkpoints that all fit one list of entries are consistent with each other. */
function* judgeCheckpoints(notes, entries, publicKeys) {
  const leaves = entries.map((entry) => Buffer.from(canonicalJson(entry)));
  const checkpoints = notes.map(readCheckpoint);
  if (new Set(checkpoints.map(({ origin }) => origin)).size > 1) yield 'its checkpoints have different origins';
  for (const checkpoint of checkpoints) {
    const { size, root } = checkpoint;
    if (!signerOf(checkpoint, publicKeys)) yield `the checkpoint of size ${size} is signed by no known key`;
    if (root !== rootOf(leaves.slice(0, size)).toString('base64')) yield `the checkpoint of size ${size} does not fit`;
  }
}

/** A game is opened once, and closed once for each end that its log has. */
function* judgeEntries(entries, log, { status }) {
  const ends = log.filter(({ type }) => type === 'game-finished' || type === 'game-cancelled');
  const types = entries.map(({ type }) => type).join();
  if (types !== ['opened', ...ends.map(() => 'closed')].join()) yield `${ends.length} end(s), but entries [${types}]`;
  for (const entry of entries) {
    if (log[entry.version - 1]?.hash !== entry.hash) yield `its entry for version ${entry.version} has another hash`;
  }
  if (ENDED.includes(status) && entries.at(-1)?.version !== log.length) yield 'it does not end where its entry says';
}

/** Collects checkpoints from every instance through the faults, as an auditor would. */
export class RegisterWitness {
  #notes = new Set();
  #watching = true;

  constructor(nodes, record) {
    Object.assign(this, { nodes, record });
    for (const node of nodes) void this.#watch(node);
  }

  async #watch(node) {
    while (this.#watching) {
      // The faults break many a request.
      await this.#ask(node).catch(() => {});
      await sleep(ASK_EVERY_MS, null, { ref: false });
    }
  }

  async #ask({ url }) {
    const response = await fetch(`${url}/v1/register/checkpoint`, { signal: AbortSignal.timeout(10_000) });
    const note = await response.text();
    if (response.status === 500) this.record.complain('A checkpoint was answered with 500');
    if (response.ok) this.#notes.add(note);
  }

  /** Once play is over, and before any failover, which may lose entries. */
  async judge(caller) {
    const { record } = this;
    this.#watching = false;
    const games = [];
    for (const game of await caller.list('/v1/games'))
      games.push([game, await caller.list(`/v1/games/${game.id}/events`)]);
    await Promise.all(this.nodes.map((node) => this.#ask(node)));
    const entries = (await caller.list('/v1/register/entries')).map(({ entry }) => entry);
    const publicKeys = (await caller.list('/v1/keys')).map(({ publicKey }) => publicKey);

    const faults = [...judgeCheckpoints([...this.#notes], entries, publicKeys)];
    if (this.#notes.size < 2) faults.push('too few checkpoints were seen to compare them');
    const byGame = new Map(games.map(([{ id }]) => [id, []]));
    for (const entry of entries) {
      if (byGame.has(entry.game)) byGame.get(entry.game).push(entry);
      else faults.push(`${entry.game}: entered, but not stored`);
    }
    for (const [game, log] of games) {
      for (const fault of judgeEntries(byGame.get(game.id), log, game)) faults.push(`${game.id}: ${fault}`);
    }
    for (const fault of faults) record.complain(`The register: ${fault}`);
    record.count('entries in the register', entries.length);
    record.count('different checkpoints seen', this.#notes.size);
  }
}
