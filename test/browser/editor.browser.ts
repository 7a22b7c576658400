import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { village } from '../support/village.js';
import { aService } from '../support/service.js';
import { expectAccessible } from './axe.js';
import { aBrowser, button, cashOn, DANISH, gameIdOn, hear, link, overflowOf, PHONE } from './chromium.js';

const api = aService();
const { visit } = aBrowser(api);

function at(page: Page, path: string) {
  return page.locator(`[data-path="${path}"]`);
}

function openSection(page: Page, name: string) {
  return page.locator('.sections').getByRole('button', { name }).click();
}

async function throwDie(page: Page, die: number, pips: number) {
  await button(page.getByRole('group', { name: `Die ${die}` }), String(pips)).click();
}

async function roll(page: Page, name: string, pips: number) {
  await hear(page, `It is ${name}’s turn to roll`);
  await button(page, 'Roll').click();
  await throwDie(page, 1, pips);
}

test('an owner changes a deed, adds a card, uploads the edition and draws the card at a table', async () => {
  const page = await visit('/');
  const stored = await api.prisma.edition.count();
  await page.getByRole('link', { name: 'Enter your own box' }).click();
  const box = village();
  box.houseRules = { forcedSale: 'none' };
  const twice = {
    name: 'twice.json',
    mimeType: 'application/json',
    buffer: Buffer.from('{"bank":1,"bank":2,"tips":[]}'),
  };
  await page.getByLabel('Or from a file').setInputFiles(twice);
  await page.getByText('twice.json, The bank’s money: This field is given more than once.').waitFor();
  const buffer = Buffer.from(`\ufeff${JSON.stringify(box)}`, 'utf16le');
  await page.getByLabel('Or from a file').setInputFiles({ name: 'box.json', mimeType: 'application/json', buffer });

  await openSection(page, 'Deeds');
  const price = at(page, 'deeds[1].price');
  await price.fill('dear');
  await page.locator('.notes').getByText('Type a whole number').waitFor();
  await price.fill('1.25');
  await page.locator('.notes').getByText('What do you mean by “1.25”?').waitFor();
  await expectAccessible(page);
  await button(page.locator('.notes'), '1,250').click();
  await page.locator('[data-square="6"]').getByText('1,250').waitFor();
  await at(page, 'deeds[1].unbuilt.rent').fill('kr. 1.000,-');

  await openSection(page, 'Tips');
  await button(page, 'Add a card').click();
  await at(page, 'tips[1].title.en').fill('A toll');
  await at(page, 'tips[1].text.en').fill('With kr. 500 in hand, pay kr. 70 or go to the inn.');
  const add = (path: string) => at(page, path).locator('> .parts > .offer').click();
  const pick = (path: string, label: string) => at(page, path).selectOption({ label });
  await add('tips[1].effects');
  await pick('tips[1].effects[0]', 'If …');
  await pick('tips[1].effects[0].condition', 'Has cash');
  await at(page, 'tips[1].effects[0].condition.cashAtLeast').fill('500');
  await add('tips[1].effects[0].then');
  const choice = 'tips[1].effects[0].then[0]';
  await pick(choice, 'Choose between …');
  await add(`${choice}.options[0].effects`);
  await pick(`${choice}.options[0].effects[0]`, 'Pay money');
  await pick(`${choice}.options[0].effects[0].amount`, 'A sum');
  await at(page, `${choice}.options[0].effects[0].amount.sum`).fill('70');
  await add(`${choice}.options[1].effects`);
  await pick(`${choice}.options[1].effects[0]`, 'Move to a square');
  await at(page, `${choice}.options[1].effects[0].square`).fill('7');
  await page.getByText(/^If you have at least kr\..500 .*pay kr\..70 to the bank; or move to square 7/).waitFor();
  await expectAccessible(page);

  await page.reload();
  await page.getByRole('heading', { name: 'No faults' }).waitFor();
  expect(await api.prisma.edition.count()).toBe(stored);
  await button(page, 'Upload and play').click();
  await button(page, 'Upload it for good').click();
  await link(page, 'Play it at a real board').click();
  const { hash: id, listing } = await api.prisma.edition.findFirstOrThrow({ orderBy: { createdAt: 'desc' } });
  expect(listing).toBe('unlisted');
  await page.locator('select[name=edition] option', { hasText: 'The village' }).waitFor({ state: 'attached' });
  expect((await api.get(`/v1/editions/${id}`)).body.deeds[1]).toMatchObject({ price: 1_250, unbuilt: { rent: 1_000 } });

  await button(page, 'Create the game').click();
  await page.getByText(`Edition: The village · #${id.slice(0, 6)}`).waitFor();
  for (const name of ['Åse', 'Bo']) {
    await page.getByLabel('Player’s name').fill(name);
    await button(page, 'Add').click();
    await page.locator('.seats').getByText(name, { exact: true }).waitFor();
  }
  await button(page, 'Start the game').click();
  // Åse harvests 2 pips at 20 each, and her first lap then brings a tip.
  await roll(page, 'Åse', 5);
  await page.getByRole('group', { name: 'Die 2' }).waitFor();
  await throwDie(page, 1, 1);
  await throwDie(page, 2, 1);
  await button(page, 'End the turn').click();
  await roll(page, 'Bo', 2);
  await button(page, 'End the turn').click();
  await roll(page, 'Åse', 3);
  await button(page, 'A toll').click();
  await page.getByRole('button', { name: /^Pay kr\..70 to the bank/ }).click();
  await hear(page, 'Åse may deal or end the turn');
  expect(await cashOn(page)).toEqual([900 + 40 - 70, 900]);
  expect((await api.get(`/v1/games/${gameIdOn(page)}`)).body.rules.forcedSale).toBe('none');
});

