import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/**
 * Runs a folder's test files in one sandbox of Jest's, each in a `describe`. They then load Nest, Prisma and the schemas
 * once, which takes longer than most files' tests. Each file still has a service and a database of its own.
 */
export function runTogether(folder: string) {
  const load = createRequire(join(folder, 'suite.ts'));
  describe.each(readdirSync(folder).filter((name) => name.endsWith('.test.ts')))('%s', (name) => {
    // The same dice as when the file runs alone.
    beforeAll(() => jest.requireMock('../../src/log/seeds.js').startOver());
    load(`./${name}`);
    afterAll(() => jest.restoreAllMocks());
  });
}
