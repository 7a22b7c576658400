import { createRequire } from 'node:module';
import type * as playwright from 'playwright-core';
import { aLobby } from '../support/hosted-game.js';
import { aService } from '../support/service.js';
import { expectAccessible } from './axe.js';
import { aBrowser, button, cashOn, findProgram, hear, link, linkFor } from './chromium.js';

// An older Playwright, since the newer one begins with a command that Firefox 153 ESR does not know.
const { firefox }: typeof playwright = createRequire(import.meta.url)('playwright-for-firefox');

const api = aService();
// This channel speaks WebDriver BiDi, so it drives a Firefox that is not Playwright's own build.
const { visit } = aBrowser(api, () =>
  firefox.launch({ channel: 'moz-firefox', executablePath: findProgram(['firefox-esr', 'firefox'], 'FIREFOX_PATH') }),
);

test('a whole game is played in Firefox, from the lobby to the rematch', async () => {
  const game = await aLobby(api, { end: { rounds: 30 }, turnSeconds: null, autoEndTurn: true }, 0);
  const page = await visit(linkFor(game, game.hostToken));
  await page.getByLabel('Your name').fill('Åse');
  await button(page, 'Take a seat').click();
  await page.locator('.seats').getByText('Åse').waitFor();
  await button(page, 'Add a bot').click();
  await button(page, 'Start the game').click();
  await button(page, 'Buy a car for kr. 10,000').click();
  await page.getByRole('img', { name: 'has a car' }).waitFor();

  const playAgain = button(page, 'Play again');
  for (;;) {
    await page.locator('[aria-disabled="false"] .asked').or(playAgain).waitFor();
    if (await playAgain.isVisible()) break;
    const version = await page.locator('.question').getAttribute('data-version');
    // The plainest button wins, but for a purchase, which a dialog then offers.
    const purchase = page.locator('.purchases button');
    await (
      (await purchase.count()) > 0 ? purchase : page.locator('.answers :is(.main, .options button, .numbers button)')
    )
      .first()
      .click();
    if (await page.getByRole('dialog').isVisible()) await page.locator('dialog .sheet-body button').first().click();
    await page.locator(`[data-version="${version}"]`).waitFor({ state: 'detached' });
  }

  const end = await game.read();
  expect(end.status).toBe('finished');
  expect((await game.all('/events?type=plot-bought&seat=1')).length).toBeGreaterThan(0);
  expect(await cashOn(page)).toEqual(end.players.map(({ cash }) => cash));
  await expectAccessible(page);

  await link(page, 'Replay').click();
  await page.getByRole('slider').waitFor();
  await link(page, 'Board').click();
  await playAgain.click();
  await hear(page, 'Who is playing?');
}, 300_000);
