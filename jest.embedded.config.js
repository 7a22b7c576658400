// CI runs every test on PostgreSQL, which is quicker, and then these on the embedded database: `npm run test:embedded`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import config from './jest.config.js';

/** Their statements, locks or transactions differ on its one connection. */
const ON_BOTH = [
  'database/schema',
  'event-store/event-store',
  'event-store/long-logs',
  'clubs/feed',
  'http/idempotency',
].map((name) => `e2e/${name}.test.ts`);

const folder = new URL('test/', import.meta.url);
const needEmbedded = readdirSync(folder, { recursive: true }).filter(
  (path) => path.endsWith('.test.ts') && readFileSync(new URL(path, folder), 'utf8').includes('describeOnEmbedded'),
);

const missing = ON_BOTH.filter((path) => !existsSync(new URL(path, folder)));
if (missing.length > 0) throw new Error(`There is no ${missing.join(' or ')} in test/`);

export default { ...config, testMatch: [...ON_BOTH, ...needEmbedded].map((path) => `<rootDir>/test/${path}`) };
