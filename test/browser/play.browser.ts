import type { Page } from 'playwright-core';
import { village } from '../support/village.js';
import { aClub } from '../support/hosted-club.js';
import { aLobby, aStartedGame, HostedGame } from '../support/hosted-game.js';
import { aService, eventually } from '../support/service.js';
import { expectAccessible } from './axe.js';
import { aBrowser, button, cashOn, DANISH, gameIdOn, link, linkFor, overflowOf, PHONE, reach } from './chromium.js';

const api = aService();
const { visit, takeComplaints } = aBrowser(api);

test('two people play each other through a reload, one by keyboard and one on a phone, while a third watches', async () => {
  const host = await visit('/#/new');
  await host.getByLabel('Access').selectOption('private');
  await host.getByRole('combobox', { name: 'Seats' }).selectOption('3');
  await host.getByLabel('Rounds').fill('2');
  await host.getByText('House rules').click();
  await expectAccessible(host);
  await host.getByLabel('Starting cash').fill('90000');
  await button(host, 'Create the game').click();
  await host.getByLabel('Your name').fill('Åse');
  await button(host, 'Take a seat').click();
  await host.locator('.seats').getByText('Åse').waitFor();

  const guest = await visit(await host.getByLabel('Invite link').inputValue(), { ...PHONE, ...DANISH });
  await guest.getByLabel('Dit navn').fill('Bo');
  await button(guest, 'Tag plads').tap();
  await host.locator('.seats').getByText('Bo', { exact: true }).waitFor();
  await guest.getByText('2 af 3 pladser er taget').waitFor();
  expect(guest.url()).not.toContain('token');
  await expectAccessible(guest);

  const watchLink = await host.getByLabel('Link for spectators').inputValue();
  const spectator = await visit(watchLink);
  await button(host, 'Start the game').press('Enter');
  await host.locator('.question').waitFor();

  const token = decodeURIComponent(watchLink.split('token=')[1]);
  const read = async (route = '') => (await api.get(`/v1/games/${gameIdOn(host)}${route}`, { token })).body;
  const pages: Page[] = [host, guest, spectator];
  let game = await read();
  for (let move = 1; game.status === 'playing'; move++) {
    if (move === 5) await guest.reload();
    await Promise.all(pages.map((page) => reach(page, game.version)));
    const { seat } = game.awaiting;
    const offered = await Promise.all(pages.map(async (page) => (await page.locator('.answers button').count()) > 0));
    expect(offered).toEqual([seat === 1, seat === 2, false]);
    expect(await cashOn(spectator)).toEqual(game.players.map(({ cash }) => cash));

    const [{ label }] = (await read(`/actions?seat=${seat}&lang=${seat === 1 ? 'en' : 'da'}`)).actions;
    if (seat === 1) {
      await button(host, label).and(host.locator(':focus')).waitFor();
      await host.keyboard.press('Enter');
    } else {
      await button(guest, label).click();
    }
    await spectator.locator(`[data-version="${game.version}"]`).waitFor({ state: 'detached' });
    game = await read();
  }

  expect(game.endReason).toBe('rounds');
  await host.getByText('The last round is played.', { exact: true }).waitFor();
  await guest.getByText('Sidste runde er spillet.', { exact: true }).waitFor();
  expect(await overflowOf(guest)).toBe(0);
  await expectAccessible(guest);
});

test('a device whose seat is taken away is told so and goes on watching, also after a reload', async () => {
  const game = await aLobby(api);
  const [watching, away] = await Promise.all([1, 2].map(() => visit(`/#/games/${game.id}?token=${game.tokens[1]}`)));
  for (const page of [watching, away]) await page.locator('.seats').getByText('you').waitFor();
  const address = away.url();
  await away.goto(`${api.url}/health`);

  await game.send('host', { type: 'remove-player', seat: 1 });
  await away.goto(address);
  await game.join('Dorte');
  for (const page of [watching, away]) {
    await page.locator('.seats').getByText('Dorte').waitFor();
    await page.getByText('You have been removed from the game.').waitFor();
    expect(await page.locator('.seats').getByText('you').count()).toBe(0);
  }
  expect(takeComplaints().filter((complaint) => !complaint.includes('401'))).toEqual([]);
});

