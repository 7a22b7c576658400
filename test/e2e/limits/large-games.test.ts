import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decide } from '../../../src/domain/index.js';
import { EventStore } from '../../../src/event-store/event-store.js';
import { chain } from '../../../src/log/hash-chain.js';
import { sizeWith } from '../../../src/log/size.js';
import { GameLoaderService } from '../../../src/modules/games/game-loader.service.js';
import { projectCommand } from '../../../src/projections/project.js';
import { surveyed, verified } from '../../support/verified.js';
import { heavyEdition } from '../../support/heavy-edition.js';
import { aBotGame, aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { aService, eventually, expectStatus } from '../../support/service.js';

const MIB = 1024 * 1024;
const CHOOSE = { type: 'choose', option: '1' } as const;
const api = aService();
const folder = mkdtempSync(join(tmpdir(), 'finans-large-'));
afterAll(() => rmSync(folder, { recursive: true }));

const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));
const upload = async (edition) => expectStatus(await api.post('/v1/editions', edition), 201).body.id;
/** Only before version 3 of the rules does an event grow with its edition. */
const copyingEffectsOf = async (edition) => ({ edition: await upload(edition), rulesVersion: 2 });
const outcomeOf = ({ games }, { id }) => games.find(({ game }) => game === id).outcome;

/** Answers the open question as release 0.2.0 did, with no limit in bytes. */
async function answerWithNoLimit({ id }: HostedGame) {
  const { app } = api.service;
  const { state, board, chance, hash, size } = await app.get(GameLoaderService).current(id);
  const decision: any = decide(state, CHOOSE, { board, chance, actor: 'seat:1', at: state.at });
  const events = chain(hash, decision.events);
  const outcome = await app.get(EventStore).append({
    ...{ game: id, expected: { version: state.version, hash, size }, dueAt: null },
    ...{ events, size: sizeWith(size, events), writes: projectCommand(board, state, decision.events, decision.state) },
  });
  expect(outcome).toBe('appended');
}

it('has small events on a heavy edition in version 3', async () => {
  const game = await aStartedGame(api, { edition: await upload(heavyEdition()) });
  await game.send(1, { type: 'roll' });
  for (let answers = 0; answers < 3; answers++) await game.send(1, CHOOSE);
  expect(bytesOf(await game.all('/events'))).toBeLessThan(30_000);
});

describe('a command that would pass 256 KiB', () => {
  it('ends the game in its place, in a log that is proved, exported and imported', async () => {
    const game = await aStartedGame(api, await copyingEffectsOf(heavyEdition()));
    // The pending steps take 120 kB, then 240 kB, and would then take 360 kB.
    await game.send(1, { type: 'roll' });
    expect((await game.send(1, CHOOSE)).game.status).toBe('playing');
    const answer = await game.send(1, CHOOSE, { key: 'last' });
    expect(answer.game).toMatchObject({ status: 'finished', endReason: 'size-limit' });
    expect(answer.events.map(({ type }) => type)).toEqual(['command-accepted', 'game-finished', 'command-completed']);
    expect(await game.send(1, CHOOSE, { key: 'last' })).toEqual(answer);
    expect((await game.read('/story')).items.at(-2).text).toMatch(/^The log has no room for that move/);
    expect((await game.read('/audit')).verdict).toBe('proved');
    const imported = expectStatus(await api.post('/v1/imports', await game.read('/export')), 201).body;
    expect(imported.audit.verdict).toBe('proved');
  });

  it('ends a game of bots too', async () => {
    const game = await aBotGame(api, await copyingEffectsOf(heavyEdition()), ['random', 'cautious', 'investor']);
    await eventually(async () => (await game.read()).status === 'finished');
    expect((await game.read()).endReason).toBe('size-limit');
  });
});

