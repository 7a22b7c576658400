import { islandDraft, village } from '../../support/village.js';
import { aBotGame, aLobby, aStartedGame } from '../../support/hosted-game.js';
import { aService, eventually } from '../../support/service.js';

const api = aService();
let standard;
beforeAll(async () => ({ body: standard } = await api.get('/v1/editions/standard')));

describe('editions', () => {
  it('serves the whole standard edition, by name and by the hash that a game names', async () => {
    const counts = ['squares', 'deeds', 'shares', 'news', 'tips'].map((part) => standard[part].length);
    expect([...counts, standard.bonds.count]).toEqual([53, 19, 19, 18, 42, 12]);
    const { edition } = await (await aLobby(api)).read();
    expect((await api.get(`/v1/editions/${edition}`)).body).toEqual({ ...standard, id: standard.hash });
  });

  it('has a guide in the caller’s language', async () => {
    const { body } = await api.get('/v1/editions/standard/guide?lang=da');
    expect(body.items[0]).toEqual({ title: 'Målet', rule: 'G7', text: expect.stringContaining('13.750 kr.') });
    expect((await api.get('/v1/editions/deluxe/guide')).status).toBe(404);
  });

  it('has a guide for a game, by the game’s own house rules', async () => {
    const game = await aLobby(api, { rules: { startingCash: 20_000, forcedSale: 'none' } });
    const { items } = await game.read('/guide?lang=da');
    expect(items[0].text).toContain('Alle begynder med 20.000 kr.');
    expect(items.map(({ rule }) => rule).join(' ')).toBe('G7 G5 R2 G6 R1 R9 R7 R10 R14 S1');
  });

  it('takes an edited standard, and binds a game to it', async () => {
    const { status, body } = await api.post('/v1/editions?listed=true', {
      ...standard,
      carPrice: 2_500,
      startingCash: 9_000,
    });
    expect(status).toBe(201);
    expect(body.id).not.toBe(standard.hash);
    const game = await aStartedGame(api, { edition: body.id });
    await api.restart();
    expect((await game.send(1, { type: 'buy-car' })).game).toMatchObject({
      edition: body.id,
      players: [{ cash: 6_500 }, {}],
    });
    expect((await api.all('/v1/editions?limit=1')).map(({ id }) => id)).toEqual(['standard', body.id]);
  });

  it('gives the same id to a file as people save it', async () => {
    const reordered = Object.fromEntries(Object.entries(standard).reverse());
    const file = '\uFEFF' + JSON.stringify(reordered, null, '\t').replaceAll('\n', '\r\n').normalize('NFD');
    for (const encoding of ['utf8', 'utf16le'] as const) {
      expect((await api.post('/v1/editions', Buffer.from(file, encoding))).body.id).toBe(standard.hash);
    }
  });

  it('refuses a faulty edition with the path of every fault, and stores nothing', async () => {
    const faulty = structuredClone(standard);
    faulty.deeds[0].group = 'nowhere';
    faulty.deeds[1].unbuilt.buyBack = 9_000_000;
    faulty.tips[1].id = faulty.tips[0].id;
    const before = await api.prisma.edition.count();
    const { body } = await api.post('/v1/editions', faulty);
    expect(body).toMatchObject({ status: 422, code: 'invalid-edition' });
    expect(body.faults.map(({ path }) => path)).toEqual(
      expect.arrayContaining(['deeds[0].group', 'deeds[1].unbuilt.buyBack', 'tips[1].id']),
    );
    expect(await api.prisma.edition.count()).toBe(before);
  });

  it('lists the newest first, with what tells namesakes apart', async () => {
    const ids: string[] = [];
    for (const day of [1, 2, 3]) {
      const { id } = (await api.post('/v1/editions?listed=true', { ...village(), description: { da: `Dag ${day}` } }))
        .body;
      await api.prisma.edition.update({ where: { hash: id }, data: { createdAt: new Date(`2100-01-0${day}`) } });
      ids.unshift(id);
    }
    const [first, ...others] = await api.all('/v1/editions?limit=2');
    expect(first).toMatchObject({ id: 'standard', description: standard.description, addedAt: null });
    expect(others.slice(0, 3).map(({ id }) => id)).toEqual(ids);
    expect(others[0]).toMatchObject({ description: { en: 'Dag 3', da: 'Dag 3' }, addedAt: '2100-01-03T00:00:00.000Z' });
    expect(others.at(-1).description).toEqual(standard.description);
  });
});