test('a Dane on a phone is led from a fault to its field, and downloads the draft', async () => {
  const { body: stored } = await api.post('/v1/editions', village());
  const page = await visit(`/#/editor?edition=${stored.id}`, { ...DANISH, ...PHONE });
  await button(page, 'Redigér en kopi').click();
  await openSection(page, 'Aktier');
  await at(page, 'shares[0].buyBack').fill('1,001');
  await openSection(page, 'Felter');
  const box = (await page.locator('.fault-list li').boundingBox())!;
  expect(box.y + box.height).toBeLessThanOrEqual(PHONE.viewport.height);
  await page.locator('.fault-list').getByRole('button', { name: 'Mejeriet' }).click();
  await page.locator('[data-path="shares[0].buyBack"][aria-invalid=true]:focus').waitFor();
  expect(await button(page, 'Læg op og spil').isDisabled()).toBe(true);
  expect(await overflowOf(page)).toBe(0);
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Hent som fil').click()]);
  const saved = JSON.parse(await readFile(await download.path(), 'utf8'));
  const name = { en: 'The village (copy)', da: 'Landsbyen (kopi)' };
  expect(saved).toEqual({ ...village(), name, shares: [{ ...village().shares[0], buyBack: 1_001 }] });

  // Nothing of the draft is lost by a slip.
  await at(page, 'shares[0].buyBack').fill(String(village().shares[0].buyBack));
  await openSection(page, 'Grupper');
  await at(page, 'groups[0].id').fill('');
  await page.keyboard.type('ny-gruppe');
  await at(page, 'groups[0].name.da').fill('Noget andet');
  await page.getByRole('heading', { name: '1 fejl' }).waitFor();
  await button(page.locator('.fault-list'), 'Brug den nye tekst til begge').click();
  await page.getByRole('heading', { name: 'Ingen fejl' }).waitFor();
  await openSection(page, 'Skøder');
  await page.locator('.tools').getByRole('button', { name: 'Fjern' }).first().dblclick();
  expect(await page.locator('.grid tbody').count()).toBe(village().deeds.length - 1);
  await openSection(page, 'Børstips');
  await button(page, 'Tøm bunken').click();
  await button(page, 'Ja, fjern dem').click();
  await page.reload();
  await button(page, 'Fortryd').click();
  await button(page, 'Begynd forfra').click();
  const buffer = Buffer.from(JSON.stringify({ format: 1, edition: village(), events: [] }));
  await page.getByLabel('Eller med en fil').setInputFiles({ name: 'spil.json', mimeType: 'application/json', buffer });
  await page.getByText('spil.json er et gemt spil').waitFor();
  const draft = JSON.parse(await page.evaluate(() => localStorage.getItem('finans:draft')!));
  expect([draft.tips, draft.groups[0].name]).toEqual([village().tips, { da: 'Noget andet' }]);
});
