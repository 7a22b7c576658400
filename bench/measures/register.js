import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { startFinans } from '../contenders/finans.js';
import { medianLatency } from '../harness/alone.js';
import { get } from '../harness/connection.js';
import { figure, interleave, median, ratio } from '../harness/figures.js';
import { product } from '../harness/product.js';

const { canonicalJson } = await product('json/canonical-json');
const { idHash } = await product('log/register/entry');
const { Frontier } = await product('log/register/merkle');
const { seededRandom } = await product('simulator/seeded');

const SIZES = [100_000, 1_000_000];
const AT_ONCE = 10_000;
const REQUESTS = 100;

/** `below` draws anew for each request, so that no round repeats another. */
const READS = {
  'An inclusion proof': (size, below) => `proof?index=${below(size)}&size=${size}`,
  'A consistency proof': (size, below) => `consistency?from=${1 + below(size)}&to=${size}`,
  'The checkpoint': () => 'checkpoint',
};

function rowIn(tree) {
  const [index, game] = [tree.size, randomUUID()];
  const gameHash = idHash(game);
  const leaf = canonicalJson({ type: 'opened', gameHash, game, at: new Date().toJSON(), version: 1, hash: gameHash });
  return [index, gameHash, leaf, Buffer.concat(tree.append(Buffer.from(leaf))).toString('hex')];
}

/** Entries with no games behind them, since a proof reads none. Gives the root. */
async function fill(url, size) {
  const [client, tree] = [new pg.Client(url), new Frontier()];
  await client.connect();
  while (tree.size < size) {
    const rows = Array.from({ length: AT_ONCE }, () => rowIn(tree));
    await client.query(
      `INSERT INTO register_entries SELECT index, decode(game, 'hex'), leaf, decode(subtrees, 'hex')
       FROM unnest($1::bigint[], $2::text[], $3::text[], $4::text[]) AS entry (index, game, leaf, subtrees)`,
      rows[0].map((_, column) => rows.map((row) => row[column])),
    );
  }
  await client.end();
  return tree.root.toString('base64');
}

/** Two instances, with a register of 100,000 entries and one of 1,000,000. */
export async function register(stage, { rounds }) {
  const instances = [];
  for (const size of SIZES) {
    const { port, url } = await startFinans(stage);
    const root = await fill(url, size);
    await stage.settle(url);
    const checkpoint = await (await fetch(`http://127.0.0.1:${port}/v1/register/checkpoint`)).text();
    if (!checkpoint.includes(`\n${size}\n${root}\n`)) throw new Error(`The checkpoint is another: ${checkpoint}`);
    instances.push({ port, url, size });
  }

  const random = seededRandom(1, 0);
  const below = (limit) => Math.floor(random() * limit);
  const figures = [];
  for (const [name, routeOf] of Object.entries(READS)) {
    const contestants = instances.map(({ port, size }) => () => {
      const requests = Array.from({ length: REQUESTS }, () => get(`/v1/register/${routeOf(size, below)}`));
      return medianLatency(port, requests);
    });
    const [few, many] = await interleave(rounds, contestants);
    figures.push(
      figure(`${name} at 100,000 entries`, median(few), 'ms'),
      figure('  at 1,000,000', median(many), 'ms'),
      ratio('  at 1,000,000 over 100,000', many, few),
    );
  }
  const large = instances.at(-1);
  const [{ bytes }] = await stage.sql(`SELECT pg_total_relation_size('register_entries') AS bytes`, large.url);
  return [...figures, figure('An entry on disk, with its indexes', bytes / large.size, 'bytes')];
}
