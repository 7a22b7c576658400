import { EditionsRepository, STANDARD } from '../../../src/modules/editions/editions.repository.js';
import { GameCreationService } from '../../../src/modules/games/game-creation.service.js';
import { newLobby } from '../../../src/modules/games/opening.js';
import { RefereeService } from '../../../src/modules/commands/referee.service.js';
import { aLobby } from '../../support/hosted-game.js';
import { aService } from '../../support/service.js';
import { atTheBranch } from '../../support/table-game.js';

const api = aService();
const fields = ({ body }) => body.errors.map((error) => `${error.field} ${error.code}`).sort();

describe('a bad command', () => {
  let game, version;
  beforeAll(async () => {
    game = await atTheBranch(api);
    ({ version } = await game.read());
  });
  afterEach(async () => expect((await game.read()).version).toBe(version));

  it.each([0, -1, 1.5, '100', null, true, [5], 1e21])('with the amount %p is 400', async (amount) => {
    expect(fields(await game.try(1, { type: 'deposit', amount }))).toEqual(['amount invalid']);
  });

  it.each([
    [{}, ['type missing']],
    [{ type: 'fly' }, ['type invalid']],
    [{ type: 'time-up' }, ['type invalid']],
    [{ type: 'constructor' }, ['type invalid']],
    [{ type: ['roll'] }, ['type invalid']],
    [{ type: 'deposit', sum: 5, expectedVersion: 'x' }, ['amount missing', 'expectedVersion invalid', 'sum unknown']],
    [{ type: 'enter-dice', dice: [0, 7] }, ['dice invalid']],
    [{ type: 'buy-share', share: 'a\u0000b' }, ['share invalid']],
    [{ type: 'choose', option: '\ud800' }, ['option invalid']],
    ['{"type":"end-turn","__proto__":{"seat":2},"constructor":1}', ['__proto__ unknown', 'constructor unknown']],
    ['{"type":"deposit","amount":1e999}', ['amount invalid']],
    ['[]', ['body invalid']],
    ['null', ['body invalid']],
  ])('%j lists every bad field', async (command, expected) => {
    const answer = await game.try(1, command);
    expect(answer.status).toBe(400);
    expect(fields(answer)).toEqual(expected);
  });

  it.each([
    ['{"type":', {}, 400, 'malformed-json'],
    [Buffer.from([0x7b, 0x22, 0xff, 0x22, 0x3a, 0x31, 0x7d]), {}, 400, 'malformed-json'],
    ['['.repeat(20_000) + ']'.repeat(20_000), {}, 400, 'nested-too-deeply'],
    [JSON.stringify({ type: 'x'.repeat(70_000) }), {}, 413, 'body-too-large'],
    ['type=roll', { 'Content-Type': 'application/x-www-form-urlencoded' }, 415, 'unsupported-media-type'],
    ['{"type":"end-turn"}', { 'Content-Type': 'text/plain' }, 415, 'unsupported-media-type'],
  ])('whose body cannot be read is refused (%#)', async (body, headers, status, code) => {
    const answer = await game.try(1, body, { headers });
    expect(answer.type).toBe('application/problem+json');
    expect(answer.body).toMatchObject({ status, code });
  });

  it.each([
    [{ type: 'deposit', amount: 3_751 }, 'insufficient-cash', 'R7'],
    [{ type: 'withdraw', amount: 1 }, 'insufficient-deposit', 'R7'],
    [{ type: 'buy-plot', square: 5 }, 'wrong-moment', 'R2'],
    [{ type: 'sell-plot', square: 9_000_000_000 }, 'no-such-plot', 'R5'],
    [{ type: 'sell-share', share: '__proto__' }, 'no-such-share', 'R5'],
  ])('%j names the rule that refuses it', async (command, code, rule) => {
    expect((await game.try(1, command)).body).toMatchObject({ status: 409, code, rule });
  });

  it('at a stale version is told the current one', async () => {
    const { body } = await game.try(1, { type: 'end-turn', expectedVersion: version - 1 });
    expect(body).toMatchObject({ status: 409, code: 'stale-version', version });
  });

  it('is explained in the language asked for', async () => {
    const detail = async (query, language?) => {
      const headers = language ? { 'Accept-Language': language } : {};
      const call = { token: game.tokens[1], headers };
      return (await api.post(`${game.path}/commands${query}`, { type: 'deposit', amount: 9_000 }, call)).body.detail;
    };
    expect(await detail('')).toContain('kr. 3,750');
    expect(await detail('?lang=da', 'en')).toContain('3.750 kr.');
    expect(await detail('', 'de, en;q=0.5, da-DK;q=0.8')).toContain('3.750 kr.');
    expect(await detail('', 'da;q=0, fr')).toContain('kr. 3,750');
  });
});

