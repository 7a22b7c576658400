// For `prisma migrate deploy`. It imports no code, so it also works inside node_modules/finans.
import type { PrismaConfig } from 'prisma/config';

/** As in the service: DIRECT_URL is the way round a pooler, and DATABASE_URL names the schema. */
function migrationUrl({ DATABASE_URL = '', DIRECT_URL = '' }): string | undefined {
  const [url, direct] = [DATABASE_URL.trim(), DIRECT_URL.trim()];
  const query = new URLSearchParams(url.split('?')[1]);
  if (direct === '' || query.get('pgbouncer')?.toLowerCase() !== 'true') return url || undefined;
  const schema = query.get('schema');
  return schema ? `${direct}${direct.includes('?') ? '&' : '?'}schema=${encodeURIComponent(schema)}` : direct;
}

export default {
  schema: 'prisma/schema.prisma',
  migrations: { path: 'prisma/migrations' },
  datasource: { url: migrationUrl(process.env) },
} satisfies PrismaConfig;
