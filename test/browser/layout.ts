import { mkdirSync } from 'node:fs';
import type { Locator, Page, Request } from 'playwright-core';

const WINDOWS = [
  { width: 380, height: 740 },
  { width: 820, height: 1100 },
  { width: 1280, height: 800 },
];
const ENDLESS = /\/(live|stream|feed)(\?|$)/;

/** Runs in the page. Two frames let it answer a new width or language first. */
const FIND_FAULTS = String.raw`(async () => {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const AMOUNT = /(?:kr\.\s)?[−+]?\d+(?:[.,]\d{3})*(?:\skr\.|\s%)?/g;
  const JARGON = /\b(?:seat|syndicate):\w|\w\[\d+\]|surrogat|\btokens?\b|\b(?:undefined|null|NaN)\b|\[object|(?<![\w#=/.,-])\d{5,}(?![\w-])/;
  const faults = new Set();
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const nameOf = (part) => part.localName + (part.closest('[class]') ? ' in .' + part.closest('[class]').classList[0] : '');
  for (const box of [document.documentElement, ...document.querySelectorAll('dialog[open]')])
    if (box.scrollWidth > box.clientWidth) faults.add(box.localName + ' scrolls sideways');
  for (const input of root.querySelectorAll('input[type=number]')) faults.add(input.name + ' is no AmountField');

  const range = document.createRange();
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    const { parentElement: part, data: text } = node;
    if (!text.trim() || part.closest('.unseen, svg, code, pre, textarea') || !part.checkVisibility()) continue;
    if (JARGON.test(text)) faults.add('"' + text + '" is not for users');
    for (const { 0: amount, index } of text.matchAll(AMOUNT)) {
      range.setStart(node, index);
      range.setEnd(node, index + amount.length);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (lines.some(({ top }) => top > lines[0].top + lines[0].height / 2)) faults.add(amount + ' wraps: ' + nameOf(part));
    }
    // What is scrolled or cut off by design may be wider than its frame.
    const frame = part.closest('button, .button, tr, .paper, .panel, dialog');
    let isCut = false;
    for (let outer = part; frame?.contains(outer); outer = outer.parentElement)
      isCut ||= outer.localName !== 'dialog' && getComputedStyle(outer).overflowX !== 'visible';
    if (!frame || isCut) continue;
    range.selectNode(node);
    const [inner, outer] = [range.getBoundingClientRect(), frame.getBoundingClientRect()];
    if (inner.width > 0 && (inner.left < outer.left - 1 || inner.right > outer.right + 1))
      faults.add('"' + text + '" overflows: ' + nameOf(part));
  }
  return [...faults].map((fault) => innerWidth + ' px, ' + document.documentElement.lang + ': ' + fault);
})()`;

const TWO_FRAMES = 'new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))';

/** Also behind a dialog. It waits for all that the page loads in the other language. */
async function switchLanguage(page: Page) {
  const asked: Request[] = [];
  const note = (request: Request) => void (ENDLESS.test(request.url()) || asked.push(request));
  page.on('request', note);
  await page.evaluate(`document.querySelector('.site [lang]').click(), ${TWO_FRAMES}`);
  do {
    await Promise.all(asked.splice(0).map((request) => request.response()));
    await page.evaluate(TWO_FRAMES);
  } while (asked.length > 0);
  page.off('request', note);
}

let views = 0;

async function photograph(page: Page, folder: string, width: number) {
  const test = expect.getState().currentTestName!.replace(/\W+/g, '-').slice(0, 30);
  const language = await page.evaluate('document.documentElement.lang');
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: `${folder}/${test}-${views}-${width}-${language}.png` });
}

/**
 * What wraps, overflows or is not meant for users in the view that is shown, at three widths and in both languages.
 * The page is left in its window and its language. With `SCREENSHOTS`, that folder gets a picture of each.
 */
export async function layoutFaults(page: Page) {
  const own = page.viewportSize()!;
  const windows = WINDOWS.toSorted((a, b) => Math.abs(a.width - own.width) - Math.abs(b.width - own.width));
  const faults: string[] = [];
  views++;
  for (const round of [windows, windows.toReversed()]) {
    for (const window of round) {
      await page.setViewportSize(window);
      faults.push(...(await page.evaluate<string[]>(FIND_FAULTS)));
      if (process.env.SCREENSHOTS) await photograph(page, process.env.SCREENSHOTS, window.width);
    }
    await switchLanguage(page);
  }
  await page.setViewportSize(own);
  return faults;
}

/** Waits for an error with this text, which must be whole inside the window and under nothing else. */
export async function expectErrorInSight(page: Page, text: string) {
  const error: Locator = page.getByRole('alert').filter({ hasText: text });
  const isInSight = await error.evaluate((alert) => {
    const { left, top, bottom, width } = alert.getBoundingClientRect();
    return [top + 1, bottom - 1].every((y) =>
      alert.contains(alert.ownerDocument.elementFromPoint(left + width / 2, y)),
    );
  });
  expect({ text, isInSight }).toEqual({ text, isInSight: true });
}