describe('a draft', () => {
  const stored = () => Promise.all([api.prisma.edition.count(), api.prisma.idempotencyRecord.count()]);
  const danish = { headers: { 'accept-language': 'da', 'idempotency-key': 'the same each time' } };
  const faulty = () => ({ ...village(), deeds: [{ square: 4, group: 'mills', unbuilt: {} }] });
  const fault = {
    path: 'deeds[0].group',
    subject: 'skøde på felt 4 (Østergård)',
    code: 'unknown-group',
    detail: 'Ingen gruppe har dette id.',
  };

  it('is checked and read back in the caller’s language, and nothing is stored', async () => {
    const before = await stored();
    const { status, body } = await api.post('/v1/drafts/check', faulty(), danish);
    expect([status, body]).toMatchObject([200, { hash: null, faults: [fault] }]);
    expect(body.sentences).toContainEqual({ path: 'tips[0]', text: 'Betal 30 kr. til banken.' });
    const { body: good } = await api.post('/v1/drafts/check', islandDraft(), danish);
    expect(good).toMatchObject({ faults: [], tableOnly: true });
    expect(await stored()).toEqual(before);
    expect((await api.post('/v1/editions', islandDraft())).body.id).toBe(good.hash);
  });

  it('is tried by bots, and nothing is stored', async () => {
    const before = await stored();
    // Every roll leads to the other square, and nobody can buy or pay anything, so all four share the first place.
    const squares = [1, 2].map((number) => ({ number, name: { da: 'Felt' } }));
    const idle = { ...village(), squares, startSquare: 1, profitSquare: 2, carPrice: 9_000, bigShare: undefined };
    const draft = { ...idle, syndicate: undefined, deeds: [], shares: [] };
    const { body } = await api.post('/v1/drafts/trial', draft, danish);
    expect(body).toMatchObject({ games: 20, rounds: 2_000, cutShort: false, failures: [], bankruptcies: 0 });
    expect(body.seats[3]).toEqual({ seat: 4, wins: 5, wealth: 20 * 900 });
    expect(body.squares.map(({ landings }) => landings)).toEqual([4_000, 4_000]);
    expect(await stored()).toEqual(before);
  });

  it.each(['/v1/drafts/trial', '/v1/editions'])('gets its faults in words from %s too', async (path) => {
    const { body } = await api.post(path, faulty(), danish);
    expect(body).toMatchObject({ status: 422, code: 'invalid-edition', faults: [fault] });
    expect(body.detail).toContain('skøde på felt 4 (Østergård): Ingen gruppe har dette id.');
  });
});

describe('bots', () => {
  // Too rich to go bankrupt, so only the last round ends their game.
  const rules = { startingCash: 1_000_000 };
  const botsAlone = (rounds) => aBotGame(api, { rules, end: { rounds } }, ['random', 'cautious', 'investor']);
  const finished = (game) => eventually(async () => (await game.read()).status === 'finished');

  it('play against one person', async () => {
    const game = await aLobby(api, { end: { rounds: 5 } }, 1);
    await game.join('Robot', { bot: 'investor' });
    await game.send('host', { type: 'start' });
    await eventually(async () => {
      const [action] = (await game.read('/actions', 1)).actions;
      if (action && action.command.type !== 'resign') await game.send(1, action.command);
      return (await game.read()).status === 'finished';
    });
    const senders = (await game.all('/events?type=dice-thrown')).map(({ actor }) => actor);
    expect(new Set(senders)).toEqual(new Set(['seat:1', 'bot:2']));
  });

  it('carry on after a restart, and leave room for other games', async () => {
    const long = await botsAlone(10_000);
    await api.restart();
    const { version } = await long.read();
    await finished(await botsAlone(3));
    const meanwhile = await long.read();
    expect(meanwhile.status).toBe('playing');
    expect(meanwhile.version).toBeGreaterThan(version);
  });
});

describe('the island', () => {
  let edition: string;
  beforeAll(async () => ({ id: edition } = (await api.post('/v1/editions', islandDraft())).body));

  it('is served with nothing left out', async () => {
    const { body } = await api.get(`/v1/editions/${edition}`);
    expect([body.squares[0].name, body.syndicate.laps, body.deeds[4].group]).toEqual([
      { en: 'Start', da: 'Start' },
      0,
      'no-group',
    ]);
  });

  it.each([
    [{}, 'chance'],
    [{ chance: 'table', rulesVersion: 1 }, 'rulesVersion'],
    [{ chance: 'table', rulesVersion: 2 }, 'rulesVersion'],
  ])('cannot be played with %j', async (options, field) => {
    const { status, body } = await api.post('/v1/games', { edition, ...options });
    expect([status, body.errors]).toMatchObject([400, [{ field }]]);
  });

  it('has its auction settled by the banker, in the ledger, the story and an audit', async () => {
    const game = await aStartedGame(api, { edition, chance: 'table' });
    // Åse goes 1, 6, 11, 12 and on to 1, which completes her lap. Bo shuffles along the plots.
    for (const [her, his] of [
      [[5], [1]],
      [[5], [2]],
    ]) {
      await game.roll(her!);
      await game.endTurn();
      await game.roll(his!);
      await game.endTurn();
    }
    await game.roll([1], [1, 1]);
    await game.endTurn();
    await game.roll([3]);
    await game.endTurn();
    await game.roll([3]);
    const { game: asked } = await game.send('host', { type: 'enter-card', card: 'auction' });
    expect(asked.awaiting.prompt).toBe('The banker must apply “An auction” for Åse.');
    expect((await game.try(1, { type: 'adjust-money', to: 1, amount: 9 })).status).toBe(403);

    await game.send('host', { type: 'adjust-holding', thing: 'share', id: 'nets', to: 2 });
    await game.send('host', { type: 'adjust-money', from: 2, to: 1, amount: 4_200 });
    const { game: after } = await game.send('host', (await game.read('/actions')).actions[0].command);
    expect(after).toMatchObject({
      awaiting: { kind: 'end-turn' },
      players: [{ cash: 20_200 }, { cash: 10_800, shares: ['nets'] }],
    });
    expect((await game.all('/ledger')).at(-1)).toMatchObject({ reason: 'adjustment', amount: 4_200 });
    expect((await game.all('/story')).map(({ text }) => text)).toEqual(
      expect.arrayContaining([
        'The banker moves The Net Works from the bank to Bo.',
        'The banker moves kr. 4,200 from Bo to Åse.',
      ]),
    );
    expect((await game.read('/audit')).checks.filter(({ status }) => status === 'failed')).toEqual([]);
  });
});
