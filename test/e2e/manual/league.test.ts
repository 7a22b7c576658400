import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { packagePath } from '../../../src/config/package-root.js';
import { aService } from '../../support/service.js';

const api = aService();
const withCurl = spawnSync('curl', ['--version']).status === 0 ? it : it.skip;

withCurl('runs a league by the commands of the guide, as they are pasted', async () => {
  const guide = readFileSync(packagePath('docs', 'guides', 'run-a-league.md'), 'utf8');
  const script = [...guide.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block).join('');
  const env = { ...process.env, FINANS_URL: api.url };
  const { stdout } = await promisify(execFile)('sh', ['-ec', `${script}echo "$club $watch $bo"`], { env });

  const [club, watch, bo] = stdout.trim().split('\n').at(-1)!.split(' ');
  const { body: table } = await api.get(`/v1/clubs/${club}/table?season=Spring&token=${watch}`);
  expect(table.items).toHaveLength(2);
  expect(table.items).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: 'Åse', games: 1 }),
      expect.objectContaining({ name: `Member ${bo!.slice(0, 8)}`, games: 1 }),
    ]),
  );
  expect(stdout).toContain('game-finished');
  expect(stdout).not.toContain('undefined');
});
