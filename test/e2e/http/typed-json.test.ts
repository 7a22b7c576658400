import { village } from '../../support/village.js';
import { aStartedGame } from '../../support/hosted-game.js';
import { aService } from '../../support/service.js';

const api = aService();
const villageWith = (cash: string) => JSON.stringify(village()).replace(/(?<="startingCash":)\d+/, cash);

describe('a request', () => {
  it('is refused for a point between thousands, with the place and the cause', async () => {
    const { body } = await api.post('/v1/games?lang=da', '{"rules":{"startingCash":30.000}}');
    expect(body).toMatchObject({
      status: 400,
      errors: [{ field: 'rules.startingCash', detail: expect.stringMatching(/30\.000.*decimaltegn.*30000/) }],
    });
  });

  it('may have a whole number with decimals, and 30.000 in a text', async () => {
    const { body } = await api.post('/v1/games', '{"name":"30.000","rules":{"startingCash":30000.0}}');
    expect(body.game).toMatchObject({ name: '30.000', rules: { startingCash: 30_000 } });
  });

  it.each(['{"type":"deposit","amount":1.000}', '{"type":"deposit","amount":1,"amount":1000}'])(
    '%s changes nothing',
    async (command) => {
      const game = await aStartedGame(api);
      const { version } = await game.read();
      expect((await game.try(1, command)).body).toMatchObject({ status: 400, errors: [{ field: 'amount' }] });
      expect((await game.read()).version).toBe(version);
    },
  );

  it('is refused for its number of values before any is validated', async () => {
    const end = Object.fromEntries(Array.from({ length: 5_000 }, (_, index) => [`k${index}`, 0]));
    expect((await api.post('/v1/games', { end })).body).toMatchObject({
      status: 400,
      errors: [{ field: 'body', detail: expect.stringContaining('at most 500 values') }],
    });
  });
});

describe.each([
  ['/v1/editions', 422],
  ['/v1/drafts/trial', 422],
  ['/v1/drafts/check', 200],
])('an edition that is sent to %s', (path, status) => {
  it.each([
    ['30.000', 'bad-value', 'For thousands, write 30000.'],
    ['1,"startingCash":2000', 'repeated-key', 'more than once'],
  ])('has a fault for %s', async (cash, code, detail) => {
    expect(await api.post(path, villageWith(cash))).toMatchObject({
      status,
      body: { faults: [{ path: 'startingCash', code, detail: expect.stringContaining(detail) }] },
    });
  });

  it('has one fault for a megabyte of squares', async () => {
    const answer = await api.post(path, { ...village(), squares: Array(320_000).fill({}) });
    expect(answer).toMatchObject({ status, body: { faults: [{ path: 'squares', code: 'past-limit' }] } });
  });

  it('may nest no deeper than a request', async () => {
    expect((await api.post(path, '['.repeat(500_000))).body).toMatchObject({ status: 400, code: 'nested-too-deeply' });
  });
});
