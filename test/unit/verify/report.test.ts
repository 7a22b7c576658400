import { CHECK_NAMES } from '../../../src/verify/checks/check.js';
import { withVerdict } from '../../../src/verify/report.js';

it.each([
  ['proved', ['projections'], false],
  ['proved', ['projections', 'seed'], true],
  ['incomplete', ['projections', 'seed'], false],
  ['incomplete', ['projections', 'receipt'], true],
])('gives a stored import the verdict %s if %j are unverifiable (table game: %s)', (verdict, open, isTableGame) => {
  const checks = CHECK_NAMES.map(
    (name) => ({ name, status: open.includes(name) ? 'unverifiable' : 'passed' }) as const,
  );
  expect(withVerdict({ ok: true, checks }, isTableGame)).toEqual({ ok: true, verdict, checks });
});
