import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from 'playwright-core';
import type { HostedGame } from '../support/hosted-game.js';
import type { Api } from '../support/service.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const OFFLINE = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
const PATIENCE_MS = 45_000;

export const DANISH = { locale: 'da-DK' };
export const PHONE = { viewport: { width: 380, height: 740 }, hasTouch: true };

/** The program that a setting names, or else the first of these on PATH. */
export function findProgram(names: string[], setting: string) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  const found = process.env[setting] || onPath;
  if (!found) throw new Error(`None of ${names.join(', ')} is on PATH. Install one, or set ${setting}.`);
  return found;
}

function launchChromium() {
  return chromium.launch({ executablePath: findProgram(NAMES, 'CHROMIUM_PATH'), args: OFFLINE });
}

/** One browser for all the tests of a file. A console error fails its test, unless the test takes it. */
export function aBrowser(api: Api, launch = launchChromium) {
  let browser: Browser;
  const complaints: string[] = [];

  beforeAll(async () => {
    browser = await launch();
  });
  afterEach(async () => {
    const left = complaints.splice(0);
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(left).toEqual([]);
  });
  afterAll(() => browser?.close());

  /** A new person, with a storage of their own, at an address of the service. */
  async function visit(address: string, options: BrowserContextOptions = {}) {
    const defaults = { locale: 'en-GB', viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' } as const;
    return open(await browser.newContext({ ...defaults, ...options }), address);
  }

  /** Another tab of the same person. */
  async function open(person: BrowserContext, address: string) {
    const page = await person.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    // Chromium reports a breach of the Content-Security-Policy as a console error.
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(String(error)));
    page.on('request', (request) => request.url().includes(api.url) || complaints.push(`Asked for ${request.url()}`));
    await page.goto(new URL(address, api.url).href);
    return page;
  }

  return { visit, open, takeComplaints: () => complaints.splice(0) };
}

export function button(page: Page | Locator, name: string) {
  return page.getByRole('button', { name, exact: true });
}

export function link(page: Page, name: string) {
  return page.getByRole('link', { name, exact: true });
}

export function linkFor(game: HostedGame, token: string) {
  return `/#/games/${game.id}?token=${token}`;
}

export function gameIdOn(page: Page) {
  return /#\/games\/([\w-]+)/.exec(page.url())![1];
}

/** Waits until the page shows the game at this version. */
export function reach(page: Page, version: number) {
  return page.locator(`[data-version="${version}"]`).waitFor();
}

export function hear(page: Page, prompt: string) {
  return page.getByRole('heading', { name: prompt }).waitFor();
}

/** The cash that is shown for each player, and for the syndicate. */
export async function cashOn(page: Page) {
  return (await page.locator('.cash > b').allTextContents()).map((text) => Number(text.replace(/\D/g, '')));
}

export function overflowOf(page: Page) {
  return page.evaluate('document.documentElement.scrollWidth - document.documentElement.clientWidth');
}
