import { once } from 'node:events';
import { AnalysisThreads } from '../../../src/modules/analysis/analysis-threads.service.js';
import { aClub } from '../../support/hosted-club.js';
import { aBotGame, aLobby, aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { ADMIN_TOKEN, aService, eventually, expectStatus } from '../../support/service.js';
import { aScreenStream } from '../../support/stream.js';

const api = aService();
afterEach(() => jest.restoreAllMocks());

const EXPERT = { type: 'stand-in', bot: 'expert' };
const admin = { token: ADMIN_TOKEN };
const threads = () => api.service.app.get(AnalysisThreads);
const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number);
const post = async (path: string, body: object, token?: string) =>
  new HostedGame(api, expectStatus(await api.post(path, body, { token }), 201).body);
const firstEvent = async (game: HostedGame) => (await game.read('/events?limit=1')).items[0].data;
const standIns = async (game: HostedGame) =>
  (await game.read('/actions', 1)).controls.flatMap(({ command }) => command.bot ?? []);

/** Bo gives up at once, which is a mistake by any evaluator. */
async function aResignedGame(options = {}) {
  const game = await aStartedGame(api, options);
  await game.send(2, { type: 'resign' });
  return game;
}

/** Holds back the next review until it is let go. */
function holdBack() {
  const real = threads().review.bind(threads());
  let letGo: () => void;
  const gate = new Promise<void>((resolve) => (letGo = resolve));
  const spy = jest.spyOn(threads(), 'review').mockImplementationOnce((async (...given) => {
    await gate;
    return real(...given);
  }) as never);
  return { spy, letGo: letGo!, begun: () => eventually(async () => spy.mock.calls.length > 0) };
}

describe('chances and advice', () => {
  it('are the same in two games with one position and different seeds', async () => {
    const game = await aStartedGame(api, { end: { rounds: 60 } }, 3);
    await game.play(12);
    const forks = [await post(`${game.path}/forks`, {}), await post(`${game.path}/forks`, {})];
    const [first, second] = await Promise.all(forks.map((fork) => fork.read()));
    expect(first.seedCommitment).not.toBe(second.seedCommitment);
    for (const route of ['/chances', '/advice']) {
      const answer = await forks[0].read(route);
      expect(answer.items.length).toBeGreaterThan(0);
      expect(await forks[1].read(route)).toEqual(answer);
    }
    expect(total((await game.read('/chances')).items.map(({ win }) => win))).toBeCloseTo(1, 9);
  });

  it('advises your own seat or else the awaited one, with commands to post, now and earlier', async () => {
    const game = await aStartedGame(api, { end: { rounds: 60 } });
    const [advice, chances] = [await game.read('/advice', 1), await game.read('/chances')];
    expect([await game.read('/advice'), await game.read('/advice?seat=1', 2)]).toEqual([advice, advice]);
    expect([(await game.read('/advice', 2)).items, (await game.read('/advice?seat=6')).items]).toEqual([[], []]);
    expect((await game.read('/advice?lang=da')).items[0].why).not.toBe(advice.items[0].why);
    const { etag } = (await api.get(`${game.path}/advice`)).headers;
    expectStatus(await api.get(`${game.path}/advice`, { headers: { 'if-none-match': etag } }), 304);

    await game.send(1, advice.items[0].command);
    expect((await game.try(1, advice.items[0].command)).body.code).toBe('stale-version');
    expect(await game.read(`/advice?at=${advice.version}`)).toEqual(advice);
    expect(await game.read(`/chances?at=${advice.version}`)).toEqual(chances);
    expect([(await game.read('/chances?at=1')).items, (await game.read('/advice?at=1')).items]).toEqual([[], []]);
    expectStatus(await api.get(`${game.path}/advice?seat=7`), 400);
    expectStatus(await api.get(`${game.path}/chances?at=9000`), 404);
  });

  it('gives a banker the seat, and no advice on dice or during a pause', async () => {
    const game = await aStartedGame(api, { chance: 'table' });
    const { items } = await game.read('/advice');
    await game.send('host', items.find(({ command }) => command.type === 'roll').command);
    expect((await game.read('/advice')).items).toEqual([]);
    await game.send('host', { type: 'undo' });
    await game.send('host', { type: 'pause' });
    expect((await game.read('/advice')).items).toEqual([]);
  });

  it('puts the chances on the screens that ask, computed once for all', async () => {
    const game = await aStartedGame(api, { end: { rounds: 60 } });
    const queries = ['include=chances', 'include=events,chances&lang=da', 'include=events'];
    const streams = await Promise.all(queries.map((query) => aScreenStream(`${api.url}${game.path}/live?${query}`)));
    for (const stream of streams) await stream.reaches(1);
    const computed = jest.spyOn(threads(), 'chances');
    const { version } = (await game.send(1, { type: 'buy-car' })).game;
    for (const stream of streams) (await stream.reaches(version)).close();
    expect(computed).toHaveBeenCalledTimes(1);
    const { items } = await game.read('/chances');
    expect(streams.map(({ events }) => events.at(-1).chances)).toEqual([items, items, undefined]);
    expect(streams[1].events).toMatchObject([{ chances: [{}, {}] }, { events: expect.any(Array) }]);
  });
});