describe('a log of many large events', () => {
  let game: HostedGame, events;
  beforeAll(async () => {
    game = await aStartedGame(api, await copyingEffectsOf(heavyEdition({ movesOn: false })));
    await game.send(1, { type: 'roll' });
    // Each of these stores the 120 kB again.
    for (let times = 0; times < 25; times++) {
      await game.send(2, { type: 'stand-in', bot: 'cautious' });
      await game.send(2, { type: 'take-over' });
    }
    ({ events } = await game.read('/export'));
  });

  it('has its size in its head, as the database measures it too', async () => {
    const sizes = events.map(bytesOf);
    const expected = { bytes: BigInt(sizes.reduce((sum, size) => sum + size)), widest: Math.max(...sizes) };
    const head = { where: { id: game.id }, select: { bytes: true, widest: true } };
    expect(await api.prisma.game.findUnique(head)).toEqual(expected);
    await api.prisma.game.update({ ...head, data: { bytes: 0, widest: 0 } });
    await api.prisma.$executeRaw`SELECT measure_logs()`;
    expect(await api.prisma.game.findUnique(head)).toEqual(expected);
  });

  it('comes in pages of at most 4 MiB, which leave nothing out', async () => {
    const { items, next } = await game.read('/events');
    expect(bytesOf(items)).toBeGreaterThan(3.8 * MIB);
    expect(bytesOf(items)).toBeLessThan(4 * MIB + 1000);
    expect(next).toBe(String(items.length));
    expect(await game.all('/events')).toEqual(events);
  });

  it('is whole in a screen that catches up', async () => {
    const stream = await fetch(`${api.url}${game.path}/live?after=0&include=events`);
    let text = '';
    for await (const piece of stream.body!.pipeThrough(new TextDecoderStream())) {
      if ((text += piece).endsWith('}\n\n')) break;
    }
    expect(JSON.parse(/^data: (.*)$/m.exec(text)![1]!).events).toEqual(events);
  });

  it('is forked, and read at a past version', async () => {
    const fork = new HostedGame(api, expectStatus(await api.post(`${game.path}/forks`, {}), 201).body);
    expect((await fork.all('/events')).slice(0, -1)).toEqual(events);
    const past = await fork.read(`?at=${events.length - 3}`);
    expect([past.awaiting.kind, past.players[1].standIn]).toEqual(['choice', 'cautious']);
  });
});

describe('a log that release 0.2.0 stored past the limits', () => {
  let game: HostedGame;
  beforeAll(async () => {
    game = await aStartedGame(api, await copyingEffectsOf(heavyEdition()));
    await game.send(1, { type: 'roll' });
    for (let answers = 0; answers < 18; answers++) await answerWithNoLimit(game);
    expect(bytesOf((await game.all('/events')).at(-1))).toBeGreaterThan(2 * MIB);
    expect((await game.send(1, CHOOSE)).game.endReason).toBe('size-limit');
  });

  it('is proved by its server, from its export, and among the server’s games', async () => {
    expect((await game.read('/audit')).verdict).toBe('proved');
    const [file, keys] = [join(folder, 'game.json'), join(folder, 'keys.json')];
    writeFileSync(file, JSON.stringify(await game.read('/export')));
    writeFileSync(keys, (await api.get('/v1/keys')).text);
    expect((await verified(file, { key: [keys] })).stdout).toContain('Verdict: proved');
    expect(outcomeOf(await surveyed(api.url), game)).toBe('proved');
  });

  it('is copied only as far as it is within the limits on a copy', async () => {
    const { body } = expectStatus(await api.post(`${game.path}/forks`, {}), 422);
    expect(body.detail).toContain('Fork the game at an earlier version');
    expectStatus(await api.post(`${game.path}/forks`, { at: 30 }), 201);
  });
});

it('ends a page of the list early after games of large events, and leaves none out', async () => {
  const games = [await aStartedGame(api), await aStartedGame(api), await aStartedGame(api)].reverse();
  const ids = games.map(({ id }) => id);
  await api.prisma.game.updateMany({ where: { id: { in: ids } }, data: { widest: 9 * MIB } });
  expect((await api.get('/v1/games')).body.items.map(({ id }) => id)).toEqual(ids.slice(0, 2));
  expect((await api.all('/v1/games')).length).toBe(await api.prisma.game.count());
});

it('verifies the other games of a server that cannot serve one', async () => {
  const [bad, good] = [await aStartedGame(api), await aStartedGame(api)];
  for (const game of [bad, good]) await game.send(1, { type: 'resign' });
  const proxy = createServer(async (request, response) => {
    if (request.url === `${bad.path}/export`) return void response.writeHead(503, { 'retry-after': '7200' }).end();
    const answer = await fetch(api.url + request.url);
    response.writeHead(answer.status).end(Buffer.from(await answer.arrayBuffer()));
  });
  await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  const report = await surveyed(`http://127.0.0.1:${(proxy.address() as any).port}`).finally(() => proxy.close());
  expect([report.status, outcomeOf(report, bad), outcomeOf(report, good)]).toEqual([2, 'unreadable', 'proved']);
});
