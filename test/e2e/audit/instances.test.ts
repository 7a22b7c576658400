import { describeOnPostgres, aDatabase } from '../../support/database.js';
import { aStartedGame, HostedGame } from '../../support/hosted-game.js';
import { runFinans } from '../../support/processes.js';
import { Api } from '../../support/service.js';
import { checksThat } from '../../support/exports.js';

describeOnPostgres('instances that start together on a new database', () => {
  const [one, other] = [new Api(), new Api()];
  beforeAll(async () => {
    const database = await aDatabase();
    await Promise.all([one.start(database), other.start(database)]);
  });
  afterAll(async () => {
    await Promise.all([one.service.stop(), other.service.stop()]);
    await one.database.drop();
  });

  it('share one signing key', async () => {
    const keys = await one.all('/v1/keys');
    expect(keys).toMatchObject([{ current: true }]);
    expect(await other.all('/v1/keys')).toEqual(keys);
  });

  it('are not joined by one whose key is no key', () =>
    expect(new Api({ FINANS_SIGNING_KEY: 'abc' }).start(one.database)).rejects.toThrow(/^FINANS_SIGNING_KEY must/));

  it('pass the audit of a game that the other is playing meanwhile', async () => {
    const game = await aStartedGame(one, { end: { rounds: 4 } });
    const seen = new HostedGame(other, { ...game, game });
    let over = false;
    const playing = game.play().finally(() => (over = true));
    do expect(checksThat('failed', await seen.read('/audit'))).toEqual({});
    while (!over);
    await playing;
  });

  it('lose a game that is purged while they run', async () => {
    const game = await aStartedGame(one);
    const purge = () => runFinans(['purge', game.id], one.database.env);
    expect((await purge()).status).toBe(0);
    expect((await game.try(1, { type: 'roll' })).status).toBe(404);
    expect(await one.prisma.event.count({ where: { gameId: game.id } })).toBe(0);
    expect(await purge()).toMatchObject({ status: 1, stderr: expect.stringContaining('There is no game') });
  });
});