describe('the option advice', () => {
  async function expectOff(game: HostedGame) {
    expect([(await game.read()).advice, await standIns(game)]).toEqual([false, ['investor', 'cautious', 'random']]);
    const answers = [api.get(`${game.path}/advice`), api.get(`${game.path}/advice?at=1`), game.try(1, EXPERT)];
    for (const answer of answers) expect((await answer).body).toMatchObject({ status: 403, code: 'advice-off' });
  }

  it('is on by default, and then not in the log', async () => {
    for (const options of [{}, { advice: true }]) {
      const game = await aStartedGame(api, options);
      expect([(await game.read()).advice, (await firstEvent(game)).advice]).toEqual([true, undefined]);
      expect(await standIns(game)).toContain('expert');
    }
  });

  it('keeps advice back until the end, in copies and a rematch too', async () => {
    const game = await aStartedGame(api, { advice: false });
    const { version } = await game.read();
    await expectOff(game);
    await expectOff(await post(`${game.path}/forks`, {}));
    await expectOff(await post('/v1/imports', await game.read('/export')));
    await game.send(2, { type: 'resign' });
    expect((await game.read(`/advice?at=${version}`)).items).not.toEqual([]);
    expect((await (await post(`${game.path}/rematch`, {}, game.hostToken)).read()).advice).toBe(false);
  });

  it('is off in a rated game unless the organiser wants it, and follows a rematch into and out of the table', async () => {
    const club = await aClub(api);
    await expectOff(await club.start(['Åse', 'Bo']));
    for (const [options, rated, advice] of [
      [{}, false, true],
      [{ rated: false, advice: true }, true, false],
      [{ advice: true }, true, true],
    ] as const) {
      const game = await club.lobby([], options);
      await game.send('host', { type: 'cancel' });
      const rematch = await post(`${game.path}/rematch`, { rated }, club.token);
      expect(await rematch.read()).toMatchObject({ rated, advice });
    }
  });

  it('is off in a rated game whose log is from before the option', async () => {
    const club = await aClub(api);
    const game = await club.start(['Åse', 'Bo'], { rated: false });
    await api.prisma.clubGame.update({ where: { gameId: game.id }, data: { rated: true } });
    await expectOff(game);
  });
});

