import { startPostgres } from '../../../scripts/private-postgres.js';
import { describeOnPostgres } from '../../support/database.js';
import { aLobby } from '../../support/hosted-game.js';
import { Api } from '../../support/service.js';
import { aScreenStream, aStream } from '../../support/stream.js';

describeOnPostgres('while the database is away', () => {
  it('answers 503, stays alive and keeps its streams, and then recovers by itself', async () => {
    const server = await startPostgres();
    const api = await new Api({ FINANS_LOG_LEVEL: 'silent' }).start({
      env: { DATABASE_URL: server.url },
      drop: server.remove,
    });
    try {
      const game = await aLobby(api, { end: { rounds: 1 } }, 0);
      for (const name of ['A', 'B']) await game.join(name, { bot: 'cautious' });
      const stream = await aStream(`${api.url}${game.path}/stream`);
      const screens = await (await aScreenStream(`${api.url}${game.path}/live?after=0`)).reaches(1);
      await server.crash();

      const start = () => game.try('host', { type: 'start' }, { key: 'start' });
      const paths = ['/health', '/health/ready', '/v1/games', game.path, `${game.path}/stream`];
      for (const answer of await Promise.all([start(), ...paths.map((path) => api.get(path))])) {
        expect(answer).toMatchObject({
          status: 503,
          body: { code: 'database-unavailable' },
          headers: { 'retry-after': '1' },
        });
      }
      for (const path of ['/health/live', '/metrics']) expect((await api.get(path)).status).toBe(200);

      await server.start();
      expect((await start()).status).toBe(200);
      expect(await stream.closed).toBe(true);
      expect(stream.events).toEqual(await game.all('/events'));
      await screens.reaches(stream.events.length);
      expect(screens.events.flatMap(({ story }) => story)).toEqual(await game.all('/story'));
    } finally {
      await api.service.stop();
      await server.remove();
    }
  });
});
