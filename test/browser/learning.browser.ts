import type { Page } from 'playwright-core';
import { village } from '../support/village.js';
import { aLobby, aStartedGame } from '../support/hosted-game.js';
import { aService } from '../support/service.js';
import { skip } from '../support/time.js';
import { expectAccessible } from './axe.js';
import { aBrowser, button, cashOn, DANISH, gameIdOn, hear, link, linkFor, overflowOf, PHONE } from './chromium.js';

const api = aService();
const { visit, takeComplaints } = aBrowser(api);

afterEach(() => jest.restoreAllMocks());

const dialog = (page: Page) => page.getByRole('dialog');
const hint = (page: Page, title: string) =>
  page.getByRole('complementary').getByRole('heading', { name: title }).waitFor();

async function close(page: Page) {
  await page.keyboard.press('Escape');
  await dialog(page).waitFor({ state: 'detached' });
}

async function choose(page: Page, label: string) {
  await button(page, 'More').click();
  await button(page, label).click();
}

test('a first game is private, gives each hint once, advises, rolls on, and shows the standings to one who resigns', async () => {
  const page = await visit('/');
  await expectAccessible(page);
  await button(page, 'How to play').click();
  await dialog(page).getByText('Landing on a plot does not let you buy it.').waitFor();
  await expectAccessible(page);
  await close(page);

  await page.getByLabel('Your name').fill('Åse');
  await button(page, 'Play against bots').click();
  await hint(page, 'The aim');
  expect(await page.title()).toBe('Your move · Finans');
  expect(await page.locator('.account-name small').allTextContents()).toEqual(['you', 'bot', 'bot', 'bot']);
  expect((await api.get(`/v1/games/${gameIdOn(page)}`)).status).toBe(404);
  await page.getByText('Round 1 of 120', { exact: true }).waitFor();
  await expectAccessible(page);
  expect(await page.locator('.win').allTextContents()).toEqual(Array(4).fill(expect.stringMatching(/^\d+% to win$/)));
  await button(page, 'What would the expert do?').click();
  await page.locator('.advice [data-command]').waitFor();
  expect(await page.locator('.advice p').textContent()).toMatch(/^It .*\d/);
  await button(page, 'Got it').click();
  await hint(page, 'A turn');
  await page.reload();
  await hint(page, 'A turn');

  // On the first six squares nothing is left to do, so the turn ends by itself.
  await page.getByText('If you roll on, you pass up: Buy a car.').waitFor();
  await button(page, 'Roll on until I have a choice').click();
  await page.locator('.story li', { hasText: 'Åse throws' }).nth(1).waitFor();
  await button(page, 'Stop rolling for me').click();
  await button(page, 'Stop rolling for me').waitFor({ state: 'detached' });
  const dice = (await page.locator('.middle').boundingBox())!;
  expect((await page.locator('.hint').boundingBox())!.y).toBeGreaterThan(dice.y + dice.height);
  await choose(page, 'Resign');
  await dialog(page).getByText('lose all that you own').waitFor();
  await button(dialog(page).last(), 'Resign').last().click();
  await page.getByText('You have resigned, and are out of the game.').waitFor();
  expect(await page.locator('.result li').last().textContent()).toBe('4.1Åseout');
  expect(await page.title()).toBe('Finans');

  await link(page, 'Finans').click();
  await page.locator('.games').getByText('Private').waitFor();
});

