// The second pass, on PostgreSQL: `npm run test:postgres`. It leaves out the files that would show nothing new there.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import config from './jest.config.js';

/** They need no server, but their statements, plans, locks or notifications differ on one. */
const ON_BOTH = [
  'database/schema',
  'event-store/event-store',
  'event-store/long-logs',
  'release/stored',
  'service/cli',
  'service/game-list',
  'service/idempotency',
  'service/live',
  'service/queries',
  'service/time-travel',
].map((name) => `${name}.test.ts`);

const folder = new URL('test/', import.meta.url);
const needServer = readdirSync(folder, { recursive: true }).filter(
  (path) => path.endsWith('.test.ts') && readFileSync(new URL(path, folder), 'utf8').includes('describeOnPostgres'),
);

const missing = ON_BOTH.filter((path) => !existsSync(new URL(path, folder)));
if (missing.length > 0) throw new Error(`There is no ${missing.join(' or ')} in test/`);

export default { ...config, testMatch: [...ON_BOTH, ...needServer].map((path) => `<rootDir>/test/${path}`) };
