import { aService } from '../../support/service.js';
import { aFolder, blocksOf, pasted, withCurl } from './guides.js';

const api = aService();

withCurl('runs a league by the commands of the guide, as they are pasted', async () => {
  const script = `${blocksOf('run-a-league.md').join('')}echo "$club $watch $bo"`;
  const stdout = await pasted(script, aFolder(), { FINANS_URL: api.url });

  const [club, watch, bo] = stdout.trim().split('\n').at(-1)!.split(' ');
  const { body: table } = await api.get(`/v1/clubs/${club}/table?season=Spring&token=${watch}`);
  expect(table.items).toHaveLength(2);
  expect(table.items).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: 'Åse', games: 1 }),
      expect.objectContaining({ name: `Member ${bo!.slice(0, 8)}`, games: 1 }),
    ]),
  );
  expect(stdout).toMatch(/1 proved.\nVerdict: proved. Every game and every table/);
  expect(stdout).toContain('game-finished');
  expect(stdout).not.toMatch(/undefined|^note /m);
});
