import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

it('has every test file where `npm test` runs it', () => {
  const files = readdirSync('test', { recursive: true }).map(String);
  const isRun = (file: string) =>
    /^(unit|releases|tooling)\//.test(file) ||
    (/^e2e\/[^/]+\/[^/]+$/.test(file) && existsSync(join('test', dirname(file), 'suite.ts')));
  expect(files.filter((file) => file.endsWith('.test.ts') && !isRun(file))).toEqual([]);
});
