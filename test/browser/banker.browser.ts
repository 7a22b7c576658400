import type { Page } from 'playwright-core';
import { village } from '../support/village.js';
import { aStartedGame } from '../support/hosted-game.js';
import { aService } from '../support/service.js';
import { expectAccessible } from './axe.js';
import { aBrowser, button, cashOn, hear, linkFor, overflowOf, PHONE, reach } from './chromium.js';

const api = aService();
const { visit, takeComplaints } = aBrowser(api);

async function roll(page: Page, ...dice: number[]) {
  await button(page, 'Roll').click();
  for (const [index, pips] of dice.entries()) {
    await button(page.getByRole('group', { name: `Die ${index + 1}` }), String(pips)).click();
  }
}

test('the banker seats the table, enters a throw, and undoes it and a purchase', async () => {
  const page = await visit('/', PHONE);
  await page.getByRole('link', { name: 'Be the banker' }).click();
  await button(page, 'Create the game').click();
  for (const name of ['Åse', 'Bo']) {
    await page.getByLabel('Player’s name').fill(name);
    await button(page, 'Add').click();
    await page.locator('.seats').getByText(name, { exact: true }).waitFor();
  }
  await button(page, 'Start the game').click();

  await button(page, 'Buy a car for kr. 10,000').click();
  await roll(page, 2, 4);
  await hear(page, 'Åse may deal or end the turn');
  expect(await cashOn(page)).toEqual([3_750, 13_750]);
  expect(await page.locator('[data-square="7"]').textContent()).toContain('Åse is here');

  // Every tap is on the same spot, whatever question each brings back.
  const { x, y, width, height } = (await page.getByRole('button', { name: 'Undo' }).boundingBox())!;
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await tap();
  await hear(page, 'Åse must throw');
  expect(await page.locator('[data-square="1"]').textContent()).toContain('Åse is here');
  await expectAccessible(page);
  await tap();
  await hear(page, 'It is Åse’s turn to roll');
  await tap();
  await button(page, 'Buy a car for kr. 10,000').waitFor();
  expect(await button(page, 'Nothing to take back').boundingBox()).toEqual({ x, y, width, height });
  const struck = await page.locator('.story li:has(mark:text("undone")) s').allTextContents();
  expect(struck).toEqual([
    expect.stringContaining('buys a car'),
    'Åse throws 2 and 4.',
    expect.stringContaining('square 7'),
  ]);
  expect(await cashOn(page)).toEqual([13_750, 13_750]);
  expect(await overflowOf(page)).toBe(0);
});

test('a throw that is not sent leaves no die marked', async () => {
  const game = await aStartedGame(api, { chance: 'table' });
  await game.roll();
  const page = await visit(linkFor(game, game.hostToken));
  await page.route(/commands|health/, (route) => route.abort());
  await button(page, '4').click();
  await page.getByRole('alert').waitFor();
  expect(await page.locator('.faces [aria-pressed="true"]').count()).toBe(0);
  await page.close();
  expect(takeComplaints().filter((complaint) => !complaint.includes('net::ERR_FAILED'))).toEqual([]);
});

test('the banker takes a syndicate through its questions on another board', async () => {
  const { body: stored } = await api.post('/v1/editions', village());
  const game = await aStartedGame(api, { chance: 'table', edition: stored.id, rules: { startingCash: 5_000 } }, 3);
  const page = await visit(`/#/games/${game.id}?token=${game.hostToken}`, PHONE);

  await page.getByRole('button', { name: 'Buy a share' }).click();
  await button(page, 'Buy The dairy for kr. 1,000').click();
  await page.locator('.chip').waitFor();
  await roll(page, 2);
  await button(page, 'End the turn').click();
  await button(page, 'Propose a syndicate (director by vote)').click();
  await page.getByRole('dialog').getByText('hand over all their money').waitFor();
  await button(page.getByRole('dialog'), 'Propose a syndicate (director by vote)').click();
  await button(page, 'Join the syndicate').click();
  for (const voter of ['Bo', 'Carl']) {
    await hear(page, `${voter} must vote`);
    await button(page, 'Vote for Carl').click();
  }
  await hear(page, 'Carl may deal for the syndicate before Bo rolls');
  expect(await cashOn(page)).toEqual([4_000, 0, 0, 9_950]);
  expect(await page.locator('.question > header').textContent()).toContain('The syndicate’s cash kr.\u00a09,950');
  expect(await page.locator('.account[aria-current="true"] .account-name b').allTextContents()).toEqual(['Carl']);

  await page.getByRole('button', { name: 'Deposit' }).click();
  await page.getByLabel('Amount, at most').fill('950');
  await page.keyboard.press('Enter');
  await page.locator('.account.seat-syndicate').getByText('deposit 950').waitFor();
  await button(page, 'Let Bo roll').click();
  await hear(page, 'It is Bo’s turn to roll');
});

