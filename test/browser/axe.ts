import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { layoutFaults } from './layout.js';

/** Runs all of axe-core's default rules on what the page shows now, and checks its layout and its words. */
export async function expectAccessible(page: Page) {
  // What a test evaluates is not bound by the page's policy, but axe's own requests for style sheets would be.
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ preload: false, resultTypes: ["violations"] })',
  );
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
  );
  expect([...faults, ...(await layoutFaults(page))]).toEqual([]);
}