it.each(['', '   ', 'x'.repeat(41), 'a\u0000b', 'a\ud800', 'two\nlines', 7, null])(
  'refuses the name %j',
  async (name) => {
    const game = await aLobby(api, { access: 'open' }, 0);
    expect(fields(await api.post(`${game.path}/players`, { name }))).toEqual(['name invalid']);
  },
);

it('lists every bad option of a new game, however deep', async () => {
  const options = {
    access: 'secret',
    end: { rounds: 0, days: 1 },
    turnSeconds: 0,
    rules: { syndicates: 11 },
    seed: 'x',
  };
  expect(fields(await api.post('/v1/games', options))).toEqual([
    'access invalid',
    'end.days unknown',
    'end.rounds invalid',
    'rules.syndicates invalid',
    'seed unknown',
    'turnSeconds invalid',
  ]);
  expect(fields(await api.post('/v1/games', { end: [], rules: null }))).toEqual(['end invalid', 'rules invalid']);
  expect(fields(await api.post('/v1/games', { rules: { carBuyBack: 10_001 } }))).toEqual(['rules.carBuyBack invalid']);
  expect((await api.post('/v1/games', { edition: 'lost' })).body).toMatchObject({
    status: 404,
    code: 'edition-not-found',
  });
});

it.each([
  ['/events?limit=1001', 'limit'],
  ['/events?limit=0', 'limit'],
  ['/events?after=-1', 'after'],
  ['/events?after=1&after=2', 'after'],
  ['/events?type=nothing', 'type'],
  ['/ledger?account=seat:7:cash', 'account'],
  ['/actions?seat=x', 'seat'],
  ['?at=1.5', 'at'],
  ['?atTime=yesterday', 'atTime'],
  ['?atTime=2026-02-30T10:00:00Z', 'atTime'],
  ['?atTime=0000-01-01T00:00:00Z', 'atTime'],
  ['?at=1&atTime=2026-01-01T00:00:00Z', 'atTime'],
])('refuses the query %s', async (route, field) => {
  const game = await aLobby(api, {}, 0);
  expect(fields(await api.get(game.path + route))).toEqual([`${field} invalid`]);
});

it.each(['/events', '/ledger', '/story', '/wealth', '/deeds'])(
  'gives an empty page past the end of %s',
  async (route) => {
    const game = await aLobby(api, {}, 0);
    expect(await game.read(`${route}?after=9007199254740991`)).toEqual({ items: [], next: null });
  },
);

it.each([
  ['/v1/games?after=nonsense', 400, 'validation-failed'],
  ['/v1/games?player=%00', 400, 'validation-failed'],
  ['/v1/editions?after=nonsense', 400, 'validation-failed'],
  ['/v1/games/%zz', 400, 'malformed-request'],
  [`/v1/games/${'x'.repeat(500)}`, 404, 'game-not-found'],
  ['/v1/editions/%00', 404, 'edition-not-found'],
  ['/v1/nothing', 404, 'route-not-found'],
])('answers GET %s with a problem', async (path, status, code) => {
  expect((await api.get(path)).body).toMatchObject({ status, code });
});