test('a deed says why it cannot be bought, and in the bank buying is as plain as rolling', async () => {
  const game = await aStartedGame(api, { chance: 'table', autoEndTurn: true, rules: { carBuyBack: 4_000 } });
  const page = await visit(linkFor(game, game.tokens[1]));
  await page.getByText('With a car you throw two dice instead of one').waitFor();
  await button(page, 'House rules').click();
  expect(await dialog(page).textContent()).toContain('The bank pays for a carkr.\u00a04,000');
  await close(page);
  await button(page, 'Why can’t I…?').click();
  await dialog(page).getByText('only in the bank').first().waitFor();
  await close(page);
  await page.locator('[data-square="2"]').click();
  await page.locator('.deed').getByText('only in the bank').waitFor();
  await expectAccessible(page);
  await close(page);

  await game.roll([5]);
  await hint(page, 'The first lap');
  // Åse goes on from 6 to 11 and to the branch bank on 17, and Bo from 1 to 4.
  for (const pips of [1, 5, 1, 6]) await game.roll([pips]);
  await game.endTurn();
  await game.roll([1]);
  await page.locator('.main', { hasText: 'Buy a plot' }).waitFor();
  await page.locator('[data-square="37"]').click();
  await page.locator('.deed .reasons').getByText('15,000').waitFor();
  await close(page);
  await page.getByRole('button', { name: 'Buy a plot' }).click();
  await page.getByRole('button', { name: 'Buy Rhubarb Lane' }).click();
  await page.locator('.chip').waitFor();
  expect(await cashOn(page)).toEqual([11_750, 13_750]);
});

test('a debtor sees what is missing, until the clock answers and marks its move, and comes back from being away', async () => {
  const { body: stored } = await api.post('/v1/editions', village());
  const rules = { startingCash: 300 };
  const game = await aStartedGame(api, { chance: 'table', edition: stored.id, turnSeconds: 600, rules });
  for (const [seat, square] of [
    [1, 4],
    [2, 6],
  ]) {
    await game.send(seat, { type: 'buy-plot', square });
    await game.roll([2]);
    await game.endTurn();
  }
  // Åse has 100 left, and Bo's rent is 120.
  await game.roll([1]);
  const page = await visit(linkFor(game, game.tokens[1]), PHONE);
  await hint(page, 'Debts');
  await page.getByRole('button', { name: 'Sell a plot' }).click();
  await dialog(page).getByText('Still missing: kr. 20').waitFor();

  skip(600_000);
  await hear(page, 'Åse may deal or end the turn');
  await page.getByRole('button', { name: 'Sell a plot' }).waitFor();
  expect(await dialog(page).count()).toBe(0);
  await page.locator('.story li:has(mark:text("clock"))', { hasText: 'mortgages' }).waitFor();

  skip(600_000);
  await page.getByText('You count as away').waitFor();
  await page.locator('.account.seat-1').getByText('away').waitFor();
  await button(page, 'Take over again').click();
  await page.getByText('You count as away').waitFor({ state: 'detached' });
  expect((await game.read()).players[0].away).toBe(false);
});

test('one who goes bankrupt is told so, and over what debt', async () => {
  const { body: stored } = await api.post('/v1/editions', village());
  const game = await aStartedGame(api, { chance: 'table', edition: stored.id, rules: { startingCash: 400 } }, 3);
  await game.send(1, { type: 'buy-plot', square: 6 });
  await game.roll([2]);
  await game.endTurn();
  await game.send(2, { type: 'buy-car' });
  const page = await visit(linkFor(game, game.tokens[2]), { ...PHONE, ...DANISH });
  await game.roll([1, 2]);

  expect(await page.getByRole('status').getByText('Du er gået fallit').textContent()).toContain('120');
  expect(await page.locator('.result li span:not(.badge)').allTextContents()).toEqual(['Åse', 'Carl', 'Bo']);
  expect(await overflowOf(page)).toBe(0);
});

test('a form’s refusal speaks its own labels', async () => {
  const page = await visit('/#/new', DANISH);
  await page.getByLabel('Runder').fill('0');
  await page.getByText('Husregler').click();
  await page.getByLabel('Banken giver for en bil').fill('10001');
  await button(page, 'Opret spillet').click();
  await page.getByRole('alert').getByText('”Runder” skal være et helt tal fra 1 til 10.000').waitFor();
  await page.getByLabel('Runder').fill('');
  await button(page, 'Opret spillet').click();
  await page.getByRole('alert').getByText('”Banken giver for en bil” må højst være bilens pris').waitFor();
  expect(takeComplaints()).toEqual([expect.stringContaining('400'), expect.stringContaining('400')]);
});

