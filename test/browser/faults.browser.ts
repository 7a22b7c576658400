import type { Page, Route } from 'playwright-core';
import { village } from '../support/village.js';
import { aLobby, aStartedGame, type HostedGame } from '../support/hosted-game.js';
import { aService, eventually } from '../support/service.js';
import { expectAccessible } from './axe.js';
import { aBrowser, button, cashOn, DANISH, hear, link, linkFor, overflowOf, PHONE } from './chromium.js';
import { expectErrorInSight } from './layout.js';

const api = aService();
const { visit, open, takeComplaints } = aBrowser(api);

const CAR = 'Buy a car for kr. 10,000';

/** No request gets through until the function that this gives is called. */
async function cutOff(page: Page) {
  const requests = /\/(v1|health)/;
  await page.route(requests, (route) => route.abort());
  return () => page.unroute(requests);
}

function expectOnlyLostRequests() {
  expect(takeComplaints().filter((complaint) => !complaint.includes('net::ERR_FAILED'))).toEqual([]);
}

test('twelve games are open at once, and the oldest tab still says when it is its turn', async () => {
  const { body: stored } = await api.post('/v1/editions', village());
  const games: HostedGame[] = [];
  const tabs: Page[] = [];
  for (let count = 0; count < 12; count++) {
    const game = await aStartedGame(api, { chance: 'table', edition: stored.id });
    const address = linkFor(game, game.tokens[2]);
    const tab = await (tabs[0] ? open(tabs[0].context(), address) : visit(address, PHONE));
    await hear(tab, 'It is Åse’s turn to roll');
    games.push(game);
    tabs.push(tab);
  }
  expect(await tabs[0].title()).toBe('Finans');

  await games[0].roll([2]);
  await games[0].endTurn();
  await eventually(async () => (await tabs[0].title()) === 'Your move · Finans');
  await button(tabs[0], 'Roll').click();
  await hear(tabs[0], 'Bo must throw');
});

test('the board opens and changes its language after an outage, with no reload', async () => {
  const game = await aLobby(api);
  const page = await visit(linkFor(game, game.tokens[1]));
  await hear(page, 'Who is playing?');
  await link(page, 'Games').click();
  await page.locator('.games').waitFor();

  let restore = await cutOff(page);
  await page.goBack();
  await page.getByRole('alert').getByText('The server cannot be reached').waitFor();
  await restore();
  await hear(page, 'Who is playing?');

  restore = await cutOff(page);
  await button(page, 'Dansk').click();
  await page.getByRole('alert').getByText('Forbindelsen er væk').waitFor();
  await game.send('host', { type: 'start' });
  await restore();
  await button(page, 'Slå').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
  expectOnlyLostRequests();
});

test('“The server cannot be reached” ends with the outage, and never stands over a move that was made', async () => {
  const game = await aStartedGame(api);
  const page = await visit(linkFor(game, game.tokens[1]), { viewport: { width: 380, height: 560 } });
  await button(page, CAR).waitFor();
  const restore = await cutOff(page);
  await button(page, CAR).click();
  await expectErrorInSight(page, 'The server cannot be reached');
  await restore();
  await page.getByRole('alert').waitFor({ state: 'detached' });

  let lost = 0;
  await page.route('**/commands', async (route) => {
    await route.fetch();
    await page.getByRole('img', { name: 'has a car' }).waitFor();
    await route.abort();
    lost++;
  });
  await button(page, CAR).click();
  await eventually(async () => lost === 3);
  await page.locator('[data-square="2"]').click();
  await page.getByRole('dialog').waitFor();
  expect([await cashOn(page), await page.locator('.error').count()]).toEqual([[3_750, 13_750], 0]);
  expectOnlyLostRequests();
});

test('a request that hangs is given up and sent again', async () => {
  const game = await aStartedGame(api);
  const page = await visit(linkFor(game, game.tokens[1]));
  await button(page, CAR).waitFor();
  await page.clock.install();
  const hanging = new Promise<Route>((resolve) => void page.route('**/commands', resolve, { times: 1 }));
  await button(page, CAR).click();
  await hanging;
  await page.clock.fastForward(8000);
  await page.getByRole('img', { name: 'has a car' }).waitFor();
  await page.locator('[aria-disabled="true"]').waitFor({ state: 'detached' });
});

test('a lobby’s refusals are in sight on a phone, and its terms are in plain words', async () => {
  const game = await aLobby(api, { access: 'open', turnSeconds: 86_400, end: { rounds: 10 } }, 5);
  const page = await visit(`/#/games/${game.id}`, PHONE);
  await page.locator('.terms').getByText('1 day', { exact: true }).waitFor();
  async function expectRefusal(name: string, status: string) {
    await page.getByLabel('Your name').fill(name);
    const [answer] = await Promise.all([page.waitForResponse('**/players'), button(page, 'Take a seat').click()]);
    const { detail, errors } = await answer.json();
    await expectErrorInSight(page, errors?.[0].detail ?? detail);
    expect(takeComplaints()).toEqual([expect.stringContaining(status)]);
  }
  await expectRefusal('Bo', '409');
  await expectRefusal('Bo\tBo', '400');
  await expectAccessible(page);
  // The last seat goes while the request is on its way.
  await page.route('**/players', (route) => game.join('Sixth').then(() => route.continue()));
  await expectRefusal('Seventh', '409');
});

