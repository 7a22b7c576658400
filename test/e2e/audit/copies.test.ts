import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { COPY_LIMITS } from '../../../src/log/limits.js';
import { aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { ADMIN_TOKEN, aService, expectStatus } from '../../support/service.js';
import { afterARent } from '../../support/table-game.js';
import {
  anExport,
  checksThat,
  firstEvent,
  PRIVATE_KEY,
  PUBLIC_KEY,
  rehashed,
  resigned,
} from '../../support/exports.js';
import { onARefusedEdition, underUnknownRules } from '../../support/exports.js';
import { verifyExport } from '../../support/verifier.js';

/** Only `home` knows the key that signed the fixtures. */
const home = aService({ FINANS_SIGNING_KEY: PRIVATE_KEY });
const away = aService();

async function opened(api, path: string, body: object, call = {}) {
  const answer = expectStatus(await api.post(path, body, call), 201);
  return Object.assign(new HostedGame(api, answer.body), { answer: answer.body });
}
const imported = (api, file: object) => opened(api, '/v1/imports', file);
const forked = (game: HostedGame, at?: number) =>
  opened(game.api, `${game.path}/forks`, { at }, { token: game.watchToken });

async function expectSound(game: HostedGame, unverifiable: object) {
  const report = await game.read('/audit');
  expect([checksThat('failed', report), checksThat('unverifiable', report)]).toEqual([{}, unverifiable]);
}

const stored = ({ prisma }) => Promise.all([prisma.game.count(), prisma.event.count(), prisma.edition.count()]);

describe('an export', () => {
  let game: HostedGame, file;
  beforeAll(async () => {
    game = await aStartedGame(home, { end: { rounds: 2 }, name: 'Søndag 🎲' });
    await game.play();
    file = await game.read('/export');
  });

  it('is the edition, the log as served, and the receipt', async () => {
    const { id, hash, ...edition } = (await home.get('/v1/editions/standard')).body;
    const events = await game.all('/events');
    expect(file).toEqual({ format: 1, edition, events, receipt: await game.read('/receipt') });
    const head = { game: game.id, version: events.length, hash: events.at(-1).hash, status: 'finished' };
    expect(file.receipt).toMatchObject({ ...head, publicKey: PUBLIC_KEY });
    await expectSound(game, {});
    expect((await game.read('/audit')).verdict).toBe('proved');
  });

  it('is audited on any server, which keeps nothing', async () => {
    const before = await stored(away);
    const [ours, theirs] = await Promise.all([home, away].map((api) => api.post('/v1/audits', file)));
    expect(checksThat('unverifiable', ours!.body)).toEqual({ projections: null });
    expect(checksThat('unverifiable', theirs!.body)).toEqual({ projections: null, receipt: null });
    expect([ours!.body.verdict, theirs!.body.verdict]).toEqual(['proved', 'incomplete']);
    expect([theirs!.body.ok, await stored(away)]).toEqual([true, before]);
  });

  it('imports on another server with the same history, marked as signed by an unknown key', async () => {
    const copy = await imported(away, file);
    const { version, hash, keyId } = file.receipt;
    expect(copy.answer.game).toMatchObject({ imported: true, origin: { game: game.id, version, keyKnown: false } });
    expect(copy.answer.audit.checks.at(-1)).toMatchObject({ detail: expect.stringContaining(`unknown key, ${keyId}`) });
    expect(await copy.all('/events')).toMatchObject([
      ...file.events,
      { type: 'game-imported', data: { game: copy.id, source: { game: game.id, version, hash }, keyId } },
    ]);
    for (const route of ['/standings', '/balances', '/deeds', '/ledger', '/wealth', '/balances?at=20']) {
      expect(await copy.all(route)).toEqual(await game.all(route));
    }
    const exported = await copy.read('/export');
    const audits = [await copy.read('/audit'), (await away.post('/v1/audits', exported)).body];
    expect(audits.map(({ verdict }) => verdict)).toEqual(['incomplete', 'incomplete']);
    await expectSound(copy, { receipt: version + 1 });
    expect((await imported(away, exported)).answer).toMatchObject({
      game: { origin: { keyKnown: true } },
      audit: { verdict: 'incomplete' },
    });
  });

  it('gains no proof from a fork that leaves out its import under an unknown key', async () => {
    const { version } = file.receipt;
    const fork = await forked(await imported(away, file), version);
    for (const copy of [fork, await forked(fork, version)]) {
      await expectSound(copy, { receipt: version + 1 });
      expect((await away.post('/v1/audits', await copy.read('/export'))).body.verdict).toBe('incomplete');
    }
    expect((await (await forked(await imported(home, file), version)).read('/audit')).verdict).toBe('proved');
  });

  it('imports under a known key as such, and once for each idempotency key', async () => {
    const key = randomUUID();
    const [first, again] = await Promise.all([1, 2].map(() => opened(home, '/v1/imports', file, { key })));
    expect(first!.answer.game.origin.keyKnown).toBe(true);
    expect(again!.answer).toEqual(first!.answer);
    expect((await home.post('/v1/imports', anExport(), { key })).body.code).toBe('idempotency-key-reused');
  });
});

describe('an import', () => {
  const file = anExport('finished-last-player');
  const text = JSON.stringify(file);
  const reversed = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  it.each([
    ['indented, with CRLF', Buffer.from(JSON.stringify(file, null, '\t').replaceAll('\n', '\r\n'))],
    ['with its keys reversed', Buffer.from(JSON.stringify(file, reversed))],
    ['with a byte order mark', Buffer.from(`\ufeff${text}`)],
    ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['with escapes and 900.0', Buffer.from(text.replaceAll('Å', '\\u00c5').replaceAll(':900,', ':900.0,'))],
  ])('is the same %s', async (_name, bytes) => {
    const copy = await imported(away, bytes);
    expect((await copy.all('/events')).slice(0, -1)).toEqual(file.events);
    await expectSound(copy, { receipt: file.events.length + 1 });
  });

  it('of a game in play goes on under a new seed, with the time that was left', async () => {
    const whole = anExport('finished-minutes');
    const { version } = whole.events.find(({ actor }) => actor === 'clock');
    const cut = resigned({ ...whole, events: whole.events.slice(0, version - 1) }, 'playing');
    const { at, data } = (await (await imported(away, cut)).all('/events')).at(-1);
    // The log ends at the start of a game of one minute, with 30 seconds a turn.
    expect([data.endsAt, data.deadline].map((time) => Date.parse(time) - Date.parse(at))).toEqual([60_000, 30_000]);
    expect(data.seedCommitment).toMatch(/^[\da-f]{64}$/);
    expect(data.seedCommitment).not.toBe(whole.events[0].data.seedCommitment);
  });

  it('that fails its audit is refused with 422, and nothing is stored', async () => {
    const forged = anExport('finished-last-player');
    const { version, data } = firstEvent(forged, 'money-moved');
    data.amount += 1;
    const before = await stored(home);
    for (const body of [forged, rehashed(forged), resigned(forged)]) {
      const { status, body: refusal } = await home.post('/v1/imports', body);
      expect([status, refusal.code, checksThat('failed', refusal).refereeing]).toEqual([422, 'invalid-log', version]);
      expect(expectStatus(await home.post('/v1/audits', body), 200).body).toEqual({
        ok: false,
        verdict: 'failed',
        checks: refusal.checks,
      });
    }
    expect(await stored(home)).toEqual(before);
  });

  it('of unknown rules is refused, even under a known key', async () => {
    const before = await stored(home);
    for (const api of [home, away]) {
      const { status, body } = await api.post('/v1/imports', underUnknownRules());
      expect([status, body.code, checksThat('failed', body)]).toEqual([422, 'invalid-log', { refereeing: 1 }]);
      expect(body.detail).toContain('Upgrade Finans');
    }
    expect(await stored(home)).toEqual(before);
  });

  it('on an edition that could not be uploaded is taken only under a known key', async () => {
    const { body } = await away.post('/v1/imports', onARefusedEdition());
    expect(body).toMatchObject({ code: 'invalid-log', detail: expect.stringContaining('money-pump') });
    await expectSound(await imported(home, onARefusedEdition()), {});
  });

  it('from the future is refused', async () => {
    const future = resigned(JSON.parse(text.replaceAll('"2025-', '"2925-')));
    expect((await away.post('/v1/imports', future)).body.detail).toContain('ahead of this server');
  });

  it.each([
    ['nothing', '', 'malformed-json'],
    ['half a file', text.slice(0, text.length / 2), 'malformed-json'],
    ['a file with more after it', `${text}x`, 'malformed-json'],
    ['a bad event', text.replace('"version":2,', '"version":two,'), 'malformed-json'],
    ['bytes that are not UTF-8', Buffer.from(text, 'latin1'), 'malformed-json'],
    ['a list', '[]', 'validation-failed'],
    ['another format', { ...file, format: 2 }, 'validation-failed'],
    ['events that are no list', { ...file, events: {} }, 'validation-failed'],
    ['two logs', `{"events":[],${text.slice(1)}`, 'validation-failed'],
    ['deep nesting', `{"format":1,"events":[${'['.repeat(50_000)}]}`, 'nested-too-deeply'],
    ['too many events', `{"format":1,"events":[${'0,'.repeat(110_100)}0]}`, 'invalid-log'],
    ['too large an event', { ...file, events: ['x'.repeat(2 ** 21)] }, 'invalid-log'],
    ['no events', { ...file, events: [] }, 'invalid-log'],
    ['events that are no objects', { ...file, events: [null, 1, 'x', []] }, 'invalid-log'],
    ['no edition', { ...file, edition: undefined }, 'invalid-log'],
    ['no receipt', { ...file, receipt: null }, 'invalid-log'],
    ['a receipt for version -5', { ...file, receipt: { ...file.receipt, version: -5 } }, 'invalid-log'],
    ['a lone surrogate', text.replaceAll('Åse', '\\ud800'), 'invalid-log'],
    ['a number past all bounds', text.replaceAll(':900,', ':1e999,'), 'invalid-log'],
  ])('of %s is refused', async (name, body, code) => {
    expect((await away.post('/v1/imports', body)).body.code).toBe(code);
    const audited = (await away.post('/v1/audits', body)).body;
    // An audit reports on a bad log, unless it is past a limit and so cannot be read.
    expect(audited).toMatchObject(code === 'invalid-log' && !name.startsWith('too ') ? { ok: false } : { code });
  });

  it.each(['imports', 'audits'])('past the limit gets 413 from /%s before its body is sent', async (route) => {
    const headers = { 'content-type': 'application/json', 'content-length': COPY_LIMITS.bytes + 1 };
    const upload = request(`${away.url}/v1/${route}`, { method: 'POST', headers }).on('error', () => {});
    upload.flushHeaders();
    const [answer] = await once(upload, 'response');
    const body = JSON.parse((await answer.toArray()).join(''));
    upload.destroy();
    expect(body).toMatchObject({ status: 413, code: 'body-too-large', limit: 256 * 1024 * 1024 });
  });
});

describe('a fork', () => {
  let parent: HostedGame, log;
  beforeAll(async () => {
    parent = await aStartedGame(home, { access: 'private', end: { rounds: 3 } });
    await parent.send(1, { type: 'roll' });
    log = await parent.all('/events');
  });

  it('starts from any version, rounded down to a whole command', async () => {
    const ends = log.filter(({ type }) => /^(game-created|command-completed)$/.test(type)).map((end) => end.version);
    for (const at of [1, 2, 4, 14, log.length - 1, log.length]) {
      const fork = await forked(parent, at);
      const version = ends.findLast((end) => end <= at);
      expect(await fork.all('/events')).toMatchObject([
        ...log.slice(0, version),
        { type: 'game-forked', data: { game: fork.id, source: { game: parent.id, version } } },
      ]);
      expect(await fork.all('/balances')).toEqual(await parent.all(`/balances?at=${at}`));
    }
    for (const at of [0, log.length + 1]) {
      const { body } = await home.post(`${parent.path}/forks`, { at }, { token: parent.hostToken });
      expect(body.code).toBe('version-not-found');
    }
  });

  it('of a private game is private, with tokens of its own', async () => {
    const fork = await forked(parent);
    expect((await home.post(`${parent.path}/forks`, {})).status).toBe(404);
    for (const route of ['', '/audit', '/receipt', '/export']) {
      expect((await home.get(fork.path + route)).status).toBe(404);
    }
    expect((await fork.try(1, { type: 'roll' }, { token: parent.tokens[1] })).status).toBe(404);
    expect((await parent.try(1, { type: 'roll' }, { token: fork.tokens[1] })).status).toBe(404);
    expect((await home.all('/v1/games')).map(({ id }) => id)).not.toContain(fork.id);
  });

  it('plays to its end without touching its parent or revealing its seed', async () => {
    const { seed } = await home.prisma.seed.findUniqueOrThrow({ where: { gameId: parent.id } });
    const fork = await forked(parent);
    expect((await fork.play()).status).toBe('finished');
    const exports = [await fork.read('/export'), await parent.read('/export')];
    expect(JSON.stringify(exports)).not.toContain(seed);
    expect(exports[1].events).toEqual(log);

    const inherited = { seed: firstEvent({ events: log }, 'dice-thrown').version };
    for (const game of [parent, fork]) await expectSound(game, inherited);
    await expectSound(await imported(away, exports[0]), { ...inherited, receipt: exports[0].events.length + 1 });
    // The fork's own draws are still checked.
    expect(verifyExport(exports[0], PUBLIC_KEY)).toEqual({ chain: true, edition: true, seed: true, receipt: true });
    const { version, data } = exports[0].events.findLast(({ type }) => type === 'dice-thrown');
    data.dice[0] = (data.dice[0] % 6) + 1;
    expect(checksThat('failed', (await home.post('/v1/audits', resigned(exports[0]))).body).seed).toBe(version);
  });

  it('is created at its own time, so it is listed as a new game', async () => {
    const fork = await forked(parent);
    const { at } = (await fork.all('/events')).at(-1);
    expect(at > log[0].at).toBe(true);
    expect((await fork.read()).createdAt).toBe(at);
  });

  it('of a fork, from the part that it inherited, passes its audit', async () => {
    await expectSound(await forked(await forked(parent), 7), { seed: null });
  });
});

it('holds across undo: export, audit, import, fork and rebuild', async () => {
  const game = await afterARent(home);
  const paid = await game.read();
  await game.send('host', { type: 'undo' });
  await expectSound(game, { seed: null });

  const file = await game.read('/export');
  const copy = await imported(away, file);
  expect(await copy.all('/ledger')).toEqual(await game.all('/ledger'));
  expect((await copy.all('/ledger')).at(-1)).toMatchObject({ to: 'seat:2:cash', amount: 500, reason: 'undo' });
  expect((await copy.read(`?at=${paid.version}`)).players).toEqual(paid.players);

  // An undo reaches back past the import or the fork, to a command that was sent to another game.
  for (const next of [copy, await forked(game)]) {
    expect((await next.send('host', { type: 'undo' })).game.awaiting).toMatchObject({ kind: 'roll', seat: 2 });
    expect((await next.roll([2])).players).toEqual(paid.players);
    expectStatus(await next.api.post('/v1/admin/rebuild', { game: next.id }, { token: ADMIN_TOKEN }), 200);
    await expectSound(next, { seed: null, ...(next === copy && { receipt: file.events.length + 1 }) });
  }
});
