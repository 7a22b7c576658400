import { readFile } from 'node:fs/promises';
import { aLobby, type HostedGame } from '../support/hosted-game.js';
import { aService, eventually } from '../support/service.js';
import { aBrowser, button, cashOn, gameIdOn, hear, link, reach } from './chromium.js';

const api = aService();
const { visit } = aBrowser(api);

let game: HostedGame;
let end: any;

beforeAll(async () => {
  game = await aLobby(api, { name: 'Bots only', end: { rounds: 10 } }, 0);
  await game.join('Holm', { bot: 'investor' });
  await game.join('Krag', { bot: 'cautious' });
  await game.send('host', { type: 'start' });
  await eventually(async () => (end = await game.read()).status === 'finished');
});

const cashIn = ({ players }) => players.map(({ cash }) => cash);

test('a game of bots is found in the list and dragged through', async () => {
  const page = await visit('/#/games');
  await page.getByRole('link', { name: 'Bots only' }).click();
  await reach(page, end.version);
  expect(await cashOn(page)).toEqual(cashIn(end));
  expect(await page.locator('.chart polyline').count()).toBe(2);

  const turns = await game.all('/wealth');
  await page.getByRole('slider').press('Home');
  await button(page, 'Next turn').click();
  await reach(page, turns[0].version);
  expect(await cashOn(page)).toEqual([13_750, 13_750]);

  const chart = (await page.locator('.chart').boundingBox())!;
  await page.mouse.move(chart.x + chart.width * 0.3, chart.y + 50);
  await page.mouse.down();
  await page.mouse.move(chart.x + chart.width * 0.6, chart.y + 50, { steps: 4 });
  await page.mouse.up();
  const at = Number(/version (\d+)/.exec((await page.getByRole('slider').getAttribute('aria-valuetext'))!)![1]);
  expect(at).toBeGreaterThan(end.version / 2);
  expect(at).toBeLessThan(end.version * 0.6);
  await reach(page, at);
  expect(await cashOn(page)).toEqual(cashIn(await game.read(`?at=${at}`)));
});

test('its ledger ends at the player’s cash', async () => {
  const page = await visit(`/#/games/${game.id}/ledger`);
  await page.getByLabel('Account').selectOption('seat:1:cash');
  await page.getByRole('columnheader', { name: 'Balance' }).waitFor();
  const balances = await page.locator('.ledger td:nth-child(4)').allTextContents();
  expect([balances[0], balances.at(-1)]).toEqual(['13,750', end.players[0].cash.toLocaleString('en-GB')]);
});

test('it passes its audit, and its export can be imported, but not with a die altered', async () => {
  const page = await visit(`/#/games/${game.id}/audit`);
  await page.getByText('No fault found').waitFor();
  expect(new Set(await page.locator('.checks .status').allTextContents())).toEqual(new Set(['Passed']));

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export the game').click()]);
  const exported = await readFile(await download.path());
  const check = (buffer: Buffer) =>
    page.getByLabel('An exported game').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await link(page, 'Check a file').click();
  await check(exported);
  await page.getByText('No fault found').waitFor();

  const forged = JSON.parse(exported.toString());
  const { data, version } = forged.events.find(({ type }) => type === 'dice-thrown');
  data.dice[0] = 7 - data.dice[0];
  await check(Buffer.from(JSON.stringify(forged)));
  await page.getByText('Fault found', { exact: true }).waitFor();
  const chain = await page.getByRole('listitem').filter({ hasText: 'chain of hashes' }).textContent();
  expect(chain).toContain(`FailedVersion ${version}:`);
  expect(await button(page, 'Import the game').count()).toBe(0);

  await check(exported);
  await button(page, 'Import the game').click();
  await page.getByRole('slider').waitFor();
  expect(gameIdOn(page)).not.toBe(game.id);
  expect(await cashOn(page)).toEqual(cashIn(end));
});

test('whoever forks a game can play each of its seats', async () => {
  const parent = await aLobby(api);
  await parent.send('host', { type: 'start', firstSeat: 2 });
  await parent.send(2, { type: 'resign' });
  const page = await visit(`/#/games/${parent.id}/replay`);
  await page.getByRole('slider').press('ArrowLeft');
  await button(page, 'Fork from here').click();
  await hear(page, 'It is Bo’s turn to roll');
  await button(page, 'Resume the game').click();
  await page.getByText('The game is paused').waitFor({ state: 'detached' });
  await button(page, 'Play as Bo').click();
  await button(page, 'Buy a car for kr. 10,000').click();
  await page.getByRole('img', { name: 'has a car' }).waitFor();

  const { body: fork } = await api.get(`/v1/games/${gameIdOn(page)}`);
  expect(cashIn(fork)).toEqual([13_750, 3_750]);
  expect((await parent.read()).status).toBe('finished');
});
