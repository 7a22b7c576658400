import type { Page } from 'playwright-core';
import { aService, eventually } from '../support/service.js';
import { expectAccessible } from './axe.js';
import { aBrowser, button, gameIdOn, hear, link, overflowOf, PHONE } from './chromium.js';

const api = aService();
const { visit, takeComplaints } = aBrowser(api);

const linkOn = (page: Page, name: string) => page.getByRole('textbox', { name }).inputValue();
const tokenIn = (address: string) => address.split('token=')[1];

/** A game counts only once each player has had a turn. It ends with the first seat's question open. */
async function playFirstRound(game: string, pages: Page[]) {
  const stored = await Promise.all(pages.map((page) => page.evaluate(() => JSON.stringify(localStorage))));
  const tokens = stored.map((text) => /member_[\w-]{32}/.exec(text)![0]);
  const path = `/v1/games/${game}`;
  for (;;) {
    const { round, awaiting } = (await api.get(path, { token: tokens[0] })).body;
    if (round > 1 && awaiting.seat === 1) return;
    const token = tokens[awaiting.seat - 1];
    const [{ command }] = (await api.get(`${path}/actions`, { token })).body.actions;
    await api.post(`${path}/commands`, command, { token });
  }
}

async function sharedBy(page: Page) {
  await button(page, 'Share').click();
  await page.locator('.links').waitFor({ state: 'attached' });
  const links = await page.locator('.links input').evaluateAll((inputs) => inputs.map((input) => input.value));
  await page.keyboard.press('Escape');
  return links;
}

