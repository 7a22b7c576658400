import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp } from '../../../src/backup/back-up.js';
import { restore } from '../../../src/backup/restore.js';
import { loadConfig } from '../../../src/config/config.js';
import { openDatabase } from '../../../src/database/database.js';
import { PRIVATE_KEY, PUBLIC_KEY, resigned } from '../../support/exports.js';
import { sha256, verifyExport } from '../../support/verifier.js';
import { aDatabase, describeOnPostgres } from '../../support/database.js';
import { aLobby, aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { Api, eventually, expectStatus } from '../../support/service.js';

const folder = mkdtempSync(join(tmpdir(), 'finans-seeds-'));
const file = join(folder, 'backup');
const [databases, running] = [[], new Set<Api>()];

async function start(database) {
  const api = await new Api({ FINANS_SIGNING_KEY: PRIVATE_KEY }).start(database);
  return (running.add(api), api);
}

async function withOpen({ env }, work) {
  const opened = await openDatabase(loadConfig(env));
  await work(opened).finally(opened.close);
}

async function restoredFrom(database) {
  await withOpen(database, (opened) => backUp(opened, file));
  databases.push(await aDatabase());
  await withOpen(databases.at(-1), (opened) => restore(opened, file));
  return databases.at(-1);
}

/** Stops the service, and starts one on a restore of its database. */
async function moveOn(api: Api, games: HostedGame[], restores = 1) {
  running.delete(api);
  await api.service.stop();
  let { database } = api;
  for (let done = 0; done < restores; done++) database = await restoredFrom(database);
  const next = await start(database);
  for (const game of games) game.api = next;
  return next;
}

const replacements = (game: HostedGame) => game.all('/events?type=seed-replaced');
const replaced = (game: HostedGame, times: number) =>
  eventually(async () => (await replacements(game)).length === times);
const checkOf = ({ checks }, name: string) => checks.find((check) => check.name === name);

let api: Api, playing: HostedGame, paused: HostedGame, lobby: HostedGame, atTable: HostedGame, ended: HostedGame;
let before;

beforeAll(async () => {
  databases.push(await aDatabase());
  api = await start(databases[0]);
  playing = await aStartedGame(api, { end: { rounds: 1000 }, turnSeconds: 3600 });
  await playing.play(10);
  paused = await aStartedGame(api, { hostControls: true });
  await paused.send('host', { type: 'pause' });
  lobby = await aLobby(api);
  atTable = await aStartedGame(api, { chance: 'table' });
  ended = await aStartedGame(api);
  await ended.send(1, { type: 'resign' });
  before = await playing.read();
  // The backup of the first restore is taken before any service has run on it.
  api = await moveOn(api, [playing, paused, lobby, atTable, ended], 2);
});

afterAll(async () => {
  for (const { service } of running) await service.stop();
  for (const database of databases) await database.drop();
  rmSync(folder, { recursive: true });
});

it('gives each unfinished server game one new seed, unasked, and changes nothing else', async () => {
  for (const game of [playing, paused, lobby]) await replaced(game, 1);
  const [{ actor, data }] = await replacements(playing);
  const after = await playing.read();
  expect([actor, after.seedCommitment, after.seed]).toEqual(['clock', data.seedCommitment, null]);
  expect(after.seedCommitment).not.toBe(before.seedCommitment);
  expect([after.players, after.awaiting]).toEqual([before.players, before.awaiting]);
  expect((await paused.read()).paused).toBe(true);
  expect([await replacements(atTable), await replacements(ended)]).toEqual([[], []]);
});

it('replaces the seed before a player’s command, if that comes first', async () => {
  const game = await aStartedGame(api);
  await api.prisma.seed.update({ where: { gameId: game.id }, data: { spent: true } });
  await api.restart();
  await game.send(1, { type: 'roll' });
  const events = await game.all('/events?type=seed-replaced,dice-thrown');
  expect(events.slice(0, 2).map(({ type }) => type)).toEqual(['seed-replaced', 'dice-thrown']);
});

describe('after a second restore', () => {
  let whilePlaying, file;
  beforeAll(async () => {
    await playing.play(10);
    api = await moveOn(api, [playing]);
    await replaced(playing, 2);
    await playing.play(10);
    whilePlaying = JSON.stringify(await playing.read('/export'));
    await playing.send(1, { type: 'resign' });
    file = await playing.read('/export');
  });

  it('reveals all three seeds at the end, and none before', () => {
    const { earlierSeeds, seed } = file.events.at(-2).data;
    const commitments = file.events.flatMap(({ data }) => data.seedCommitment ?? []);
    expect([...earlierSeeds, seed].map(sha256)).toEqual(commitments);
    expect(new Set(commitments).size).toBe(3);
    for (const secret of [...earlierSeeds, seed]) expect(whilePlaying).not.toContain(secret);
  });

  it('is proved, also by a verifier that follows the manual', async () => {
    expect((await playing.read('/audit')).verdict).toBe('proved');
    expect(verifyExport(file, PUBLIC_KEY)).toEqual({ chain: true, edition: true, seed: true, receipt: true });
  });

  it('fails if an earlier seed is withheld', async () => {
    const forged = structuredClone(file);
    forged.events.at(-2).data.earlierSeeds.shift();
    const { body } = await api.post('/v1/audits', resigned(forged));
    expect(checkOf(body, 'seed')).toMatchObject({ status: 'failed', version: file.events.length - 1 });
  });

  it('gives a fork a seed of its own, and none of its parent’s', async () => {
    const answer = await api.post(`${playing.path}/forks`, { at: JSON.parse(whilePlaying).events.length });
    const fork = new HostedGame(api, expectStatus(answer, 201).body);
    const { events } = await fork.send(1, { type: 'resign' });
    expect(events.at(-2).data).not.toHaveProperty('earlierSeeds');
    const report = await fork.read('/audit');
    expect([report.verdict, checkOf(report, 'seed').status]).toEqual(['incomplete', 'unverifiable']);
  });
});

describeOnPostgres('with a second instance', () => {
  it('draws from the new seed on an instance that had the old one in its cache', async () => {
    const other = await start(api.database);
    const game = await aStartedGame(other);
    await api.prisma.seed.update({ where: { gameId: game.id }, data: { spent: true } });
    game.api = api;
    await game.send(1, { type: 'roll' });
    for (const instance of [other, api]) {
      game.api = instance;
      await game.play(4);
    }
    await game.send(1, { type: 'resign' });
    expect([(await replacements(game)).length, (await game.read('/audit')).verdict]).toEqual([1, 'proved']);
  });
});