test('an amount is read as it is written, and asked about when it may mean two things', async () => {
  const page = await visit('/#/new', DANISH);
  await page.getByText('Husregler').click();
  await page.getByLabel('Startkapital').fill('20.000');
  await page.getByLabel('Banken giver for en bil').fill('5.00');
  await button(page, 'Opret spillet').press('Enter');
  await page.getByRole('alert').getByRole('button', { name: '5.000' }).click();
  await button(page, 'Opret spillet').click();
  await page.locator('.terms').waitFor();
  expect(await page.locator('.terms dd').allTextContents()).toEqual(
    expect.arrayContaining(['20.000\u00a0kr.', '5.000\u00a0kr.']),
  );
});

test('Back finds the place in a list, and a copy is marked there', async () => {
  await Promise.all(Array.from({ length: 25 }, () => api.post('/v1/games', { name: 'Filler' })));
  const game = await aStartedGame(api, { name: 'Twins' });
  await api.post(`${game.path}/forks`, {});
  const page = await visit('/#/games');
  await page.getByRole('link', { name: 'Twins' }).first().waitFor();
  const marks = await page.getByRole('link', { name: 'Twins' }).locator('.status').allTextContents();
  expect(marks).toEqual(['Copy', 'In play', 'In play']);
  await expectAccessible(page);

  await button(page, 'Show more').click();
  const far = page.locator('.games a').nth(24);
  await far.scrollIntoViewIfNeeded();
  const { y } = (await far.boundingBox())!;
  await far.click();
  await hear(page, 'Who is playing?');
  await page.goBack();
  await eventually(async () => Math.abs((await far.boundingBox())!.y - y) < 1);
});

describe('six players and a syndicate', () => {
  let game: HostedGame;

  beforeAll(async () => {
    game = await aStartedGame(api, { chance: 'table', autoEndTurn: true, rules: { startingCash: 120_000 } }, 6);
    // Åse walks to the branch bank on 17, while the others take a step each.
    for (const pips of [6, 6, 4]) {
      for (const thrown of [pips, 1, 1, 1, 1, 1])
        if ((await game.roll([thrown])).awaiting.kind === 'end-turn') await game.endTurn();
    }
    await game.send(1, { type: 'buy-share', share: 'industry-holding' });
    await game.roll([1]);
    await game.send(2, { type: 'propose-syndicate', election: 'vote' });
    for (const seat of [3, 4, 5, 6]) await game.send(seat, { type: 'join-syndicate' });
    for (const seat of [2, 3, 4, 5, 6]) await game.send(seat, { type: 'vote', candidate: 2 });
  });

  test('have their names whole and above the fold at 1280 × 800', async () => {
    const page = await visit(linkFor(game, game.tokens[2]), DANISH);
    await page.locator('.hint').waitFor();
    const names = page.locator('.account-name b');
    expect(await names.evaluateAll((all) => all.map((name) => name.scrollWidth - name.clientWidth))).toEqual(
      Array(7).fill(0),
    );
    const { y, height } = (await page.locator('.players').boundingBox())!;
    expect(y + height).toBeLessThanOrEqual(800);
    await expectAccessible(page);
    await page.locator('[data-square="3"]').click();
    await page.locator('dialog .deed').waitFor();
    await expectAccessible(page);
  });

  test('have, at 380 px, no lettering under 10 px and no badge over the cash', async () => {
    const page = await visit(linkFor(game, game.tokens[2]), { ...PHONE, ...DANISH });
    await page.locator('.account').first().waitFor();
    const small = await page.locator('.board :not(svg, svg *, .unseen, .tile-name)').evaluateAll((all) =>
      all
        .filter((part) => part.checkVisibility() && [...part.childNodes].some((node) => node.nodeName === '#text'))
        .filter((part) => parseFloat(part.ownerDocument.defaultView.getComputedStyle(part).fontSize) < 10)
        .map((part) => part.className || part.tagName),
    );
    expect([...new Set(small)]).toEqual([]);

    await game.send(2, { type: 'buy-car' });
    const account = page.locator('.account.seat-syndicate');
    const badge = (await account.locator('.change').boundingBox())!;
    expect(badge.y + badge.height).toBeLessThanOrEqual((await account.locator('.cash b').boundingBox())!.y);
    expect(await overflowOf(page)).toBe(0);

    await button(page, 'Mere').click();
    await button(page, 'Giv op').click();
    await page.getByText('Sammenslutningen fortsætter uden dig').waitFor();
  });
});
