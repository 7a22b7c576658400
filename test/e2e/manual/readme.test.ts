import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { packagePath } from '../../../src/config/package-root.js';
import { aService } from '../../support/service.js';

const api = aService();
const withCurl = spawnSync('curl', ['--version']).status === 0 ? it : it.skip;

withCurl('plays the first turn in the README, as it is pasted', async () => {
  const [, script] = /## A first turn.*?```sh\n(.*?)```/s.exec(readFileSync(packagePath('README.md'), 'utf8'))!;
  const env = { ...process.env, FINANS_URL: api.url };
  const { stdout } = await promisify(execFile)('sh', ['-ec', script], { env });

  const [{ id }] = await api.all('/v1/games');
  const { body: game } = await api.get(`/v1/games/${id}`);
  expect(game).toMatchObject({ turnSeat: 2, awaiting: { kind: 'roll' }, lastDice: { seat: 1 } });
  expect(stdout).toContain(game.awaiting.prompt);
  expect(stdout).not.toContain('undefined');
});