it('says that a time needs a zone', async () => {
  const { body } = await api.get('/v1/games?from=2026-03-05T19:30');
  expect(body.errors).toEqual([{ field: 'from', code: 'invalid', detail: expect.stringContaining('with its zone') }]);
});

describe('a new name', () => {
  const HIDDEN = [
    '\u200B',
    '\u3164',
    '\u2800',
    '\u0301',
    '\u200D \uFE0F',
    'Bo\u202E',
    '\u2067Bo',
    'B\u200Fo',
    'B\u2029o',
  ];

  it.each(HIDDEN)('that is blank or turns the text is refused, for a player and for a game (%#)', async (name) => {
    const game = await aLobby(api, { access: 'open' }, 0);
    expect(fields(await api.post(`${game.path}/players`, { name }))).toEqual(['name invalid']);
    expect(fields(await api.post('/v1/games', { name }))).toEqual(['name invalid']);
  });

  it.each([
    ['Bo', 'Bo\u200B'],
    ['Bo', 'b\u00ADO'],
    ['Bo', '\u0412\u043E'],
    ['Bo', 'Ｂｏ'],
    ['Ali', 'A\u0406i'],
    ['Erna Holm', 'Erna H\u03BFlm'],
    ['Ali', 'A|i'],
    ['Åse Jensen', 'Åse\u00A0 Jensen'],
    ['❤\uFE0F', '❤'],
  ])('is taken if it looks like %s (%#)', async (first, name) => {
    const game = await aLobby(api, { access: 'open' }, 0);
    await game.join(first);
    expect((await api.post(`${game.path}/players`, { name })).body).toMatchObject({ status: 409, code: 'name-taken' });
  });

  const flag = (tags: string) =>
    `🏴${String.fromCodePoint(...[...tags].map((t) => 0xe0000 + t.charCodeAt(0)), 0xe007f)}`;

  it.each([
    [['👨\u200D👩\u200D👧', '👨👩👧', '👍', '👍🏽', flag('gbeng'), flag('gbsct')]],
    [['علی\u200Cرضا', 'ශ්\u200Dරී', 'שרה', '李', 'Ian', 'Lan']],
    [['Erna', 'Ema', 'Ali', 'AIi', 'Kjær', 'Kjaer']],
    [['Bjørn 🎲', 'Bjøm 🎲', 'Arne-Åge', 'Ame-Åge']],
    [['Åse', 'Ase', 'Søren', 'Soren', 'Bo', 'Bo 2']],
  ])('may be any of %j, and is kept as it is', async (names) => {
    const game = await aLobby(api, {}, 0);
    for (const name of names) await game.join(name);
    expect((await game.read()).players.map(({ name }) => name)).toEqual(names);
  });

  it('is not asked of a log, which opens, audits, forks and imports with any name that was once taken', async () => {
    const { hash: editionHash, board } = await api.service.app.get(EditionsRepository).find(STANDARD);
    const given = { at: new Date().toISOString(), editionHash, options: { name: '\u200B' }, eventLimit: 1000 };
    const { game } = await api.service.app
      .get(GameCreationService)
      .open(newLobby(board, given, {}), { address: '127.0.0.1', language: 'en' }, null, () => ({}));
    for (const name of ['Bo', 'Bo\u200B', '\u202EBo']) {
      await api.service.app.get(RefereeService).submit(game.id, {
        order: () => ({ actor: 'guest', command: { type: 'join', name } }),
      });
    }
    const path = `/v1/games/${game.id}`;
    expect((await api.get(`${path}/audit`)).body.ok).toBe(true);
    expect((await api.post(`${path}/forks`, {})).status).toBe(201);
    const imported = await api.post('/v1/imports', (await api.get(`${path}/export`)).body);
    expect(imported.body.game.players.map(({ name }) => name)).toEqual(['Bo', 'Bo\u200B', '\u202EBo']);
  });
});