describe('a review', () => {
  const stored = (game: HostedGame) => api.prisma.review.count({ where: { gameId: game.id } });

  it('is refused until the game is finished', async () => {
    const cancelled = await aLobby(api);
    await cancelled.send('host', { type: 'cancel' });
    for (const { path } of [cancelled, await aLobby(api), await aStartedGame(api)]) {
      expect((await api.get(`${path}/review`)).body).toMatchObject({ status: 409, code: 'game-not-finished' });
    }
  });

  it('adds up, points to the advice, and names a member only until they are forgotten', async () => {
    const club = await aClub(api);
    const game = await club.underWay(['Åse', 'Bo'], { end: { rounds: 60 } });
    await game.send((await game.read()).awaiting.seat, { type: 'resign' });
    const { items, moments } = await game.read('/review');
    expect(items.map(({ result }) => result)).toEqual([0, 1]);
    for (const { start, luck, play, others, rest, result } of items) {
      expect(start + luck + play + others + rest).toBeCloseTo(result, 9);
    }
    const { version, better, text } = moments[0];
    expect((await game.read(`/advice?at=${version}`)).items[0]).toMatchObject(better);
    expect(text).toContain('Åse');
    expect((await game.read('/review?lang=da')).moments[0].text).not.toBe(text);
    expect((await api.prisma.review.findUnique({ where: { gameId: game.id } }))!.findings).not.toContain('Åse');
    await club.forget('Åse');
    expect(JSON.stringify(await game.read('/review'))).not.toContain('Åse');
  });

  it('is computed once, and again for another model, another end or after a rebuild', async () => {
    const game = await aResignedGame({ chance: 'table' });
    const computed = jest.spyOn(threads(), 'review');
    const [first, ...others] = await Promise.all([1, 2, 3].map(() => game.read('/review')));
    expect([...others, await game.read('/review')]).toEqual([first, first, first]);
    expect(computed).toHaveBeenCalledTimes(1);

    await api.prisma.review.update({ where: { gameId: game.id }, data: { model: 'older', findings: '' } });
    expect(await game.read('/review')).toEqual(first);
    await game.send('host', { type: 'undo' });
    expectStatus(await api.get(`${game.path}/review`), 409);
    await game.send(1, { type: 'resign' });
    expect((await game.read('/review')).items.map(({ result }) => result)).toEqual([0, 1]);
    expectStatus(await api.post('/v1/admin/rebuild', { game: game.id }, admin), 200);
    expect(await stored(game)).toBe(0);
    await game.read('/review');
    expect([computed.mock.calls.length, await stored(game)]).toEqual([4, 1]);
    await api.delete(`/v1/admin/games/${game.id}`, admin);
    expect(await stored(game)).toBe(0);
  });

  it('holds up no hint, and leaves nothing of a game that is purged meanwhile', async () => {
    const game = await aResignedGame();
    const { begun, letGo } = holdBack();
    const asked = api.get(`${game.path}/review`);
    await begun();
    expect((await (await aStartedGame(api)).read('/advice')).items).not.toEqual([]);
    await api.delete(`/v1/admin/games/${game.id}`, admin);
    letGo();
    expect([(await asked).body.code, await stored(game)]).toEqual(['game-not-found', 0]);
  });

  it('stops when its caller has gone', async () => {
    const game = await aResignedGame();
    const { spy, begun, letGo } = holdBack();
    const caller = new AbortController();
    const asked = fetch(`${api.url}${game.path}/review`, { signal: caller.signal }).catch(() => {});
    await begun();
    const stopped = once(spy.mock.calls[0][2] as AbortSignal, 'abort');
    caller.abort();
    await Promise.all([asked, stopped]);
    letGo();
    await expect(spy.mock.results[0].value).rejects.toMatchObject({ code: 'request-timeout' });
    expect(await stored(game)).toBe(0);
    expect((await game.read('/review')).items).toHaveLength(2);
  });
});

describe('the expert', () => {
  it('plays a whole game on the threads, and makes no mistake', async () => {
    const moved = jest.spyOn(threads(), 'move');
    const game = await aBotGame(api, { end: { rounds: 4 } }, ['expert', 'cautious']);
    await eventually(async () => (await game.read()).status === 'finished');
    const own = (await game.all('/events?type=command-accepted')).filter(({ actor }) => actor === 'bot:1');
    expect((await Promise.all(moved.mock.results.map(({ value }) => value))).length).toBeGreaterThanOrEqual(own.length);
    expect((await game.read('/review')).items[0].play).toBeCloseTo(0, 9);
    expect((await game.read('/audit')).ok).toBe(true);
  });

  it('holds up no command while it thinks, and drops a move for an old version', async () => {
    const game = await aStartedGame(api, { end: { rounds: 60 } });
    let answer: (command: object) => void;
    const moved = jest.spyOn(threads(), 'move').mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
    await game.send(1, EXPERT);
    await eventually(async () => moved.mock.calls.length > 0);
    await game.send(1, { type: 'buy-car' });
    answer!({ type: 'resign' });
    await eventually(async () => (await game.read()).awaiting?.seat !== 1);
    expect((await game.read()).status).toBe('playing');
  });
});
