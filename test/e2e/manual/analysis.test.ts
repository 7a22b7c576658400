import { eventually } from '../../support/eventually.js';
import { aBotGame } from '../../support/hosted-game.js';
import { aService } from '../../support/service.js';
import { aFolder, blocksOf, pasted, withCurl } from './guides.js';

const api = aService();

withCurl('analyses a game by the guide, as it is pasted', async () => {
  const game = await aBotGame(api, { end: { rounds: 3 } });
  await eventually(async () => (await game.read()).status === 'finished');
  const [first, ...others] = blocksOf('analyse-a-game.md');
  const folder = aFolder();
  const printed: string[] = [];
  for (const block of others) printed.push(await pasted(first + block, folder, { FINANS_URL: api.url }));

  const [chances, advice, review] = printed.slice(0, 3).map((answer) => JSON.parse(answer));
  expect(chances.items).toHaveLength(2);
  expect(advice.items[0]).toMatchObject({ command: expect.any(Object), why: expect.any(String) });
  expect(review.items[0].result + review.items[1].result).toBe(1);
  expect(printed[3]).toContain('luck');
});