test('a club is founded, its members play by their own links, and the table counts the game', async () => {
  const organiser = await visit('/');
  await organiser.getByRole('link', { name: 'Clubs' }).click();
  await organiser.getByLabel('Name of the club').fill('Tuesdays');
  await expectAccessible(organiser);
  await button(organiser, 'Create the club').click();
  const links: Record<string, string> = {};
  // No answer comes until all the names are typed, and one of them is refused.
  let openLine = () => {};
  const line = new Promise<void>((resolve) => (openLine = resolve));
  await organiser.route('**/members', (route) => line.then(() => route.continue()));
  await organiser.getByLabel('Member’s name').focus();
  await organiser.keyboard.type(`Åse\n${'x'.repeat(41)}\nBob\nChris`);
  openLine();
  await button(organiser, 'Rename Bob').click();
  await organiser.getByLabel('New name').fill('Bo');
  await button(organiser, 'Save the name').click();
  for (const name of ['Åse', 'Bo']) links[name] = await linkOn(organiser, `Link for ${name}`);
  await button(organiser, 'Rename Bo').waitFor();
  expect(await organiser.getByLabel('Member’s name').inputValue()).toBe('Chris');
  expect(await organiser.getByLabel('Not added').inputValue()).toBe('x'.repeat(41));
  expect(takeComplaints()).toEqual([expect.stringContaining('400')]);
  const secrets = [links.Åse, links.Bo, await linkOn(organiser, 'The organiser’s link')].map(tokenIn);
  await button(organiser, 'This is me').last().click();
  await button(organiser, 'This is not me').click();
  await button(organiser, 'This is me').first().click();
  await organiser.goto(links.Bo);
  await hear(organiser, 'This link is for another member');
  await button(organiser, 'Go on as Åse').click();
  await button(organiser, 'A new game in the club').click();
  await organiser.getByRole('checkbox', { name: 'Åse' }).check();
  await organiser.getByLabel('Season').selectOption('A new season…');
  await organiser.getByLabel('Name of the new season').fill('Spring');
  await organiser.getByLabel('Time to answer').selectOption('A day');
  await expectAccessible(organiser);
  await button(organiser, 'Create the game').click();
  await organiser.locator('.seats').getByText('you').waitFor();
  const game = gameIdOn(organiser);
  expect((await api.get(`/v1/games/${game}`, { token: secrets[2] })).body).toMatchObject({
    rated: true,
    advice: false,
    access: 'private',
    season: 'Spring',
    end: { minutes: null, rounds: 120 },
  });

  // The game is private, and Bo gets only its bare address.
  const bo = await visit(links.Bo, PHONE);
  await bo.getByText('It is not your turn in any game.').waitFor();
  await bo.getByText('You play as Bo.').waitFor();
  const latecomer = await visit(links.Bo);
  await latecomer.getByText('somebody else may be playing as you').waitFor();
  await bo.goto(links.Bo);
  await bo.getByText('It is not your turn in any game.').waitFor();
  await bo.goto(organiser.url());
  await button(bo, 'Take a seat').click();
  await bo.locator('.seats').getByText('you').waitFor();
  const shared = [...(await sharedBy(organiser)), ...(await sharedBy(bo))].map(tokenIn);
  expect(shared).toHaveLength(4); // The organiser's invite, watch and host links, and Bo's watch link.
  expect(shared.filter((token) => secrets.includes(token))).toEqual([]);

  await button(organiser, 'Shake the dice').click();
  await button(organiser, 'You have shaken the dice').waitFor();
  await button(organiser, 'Start, and throw for the first turn').click();
  await bo.locator('section.lobby').waitFor({ state: 'detached' });
  await playFirstRound(game, [organiser, bo]);
  await link(organiser, 'The club').click();
  await eventually(async () => (await organiser.title()) === 'Your move (1) · Finans');
  await expectAccessible(organiser);
  await organiser.locator('.waiting a').click();
  await button(organiser, 'More').click();
  await button(organiser, 'Resign').click();
  await button(organiser.getByRole('dialog').last(), 'Resign').last().click();
  await button(bo, 'Play again').click();
  await button(organiser, 'Join the new game').click();
  await organiser.locator('.seats').getByText('Åse').waitFor();
  expect(await organiser.locator('.seats b').allTextContents()).toEqual(['Bo', 'Åse']);
  expect(gameIdOn(bo)).not.toBe(game);

  await link(bo, 'The club').click();
  const lines = bo.locator('.sums tbody tr');
  await lines.first().waitFor();
  expect(await lines.locator(':nth-child(-n + 4)').allTextContents()).toEqual([
    '1. Bo',
    '1',
    '1',
    '1.00',
    '2. Åse',
    '1',
    '0',
    '2.00',
  ]);
  await bo.locator('.lobbies').getByText('Unrated').waitFor();
  expect(await bo.locator('.club-games small').allTextContents()).toEqual(['Spring']);
  expect(await overflowOf(bo)).toBe(0);

  await button(bo, 'A new game in the club').click();
  await bo.getByLabel('Name of the game').fill('Just for fun');
  await button(bo, 'Create the game').click();
  await bo.locator('.seats').getByText('you').waitFor();
  expect((await api.get(`/v1/games/${gameIdOn(bo)}`, { token: secrets[2] })).body).toMatchObject({
    name: 'Just for fun',
    rated: false,
    access: 'private',
    players: [{ name: 'Bo' }],
  });
  await link(bo, 'The club').click();

  await link(organiser, 'The club').click();
  await button(organiser, 'New link: Bo').click();
  await button(organiser, 'Make a new link').click();
  const fresh = await linkOn(organiser, 'Link for Bo');
  await bo.reload();
  await bo.getByText('Your link to this club has stopped working').waitFor();
  // The answer to the replacement never arrives, and the page is opened anew.
  await bo.route('**/tokens', (route) => route.fetch().then(() => bo.goto('about:blank')), { times: 1 });
  await bo.goto(fresh);
  await bo.waitForURL('about:blank');
  await bo.goto(fresh);
  await button(bo, 'Make a link for another device').click();
  await latecomer.goto(await linkOn(bo, 'Your link'));
  await button(latecomer, 'Yes, on my other device').click();
  await button(latecomer, 'Sign out all other devices').click();
  await latecomer.getByText('Only this device can play as you now.').waitFor();

  const tabs: Page[] = [];
  for (const view of ['replay', 'ledger', 'review']) {
    const tab = await organiser.context().newPage();
    await tab.goto(new URL(`#/games/${game}/${view}`, organiser.url()).href);
    await tab
      .locator('main')
      .getByText(/\bBo\b/)
      .first()
      .waitFor({ state: 'attached' });
    tabs.push(tab);
  }
  await button(organiser, 'Forget Bo').click();
  await button(organiser, 'Forget this member').click();
  await organiser.locator('.sums').getByText('1. Member').waitFor();
  expect(await organiser.locator('main').textContent()).not.toMatch(/\bBo\b/);
  for (const tab of tabs) {
    await tab.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await tab.locator('main').getByText('Member').first().waitFor({ state: 'attached' });
    await tab
      .locator('main')
      .getByText(/\bBo\b/)
      .first()
      .waitFor({ state: 'detached' });
    await tab.close();
  }
  await organiser.getByLabel('Show').selectOption('Spring');
  await organiser.getByRole('button', { name: 'Strike the result' }).click();
  await button(organiser, 'Strike it for good').click();
  await organiser.getByText('Struck', { exact: true }).waitFor();
  await organiser.locator('.sums').waitFor({ state: 'detached' });
  const club = /clubs\/([\w-]+)/.exec(organiser.url())![1];
  await api.post(`/v1/clubs/${club}/games`, { name: 'From elsewhere' }, { token: secrets[2] });
  await organiser.locator('.lobbies').getByText('From elsewhere').waitFor();
  expect(takeComplaints().filter((complaint) => !complaint.includes('404'))).toEqual([]);
});
