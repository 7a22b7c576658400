import { causeOf, sqlState } from './errors.js';

export const DISK_FULL = '53100';
/** A prepared statement is missing, or is there already: the session is not the one that we left. */
export const FOREIGN_SESSION = /^(26000|42P05)$/;
export const POOLER_ADVICE =
  'DATABASE_URL leads to a pooler in transaction mode, such as PgBouncer: add pgbouncer=true to its query string.';

const CHECKS_CERTIFICATE = 'Unlike in psql, sslmode=require checks the certificate.';
/** By SQLSTATE, or by Node's code. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^53100$/, 'The disk of the database is full: make room on it.'],
  [/^53300$/, 'The database has no connection to spare: lower FINANS_DB_POOL_SIZE, or raise its max_connections.'],
  [/^58/, 'The database cannot read or write its files: see its own log.'],
  [/^25006$/, 'The database is read-only: it is a standby, or default_transaction_read_only is on.'],
  [/^42501$/, 'The role lacks a privilege: docs/operations/hosting.md lists those that Finans needs.'],
  [/^42P01$/, 'A table is missing: the schema was moved or dropped, or the role has no USAGE on it.'],
  [FOREIGN_SESSION, POOLER_ADVICE],
  [
    /SELF_SIGNED_CERT|^UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/,
    `${CHECKS_CERTIFICATE} Add sslrootcert=FILE with its authority's certificate, or use sslmode=no-verify to encrypt with no check.`,
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID$/,
    `${CHECKS_CERTIFICATE} Use the host name that is in it, or sslmode=verify-ca&uselibpqcompat=true with sslrootcert=FILE.`,
  ],
  [/^CERT_HAS_EXPIRED$/, "The database's certificate has expired: renew it."],
];

/** The SQLSTATE, or else Node's code. */
export function codeOf(error: unknown): string | undefined {
  // A quota, or a limit on the size of files, has no SQLSTATE of its own.
  if (sqlState(error) === 'XX000' && /^could not (extend|write)/.test(causeOf(error))) return DISK_FULL;
  return sqlState(error) ?? (error as NodeJS.ErrnoException | null)?.code;
}

/** What is wrong and what cures it, for a failure that needs the operator. It quotes no data. */
export function adviceOn(error: unknown): string | undefined {
  const code = codeOf(error) ?? '';
  return ADVICE.find(([codes]) => codes.test(code))?.[1];
}

export function causeWithAdvice(error: unknown): string {
  const advice = adviceOn(error);
  return advice === undefined ? causeOf(error) : `${causeOf(error).replace(/\.$/, '')}. ${advice}`;
}