test('an open table is joined from the front page, shows who is online, and tells a dead line from a quiet game', async () => {
  const game = await aLobby(api, { name: 'All welcome', access: 'open', seats: 2, advice: false }, 1);
  const page = await visit('/');
  await page.clock.install();
  await page.getByRole('link', { name: /All welcome.*1 of 2 seats taken/ }).click();
  await page.getByText('The game starts by itself').waitFor();
  await page.getByLabel('Your name').fill('Bo');
  await button(page, 'Take a seat').click();
  await page.locator('.account.seat-2').getByRole('img', { name: 'Online', exact: true }).waitFor();
  await page.locator('.account.seat-1').getByRole('img', { name: 'Not online' }).waitFor();
  while ((await game.read()).awaiting.seat === 1)
    await game.send(1, (await game.read('/actions', 1)).actions[0].command);
  await page.locator('.asked').waitFor();
  expect(await page.locator('.advice').count()).toBe(0);
  // Only the awaited player's time runs.
  await page.locator('.account.seat-2').getByRole('timer').getByText('time left').waitFor();
  expect(await page.locator('.account.seat-1 .countdown:not([role])').textContent()).toMatch(/^time left \d:\d\d$/);
  await page.locator('.account.seat-2').click();
  await page.getByRole('dialog').getByText('as on a chess clock').waitFor();
  await page.keyboard.press('Escape');

  await page.route('**/v1/**', () => {});
  let skippedMs = 0;
  await eventually(async () => {
    await page.clock.fastForward(4000);
    skippedMs += 4000;
    return page.getByRole('alert').getByText('The connection is lost').isVisible();
  });
  // The stream gives up by itself only after a minute.
  expect(skippedMs).toBeLessThan(60_000);
});

test('a forgotten name leaves an open page, which says why that seat does not move', async () => {
  const club = await aClub(api, {}, ['Gudrun']);
  const game = new HostedGame(api, (await club.post('/games', { rated: false })).body);
  await api.post(`${game.path}/players`, {}, { token: club.members.Gudrun.token });
  await game.join('Holm', { bot: 'cautious' });
  await game.send('host', { type: 'start', firstSeat: 1 });
  const page = await visit(linkFor(game, game.watchToken));
  await page.locator('.story').getByText('Gudrun').first().waitFor();

  await club.forget('Gudrun');
  await page.getByText('has left the club, so nobody holds this seat').waitFor();
  expect(await page.locator('body').textContent()).not.toContain('Gudrun');
});

test('an unfinished game is imported paused, and opens on its board', async () => {
  const buffer = Buffer.from(JSON.stringify(await (await aStartedGame(api)).read('/export')));
  const page = await visit('/#/check');
  await page.getByLabel('An exported game').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await button(page, 'Import the game').click();
  await button(page, 'Resume the game').waitFor();
  expect((await api.get(`/v1/games/${gameIdOn(page)}`)).body.paused).toBe(true);
});

test('a bot is not given a name that somebody has in another case', async () => {
  const game = await aLobby(api, {}, 0);
  await game.join('holm');
  const page = await visit(`/#/games/${game.id}?token=${game.hostToken}`);
  await button(page, 'Add a bot').click();
  await page.locator('.seats').getByText('Krag').waitFor();
  expect((await game.read()).players.map(({ name }) => name)).toEqual(['holm', 'Krag']);
});

test('a refusal shows the detail that the API gives', async () => {
  const game = await aLobby(api);
  const { body } = await api.post(`${game.path}/players?lang=da`, { name: 'BO' }, { token: game.inviteToken });
  const page = await visit(`/#/games/${game.id}?token=${game.inviteToken}`);
  await button(page, 'Dansk').click();
  await page.getByLabel('Dit navn').fill('BO');
  await button(page, 'Tag plads').click();

  expect(await page.getByRole('alert').textContent()).toBe(body.detail);
  expect(takeComplaints()).toEqual([expect.stringContaining('409')]);
});

test('markup in a name or an edition stays text in every view', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const edition = village();
  edition.squares[3].name.en = edition.groups[0].name.en = edition.shares[0].name.en = markup;
  const { body: stored } = await api.post('/v1/editions', edition);
  const game = await aLobby(api, { name: markup, edition: stored.id }, 1);
  await game.join(markup);

  const page = await visit(`/#/games/${game.id}?token=${game.tokens[2]}`);
  const expectText = async (where: string) => {
    await page.locator(where).filter({ hasText: markup }).first().waitFor();
    expect(await page.locator('img').count()).toBe(0);
  };
  await expectText('.seats');
  await game.send('host', { type: 'start', firstSeat: 2 });
  for (const where of ['.prompt', '.account', '.story', '.tile']) await expectText(where);
  await page.locator('[data-square="4"]').click();
  for (const where of ['dialog h2', '.deed', '.share']) await expectText(where);
  await page.keyboard.press('Escape');
  await link(page, 'Ledger').click();
  await expectText('.ledger');
  await link(page, 'Games').click();
  await expectText('.games b');
  await expectText('.games .names');
});

test('the policy would stop markup that got through', async () => {
  const page = await visit('/');
  await expect(page.evaluate('document.body.innerHTML = "<b>bold</b>"')).rejects.toThrow('TrustedHTML');
  await page.close();
  takeComplaints();
});

test('Swagger UI renders under its own policy', async () => {
  const page = await visit('/docs');
  await page.getByText('Create a game', { exact: true }).waitFor();
  expect(await page.title()).toBe('Finans API');
});
