import { readFileSync } from 'node:fs';
import { ruleSummaries } from '../../../src/wording/rule-summaries.js';

it.each(['en', 'da'] as const)('sums up every rule of the reference in %s', (language) => {
  const documented = readFileSync('docs/reference/rules.md', 'utf8').match(/(?<=^### )[GRS]\d+/gm)!;
  const summaries = ruleSummaries(language);
  expect(summaries.map(({ rule }) => rule)).toEqual([...documented, 'H']);
  expect(summaries.filter(({ text }) => !/^\p{Lu}\D+$/u.test(text))).toEqual([]);
});