test('the banker moves to a second device, and a new link shuts the first one out', async () => {
  const game = await aStartedGame(api, { chance: 'table' });
  const first = await visit(linkFor(game, game.hostToken), PHONE);
  await button(first, 'Share').click();
  const second = await visit(await first.getByRole('textbox', { name: 'The banker’s link' }).inputValue());
  await button(second, 'Roll').waitFor();

  await button(second, 'Share').click();
  await second.getByRole('button', { name: 'New link: The banker’s link' }).click();
  await button(second, 'Make a new link').click();
  await first.getByText('the link that ran this game has been replaced').waitFor();
  await button(second.getByRole('dialog'), 'Close').click();
  await roll(second, 3);
  await hear(first, 'Åse may deal or end the turn');
  expect(takeComplaints().filter((complaint) => !complaint.includes('401'))).toEqual([]);
});

test('the banker finds a card by its title, where twins are one button and namesakes two', async () => {
  const edition = village();
  const [cow] = edition.tips;
  const fine = (sum: number) => ({
    id: `fine-${sum}`,
    title: { en: 'A fine', da: 'En bøde' },
    text: { en: `Pay ${sum}.`, da: `Betal ${sum}.` },
    effects: [{ type: 'pay', amount: { sum } }],
  });
  edition.tips.push({ ...cow, id: 'another-cow' }, fine(10), fine(20));
  const { body: stored } = await api.post('/v1/editions', edition);
  const game = await aStartedGame(api, { chance: 'table', edition: stored.id });
  // Åse harvests 2 pips at 20 each, and her first lap then brings a tip.
  for (const throws of [[[5], [1, 1]], [[2]]]) {
    await game.roll(...throws);
    await game.endTurn();
  }
  await game.roll([3]);
  const page = await visit(`/#/games/${game.id}?token=${game.hostToken}`, PHONE);

  await hear(page, 'Åse must draw a tip');
  const cards = await page.locator('.card-list button').allTextContents();
  expect(cards).toEqual(['A fine: Pay 10.', 'A fine: Pay 20.', 'A stray cow']);
  await page.getByRole('searchbox').fill('fine');
  await button(page, 'A stray cow').waitFor({ state: 'detached' });
  await button(page, 'A fine: Pay 20.').click();
  await hear(page, 'Åse may deal or end the turn');
  expect(await cashOn(page)).toEqual([900 + 40 - 20, 900]);
});

test('the banker applies a manual text with the three adjustments', async () => {
  const edition = village();
  Object.assign(edition.squares[4], { text: { en: 'Hold an auction.' }, effects: [{ type: 'manual' }] });
  const { body: stored } = await api.post('/v1/editions', edition);
  const game = await aStartedGame(api, { chance: 'table', edition: stored.id });
  await game.roll([2]);
  const page = await visit(`/#/games/${game.id}?token=${game.hostToken}`, PHONE);
  await hear(page, 'The banker must apply the square’s text for Åse');
  await page.locator('.question').getByText('Hold an auction.').waitFor();

  async function adjust(what: string, picks: Record<string, string>, send: string, amount?: string) {
    const form = page.locator('details', { hasText: what });
    const { version } = await game.read();
    await form.locator('summary').click();
    for (const [name, label] of Object.entries(picks)) await form.locator(`[name=${name}]`).selectOption({ label });
    if (amount) await form.getByLabel('Amount').fill(amount);
    await button(form, send).click();
    await reach(page, version + 3);
  }
  await adjust('Move money', { from: 'Bo', to: 'Åse' }, 'Pay', '250');
  await adjust('Move a holding', { holding: 'East Farm', to: 'Bo' }, 'Hand over');
  await adjust('Move a piece', { seat: 'Bo', square: '7: The inn' }, 'Move');
  expect(await overflowOf(page)).toBe(0);
  await page.getByRole('button', { name: 'The text has been applied' }).click();
  await hear(page, 'Åse may deal or end the turn');
  expect((await game.read()).players).toMatchObject([{ cash: 1_150 }, { cash: 650, deeds: [4], square: 7 }]);
});
