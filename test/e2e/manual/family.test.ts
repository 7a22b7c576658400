import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { later } from '../../support/clean-up.js';
import { Api } from '../../support/service.js';
import { aFolder, blocksOf, pasted, withCurl } from './guides.js';

withCurl('hosts a family server by the commands of the guide, as they are pasted', async () => {
  const [first, ...rest] = blocksOf('host-a-family-server.md');
  const folder = aFolder();
  await pasted(first, folder);
  const settings = parseEnv(readFileSync(join(folder, 'family.env'), 'utf8')) as Record<string, string>;
  const api = await new Api(settings).start();
  later(() => api.service.stop().then(() => api.database.drop()));

  const env = { FINANS_URL: api.url, key: settings.FINANS_API_KEYS, admin: settings.FINANS_ADMIN_TOKEN };
  const stdout = await pasted(`${rest.join('')}echo && echo "$club $club_token"`, folder, env);
  const lines = stdout.trim().split('\n');
  expect(lines.slice(0, 3)).toEqual(['key-required', "[ 'Sunday' ]", 'game-not-found']);
  expect(JSON.parse(lines[3])).toMatchObject({ dryRun: true });
  const [club, token] = lines.at(-1)!.split(' ');
  expect((await api.post(`/v1/clubs/${club}/members`, { name: 'Åse' }, { token })).status).toBe(201);
  const backup = statSync(join(folder, 'family.backup'));
  expect([backup.mode & 0o077, backup.size > 0]).toEqual([0, true]);
});
