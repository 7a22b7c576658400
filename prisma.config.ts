// For `prisma migrate deploy`. It imports none of our code, so it also works inside node_modules/finans.
import { resolve } from 'node:path';
import type { PrismaConfig } from 'prisma/config';

type Env = Record<string, string | undefined>;
type Query = Record<string, string>;

/** The URL to give Prisma, and what its engine must find in the environment. */
interface Connection {
  url?: string;
  env?: Env;
}

/** Of a repeated parameter, the last counts. */
function split(url: string): [address: string, query: Query] {
  const [address = '', ...query] = url.trim().split('?');
  return [address, Object.fromEntries(new URLSearchParams(query.join('?')))];
}

/** As in the service: DIRECT_URL is the way round a pooler, and DATABASE_URL names the schema. */
function migrationUrl({ DATABASE_URL = '', DIRECT_URL = '' }: Env): [address: string, query: Query] {
  const [[address, query], [direct, directQuery]] = [split(DATABASE_URL), split(DIRECT_URL)];
  if (direct === '' || query.pgbouncer?.toLowerCase() !== 'true') return [address, query];
  return [direct, { ...directQuery, ...(query.schema && { schema: query.schema }) }];
}

/** What the service's driver, pg, makes of the parameters. */
function tlsOf(query: Query, { PGSSLMODE = 'disable' }: Env): 'none' | 'unverified' | 'verified' {
  const { sslmode, sslrootcert, sslcert, sslkey, ssl, sslnegotiation, uselibpqcompat } = query;
  if (sslmode === 'disable') return 'none';
  if (sslmode || sslrootcert || sslcert || sslkey) {
    const unverified = uselibpqcompat !== 'true' ? ['no-verify'] : sslrootcert ? ['prefer'] : ['prefer', 'require'];
    return unverified.includes(sslmode ?? '') ? 'unverified' : 'verified';
  }
  if (ssl !== undefined) return ssl === '' || ssl === '0' ? 'none' : ssl === 'no-verify' ? 'unverified' : 'verified';
  if (sslnegotiation === 'direct' || ['prefer', 'require', 'verify-ca', 'verify-full'].includes(PGSSLMODE))
    return 'verified';
  return PGSSLMODE === 'no-verify' ? 'unverified' : 'none';
}

/**
 * Prisma takes an `sslmode` that it does not know for `prefer`, and checks no certificate without `sslaccept=strict`.
 * Its `sslcert` is the authority's certificate, where pg's is the client's.
 */
export function connectionFor(env: Env): Connection {
  const [address, query] = migrationUrl(env);
  if (address === '') return {};
  const tls = tlsOf(query, env);
  const authority = tls === 'verified' && query.sslrootcert ? resolve(query.sslrootcert) : undefined;
  const parameters = new URLSearchParams(query);
  if (tls !== 'none') parameters.set('sslmode', 'require');
  if (tls === 'verified') parameters.set('sslaccept', 'strict');
  if (query.sslkey) parameters.delete('sslcert');
  if (authority) parameters.set('sslcert', authority);
  return {
    url: parameters.size > 0 ? `${address}?${parameters.toString().replaceAll('+', '%20')}` : address,
    // Prisma reads only the first certificate of `sslcert`, and trusts the system's too. pg trusts that file's alone.
    env: authority ? { SSL_CERT_FILE: authority, SSL_CERT_DIR: authority } : {},
  };
}

const { url, env } = connectionFor(process.env);
Object.assign(process.env, env);

export default {
  schema: 'prisma/schema.prisma',
  migrations: { path: 'prisma/migrations' },
  datasource: { url },
} satisfies PrismaConfig;
