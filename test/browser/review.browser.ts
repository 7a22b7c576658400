import { readFile, writeFile } from 'node:fs/promises';
import { aLobby, aStartedGame, type HostedGame } from '../support/hosted-game.js';
import { aService, eventually } from '../support/service.js';
import { expectAccessible } from './axe.js';
import { aBrowser, button, cashOn, gameIdOn, hear, link, overflowOf, PHONE, reach } from './chromium.js';

const api = aService();
const { visit } = aBrowser(api);

let game: HostedGame;
let end: any;

beforeAll(async () => {
  game = await aLobby(api, { name: 'Bots only', end: { rounds: 30 } }, 0);
  await game.join('Holm', { bot: 'investor' });
  await game.join('Krag', { bot: 'cautious' });
  await game.send('host', { type: 'start' });
  await eventually(async () => (end = await game.read()).status === 'finished');
  await eventually(async () => (await api.get('/v1/register/entries')).body.items.length === 2);
});

const numberIn = (text: string) => Number(text.replace('−', '-').replaceAll(',', ''));
const cashIn = ({ players }) => players.map(({ cash }) => cash);

test('a game is found by part of a name, and dragged through on a phone with its board in sight', async () => {
  await aLobby(api, { name: 'Another' });
  const page = await visit('/#/games', PHONE);
  await page.getByRole('link', { name: 'Another' }).waitFor();
  await page.getByLabel('Game or player').fill('kra');
  await button(page, 'Search').click();
  await page.waitForURL(/q=kra$/);
  await page.reload();
  await page.getByRole('link', { name: 'Bots only' }).waitFor();
  expect([await page.getByLabel('Game or player').inputValue(), await page.locator('.games a').count()]).toEqual([
    'kra',
    1,
  ]);

  await page.getByRole('link', { name: 'Bots only' }).click();
  await reach(page, end.version);
  const [board, slider] = [
    (await page.locator('.board').boundingBox())!,
    (await page.getByRole('slider').boundingBox())!,
  ];
  expect(board.y).toBeGreaterThanOrEqual(0);
  const next = (await button(page, 'Next turn').boundingBox())!;
  expect(next.y + next.height).toBeLessThanOrEqual(PHONE.viewport.height);
  expect((await page.locator('.story').boundingBox())!.y - slider.y).toBeLessThan(150);
  expect(await page.locator('.chart .round text').allTextContents()).toEqual(expect.arrayContaining(['5', '10']));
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
  expect(await overflowOf(page)).toBe(0);
});

test('its statement adds up, and its replay and ledger lead to the same moment of each other', async () => {
  const page = await visit(`/#/games/${game.id}/replay`);
  await page.locator('.statement').getByRole('button', { name: 'Krag' }).click();
  await page.getByRole('button', { name: 'Krag', pressed: true }).waitFor();
  const story = (await page.locator('.story').boundingBox())!;
  expect(story.y).toBeLessThan((await page.locator('.statement').boundingBox())!.y);
  const cells = await page.locator('.causes td').allTextContents();
  const amounts = cells.map(numberIn);
  const { wealth } = end.players[1];
  expect([amounts.pop(), amounts.reduce((sum, amount) => sum + amount)]).toEqual([wealth, wealth]);
  await page.getByText('Plots, shares and rivals').click();
  const held = (await page.locator('.holdings td').allTextContents()).map(numberIn);
  const { plots, shares } = (await game.all('/statement'))[1];
  const sums = [...plots, ...shares].map((_, row) => held.slice(row * 4, row * 4 + 3).reduce((a, b) => a + b));
  expect(sums).toEqual([...plots, ...shares].map(({ gain }) => gain));
  await expectAccessible(page);

  const entries = await game.all('/ledger');
  await link(page, `No. ${entries.at(-1).version.toLocaleString('en-GB')} in the ledger`).click();
  const marked = page.locator('.ledger [aria-current="true"]');
  expect(numberIn((await marked.getByRole('link').textContent())!)).toBe(entries.at(-1).version);

  await page.getByLabel('From round').selectOption({ label: '20' });
  const late = entries.filter(({ round }) => round >= 20);
  await eventually(async () => (await page.locator('.ledger tbody tr').count()) === Math.min(late.length, 200));
  const [csv] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as CSV').click()]);
  expect((await readFile(await csv.path(), 'utf8')).trim().split('\n')).toHaveLength(late.length + 1);
  const { body: edition } = await api.get('/v1/editions/standard');
  const rows = await page.locator('.ledger tbody tr').allTextContents();
  const subjectOf = ({ card, share, square }) =>
    [...edition.news, ...edition.tips].find(({ id }) => id === card)?.title.en ??
    (edition.shares.find(({ id }) => id === share) ?? edition.squares[square - 1])?.name.en;
  expect(rows).toEqual(late.slice(0, 200).map((entry) => expect.stringContaining(subjectOf(entry) ?? entry.rule)));

  // The first entries pay out the starting cash.
  await page.getByLabel('From round').selectOption({ label: '1' });
  await page.locator('.ledger tr', { hasText: '13,750' }).first().getByRole('link').click();
  await page.getByText('Round 1 of 30', { exact: true }).waitFor();
  expect(await cashOn(page)).toEqual([13_750, 13_750]);
  await page.getByRole('link', { name: 'in the ledger' }).click();
  expect(await page.locator('.ledger [aria-current="true"]').textContent()).toMatch(
    /The bank → Krag.*Everybody starts with the same cash/,
  );
  await expectAccessible(page);
  await page.goBack();
  await page.getByRole('slider').press('ArrowRight');
  const place = await page.getByRole('slider').getAttribute('aria-valuetext');
  await page.waitForURL(new RegExp(`at=${/\d+$/.exec(place!)}$`));
  await page.reload();
  expect(await page.getByRole('slider').getAttribute('aria-valuetext')).toBe(place);

  await link(page, 'Ledger').click();
  await page.getByLabel('Account').selectOption('seat:1:cash');
  await page.getByRole('columnheader', { name: 'Balance' }).waitFor();
  const balances = await page.locator('.ledger td:nth-child(4)').allTextContents();
  await page.setViewportSize(PHONE.viewport);
  await page
    .locator('.ledger small')
    .first()
    .evaluate((names) => names.append('W'.repeat(40)));
  expect(await overflowOf(page)).toBe(0);
  expect([balances[0], balances.at(-1)]).toEqual(['13,750', end.players[0].cash.toLocaleString('en-GB')]);
});

