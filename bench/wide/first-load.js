import { chromium } from 'playwright-core';

/** Lighthouse's slow 4G, on a phone with a quarter of this machine's speed. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const SLOWER_CPU = 4;

/** With an empty cache, until a visitor sees `sign`. Gives the milliseconds and the bytes. */
export async function firstLoad(port, address, sign) {
  const executablePath = process.env.CHROMIUM_PATH ?? '/usr/bin/chromium';
  const browser = await chromium.launch({ executablePath, args: ['--disable-background-networking'] });
  try {
    const page = await browser.newPage({ viewport: { width: 380, height: 740 } });
    const devTools = await page.context().newCDPSession(page);
    let bytes = 0;
    devTools.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
    await devTools.send('Network.enable');
    await devTools.send('Network.emulateNetworkConditions', NETWORK);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWER_CPU });
    const began = performance.now();
    await page.goto(`http://127.0.0.1:${port}/${address}`, { waitUntil: 'commit' });
    await page.waitForFunction((selector) => globalThis.document.querySelector(selector), sign);
    return { ms: performance.now() - began, bytes };
  } finally {
    await browser.close();
  }
}