test('the host pauses, a bot stands in, and everybody sees “Play again”', async () => {
  const game = await aStartedGame(api, { hostControls: true, botPauseMs: 60_000, access: 'private' });
  const host = await visit(linkFor(game, game.hostToken));
  await host.getByText('You are watching').waitFor();
  await host.goto(api.url + linkFor(game, game.tokens[2]));
  const guest = await visit(linkFor(game, game.tokens[1]), PHONE);

  await choose(host, 'Pause the game');
  await guest.getByText('The game is paused').waitFor();
  expect([await guest.title(), await button(guest, 'Roll').count()]).toEqual(['Finans', 0]);
  await button(host, 'Resume the game').click();
  await button(guest, 'Roll').waitFor();

  await button(host, 'More').click();
  expect(await dialog(host).locator('.sheet-body').getByRole('button').allTextContents()).toEqual([
    'Pause the game',
    'Finish the game',
    'Resign',
  ]);
  await host.getByText('For Åse').click();
  await expectAccessible(host);
  await host.getByRole('button', { name: 'Åse: Let' }).first().click();
  await guest.getByText('A bot is playing for you.').waitFor();
  expect((await game.read()).players[0].standIn).toBe('expert');
  await button(guest, 'Take over again').click();
  await guest.getByText('Your move', { exact: true }).waitFor();

  await choose(host, 'Finish the game');
  await button(dialog(host).last(), 'Finish the game').last().click();
  await link(guest, 'Luck or skill?').click();
  await hear(guest, 'What moved each player’s chance');
  // Nobody has thrown or chosen anything.
  expect(await guest.locator('.luck-and-skill p').allTextContents()).toEqual(
    Array(2).fill('Neither lucky nor unlucky, and lost almost nothing by mistakes.'),
  );
  expect(await overflowOf(guest)).toBe(0);
  await guest.goBack();
  await button(guest, 'Play again').click();
  await guest.locator('.lobby summary').click();
  await button(guest, 'Cancel the game').click();
  await button(dialog(guest), 'Cancel the game').click();
  await link(guest, 'Back to the last game').click();
  await button(guest, 'Play again').click();
  await guest.getByText('Still expected from the last game: Bo.').waitFor();
  await button(host, 'Join the new game').click();
  for (const page of [host, guest]) await page.locator('.seats').getByText('Bo', { exact: true }).waitFor();
  expect(await guest.locator('.seats b').allTextContents()).toEqual(['Åse', 'Bo']);
  expect(gameIdOn(host)).toBe((await game.read()).rematch);
  await button(guest, 'Start the game').click();
  await hear(host, 'turn to roll');
});

test('nobody loses a seat unawares, and the late and the shut out are told', async () => {
  const game = await aLobby(api, { hostControls: true });
  const host = await visit(linkFor(game, game.hostToken));
  await host.getByText('The host may pause').waitFor();
  await button(host, 'Share').click();
  await dialog(host).getByRole('button', { name: 'New link: Invite link' }).click();
  await button(host, 'Make a new link').click();
  const late = await visit(await dialog(host).getByRole('textbox', { name: 'Invite link' }).inputValue());
  await close(host);
  await button(host, 'Start the game').click();
  await dialog(host).getByText('You have no seat').waitFor();
  await button(dialog(host), 'Start the game').click();
  await late.getByText('The game has begun, and this device has no seat').waitFor();

  await late.goto(api.url + linkFor(game, game.tokens[1]));
  await button(late, 'Roll').waitFor();
  await late.goto(api.url + linkFor(game, game.tokens[2]));
  await hear(late, 'This link is for another seat');
  await expectAccessible(late);
  await button(late, 'Play as Bo').click();
  await button(late, 'Play as Åse').click();
  await button(late, 'Roll').waitFor();

  await button(host, 'Share').click();
  await dialog(host).getByRole('button', { name: 'New link: Play as Åse' }).click();
  await button(host, 'Make a new link').click();
  await late.getByText('Your seat has been given a new link').waitFor();
  await expectAccessible(host);
  await late.goto(await host.getByRole('textbox', { name: 'Play as Åse' }).inputValue());
  await button(late, 'Roll').waitFor();
  expect(takeComplaints().filter((complaint) => !complaint.includes('401'))).toEqual([]);
});