test('its review adds up on the screen, and a turning point leads to its moment', async () => {
  const page = await visit(`/#/games/${game.id}/replay`, PHONE);
  await link(page, 'Luck or skill?').click();
  await page.locator('.luck-and-skill').waitFor();
  for (const player of await page.locator('.luck-and-skill > li').all()) {
    const figures = (await player.locator('dd').allTextContents()).map((text) => numberIn(text.replace('%', '')));
    expect(figures.pop()).toBe(figures.reduce((sum, figure) => sum + figure));
  }
  expect(await overflowOf(page)).toBe(0);
  await expectAccessible(page);
  const { moments } = await game.read('/review');
  const inOrder = moments.toSorted((a, b) => a.version - b.version);
  for (const { seat, version } of inOrder.filter(({ better }) => better).slice(0, 1)) {
    const { items } = await game.read(`/advice?seat=${seat}&at=${version}`);
    await button(page, 'The better move').first().click();
    await page.getByText(`The expert would have told ${end.players[seat - 1].name}:`).waitFor();
    expect(await page.locator('dialog tbody tr').count()).toBe(items.length);
    await page.keyboard.press('Escape');
  }
  const [{ round }] = inOrder;
  await link(page, 'See it on the board').first().click();
  await page
    .locator('.replay')
    .getByText(new RegExp(`^Round (${round}|${round + 1}) of 30$`))
    .waitFor();
});

test('it passes its audit, and its export can be imported, but not once a die in the same file is altered', async () => {
  const page = await visit(`/#/games/${game.id}/audit`);
  await page.getByText('No fault found').waitFor();
  expect(new Set(await page.locator('.page > .checks .status').allTextContents())).toEqual(new Set(['Passed']));
  await page.locator('.register li').first().waitFor();
  expect(await page.locator('.register li :is(b, .status)').allTextContents()).toEqual([
    'No. 0: The game was opened',
    'Fits the log',
    'No. 1: The game ended',
    'Fits the log',
  ]);
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export the game').click()]);
  const file = await download.path();
  const exported = await readFile(file, 'utf8');
  async function check(content: string) {
    await writeFile(file, content);
    const input = page.getByLabel('An exported game');
    await input.setInputFiles(file);
    // Only an empty input tells of a file that is picked again.
    expect(await input.inputValue()).toBe('');
  }
  await link(page, 'Check a file').click();
  await check(exported);
  await page.getByText('No fault found').waitFor();

  const forged = JSON.parse(exported);
  const { data, version } = forged.events.find(({ type }) => type === 'dice-thrown');
  data.dice[0] = 7 - data.dice[0];
  await check(JSON.stringify(forged));
  await page.getByText('Fault found', { exact: true }).waitFor();
  const chain = await page.getByRole('listitem').filter({ hasText: 'chain of hashes' }).textContent();
  expect(chain).toContain(`FailedVersion ${version.toLocaleString('en-GB')}:`);
  expect(await button(page, 'Import the game').count()).toBe(0);

  // The seed of a game in play is secret, so its dice cannot be checked.
  await check(JSON.stringify(await (await aStartedGame(api)).read('/export')));
  await page.getByText('Not proved', { exact: true }).waitFor();
  await expectAccessible(page);

  await check(exported);
  await page.getByText('No fault found').waitFor();
  await button(page, 'Import the game').click();
  await page.getByRole('slider').waitFor();
  expect(gameIdOn(page)).not.toBe(game.id);
  expect(await cashOn(page)).toEqual(cashIn(end));
});

test('whoever forks a game can play each of its seats', async () => {
  const parent = await aLobby(api, { turnSeconds: 300 });
  await parent.send('host', { type: 'start', firstSeat: 2 });
  await parent.send(2, { type: 'resign' });
  const page = await visit(`/#/games/${parent.id}/replay`);
  await page.getByRole('slider').press('ArrowLeft');
  await page.locator('.account[aria-current="true"]').waitFor();
  expect(await page.locator('.countdown').count()).toBe(0);
  await button(page, 'Play on from here').click();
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
