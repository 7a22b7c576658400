import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { MAX_EVENTS } from '../domain/model/limits.js';
import { StartupError } from './startup-error.js';
import { listedHost, type WebhookHosts } from './webhook-hosts.js';

const LOG_LEVELS = ['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace'] as const;
const DEFAULT_RATE_LIMIT = 3000;
const DEFAULT_QUOTA_MB = 500;
const [MB, GB] = [1e6, 1e9];
const SHORTEST_SECRET = 24;
const CREATORS = ['anyone', 'key'] as const;
const NAMED_NETWORKS = ['loopback', 'linklocal', 'uniquelocal'];
const OFF = /^(off|no|none|false|null|disabled?|0)$/i;
const ON = /^(on|yes|all|any|true|enabled?|1)$/i;
/** A shell would have removed the quotes or expanded the variable. An env file or a unit file may do neither. */
const LEFT_FOR_A_SHELL = /^(["']).*\1$|^(\$\{\w+\}|\$[A-Z_]+|%[A-Z_]+%)($|[/\\])/s;

export type Env = Readonly<Record<string, string | undefined>>;

export interface Config {
  readonly host: string;
  readonly port: number;
  /** Null for the embedded database in `dataDir`. */
  readonly databaseUrl: string | null;
  /** From `?schema=` in that URL. */
  readonly schema: string;
  /** From `?pgbouncer=true` in that URL: it leads to a pooler in transaction mode. */
  readonly pgbouncer: boolean;
  /** The way round that pooler, for migrations, backups and LISTEN. */
  readonly directUrl: string | null;
  readonly dataDir: string;
  readonly poolSize: number;
  /** How long to wait for a connection to PostgreSQL, and for one statement. */
  readonly databaseTimeoutMs: number;
  /** Null switches the admin routes off. */
  readonly adminToken: string | null;
  /** What `X-API-Key` may hold. */
  readonly apiKeys: readonly string[];
  /** Who may create games, clubs and editions. */
  readonly create: (typeof CREATORS)[number];
  /** What one address may store in an hour, on disk. Null for no limit. */
  readonly quotaBytes: number | null;
  /** Past it nothing new is created. Null for no limit. */
  readonly maxDatabaseBytes: number | null;
  /** The Ed25519 key that signs receipts. Null: the one in the database. */
  readonly signingKey: string | null;
  /** Requests a second, for each token and for each address. Null switches the limit off. */
  readonly rateLimit: number | null;
  /** The addresses and networks whose `X-Forwarded-For` is believed. */
  readonly trustedProxies: readonly string[];
  readonly maxListeners: number;
  readonly maxListenersPerAddress: number;
  readonly heartbeatSeconds: number;
  /** A longer time in which no instance takes commands is given back to the games' clocks. */
  readonly outageSeconds: number;
  /** How long a caller may take to send a request. */
  readonly requestTimeoutSeconds: number;
  readonly corsOrigins: '*' | readonly string[];
  /** Null switches webhooks off. */
  readonly webhookHosts: WebhookHosts | null;
  /** How long a webhook's receiver has to answer. */
  readonly webhookTimeoutSeconds: number;
  /** The length of log at which a new game is finished and scored. */
  readonly eventLimit: number;
  readonly logLevel: (typeof LOG_LEVELS)[number];
}

export function loadConfig(env: Env): Config {
  const rateLimit = rate(env, 'FINANS_RATE_LIMIT');
  return {
    host: host(env, 'HOST') ?? '127.0.0.1',
    port: wholeNumber(env, 'PORT', 0, 65_535) ?? 3000,
    ...databaseServer(env),
    dataDir: folder(env, 'FINANS_DATA_DIR') ?? resolve('.finans'),
    poolSize: wholeNumber(env, 'FINANS_DB_POOL_SIZE', 2, 200) ?? 10,
    databaseTimeoutMs: wholeNumber(env, 'FINANS_DB_TIMEOUT_MS', 100, 600_000) ?? 5000,
    adminToken: bearerToken(env, 'FINANS_ADMIN_TOKEN'),
    ...creators(env),
    quotaBytes: bytes(env, 'FINANS_QUOTA_MB', MB, rateLimit === null ? null : DEFAULT_QUOTA_MB * MB),
    maxDatabaseBytes: bytes(env, 'FINANS_MAX_DATABASE_GB', GB, null),
    signingKey: text(env, 'FINANS_SIGNING_KEY'),
    rateLimit,
    trustedProxies: networks(env, 'FINANS_TRUST_PROXY'),
    maxListeners: wholeNumber(env, 'FINANS_MAX_LISTENERS', 1, 1_000_000) ?? 10_000,
    maxListenersPerAddress: wholeNumber(env, 'FINANS_MAX_LISTENERS_PER_ADDRESS', 1, 1_000_000) ?? 2000,
    heartbeatSeconds: wholeNumber(env, 'FINANS_HEARTBEAT_SECONDS', 1, 300) ?? 15,
    outageSeconds: wholeNumber(env, 'FINANS_OUTAGE_SECONDS', 2, 86_400) ?? 3,
    requestTimeoutSeconds: wholeNumber(env, 'FINANS_REQUEST_TIMEOUT_SECONDS', 1, 3600) ?? 120,
    corsOrigins: origins(env, 'FINANS_CORS_ORIGINS'),
    webhookHosts: webhookHosts(env, 'FINANS_WEBHOOK_HOSTS'),
    webhookTimeoutSeconds: wholeNumber(env, 'FINANS_WEBHOOK_TIMEOUT_SECONDS', 1, 60) ?? 20,
    eventLimit: wholeNumber(env, 'FINANS_MAX_EVENTS', 100, MAX_EVENTS) ?? MAX_EVENTS,
    logLevel: oneOf(env, 'FINANS_LOG_LEVEL', LOG_LEVELS) ?? 'info',
  };
}

/** An empty setting counts as unset, since that is how compose files and shells pass on a missing variable. */
function text(env: Env, name: string): string | null {
  const value = env[name]?.trim() || null;
  if (value === null || !LEFT_FOR_A_SHELL.test(value)) return value;
  throw new StartupError(`${name} must be the value itself, with no quotes around it and no variable to expand.`);
}

/** The entries between commas or spaces, in lower case. A word such as `off` is the empty list. */
function entries(env: Env, name: string): string[] | null {
  const value = text(env, name)?.toLowerCase();
  if (value === undefined) return null;
  return OFF.test(value) ? [] : value.split(/[\s,]+/).filter(Boolean);
}

function badSetting(name: string, expected: string, value: string): StartupError {
  return new StartupError(`${name} must be ${expected}, not ${JSON.stringify(value)}.`);
}

function wholeNumber(env: Env, name: string, min: number, max: number): number | null {
  const value = text(env, name);
  if (value === null) return null;
  if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
  throw badSetting(name, `a whole number from ${min} to ${max}`, value);
}

/** A number of `unit` bytes, with a decimal point or comma. Null for `off`. */
function bytes(env: Env, name: string, unit: number, usual: number | null): number | null {
  const value = text(env, name);
  if (value === null) return usual;
  if (/^(off|none)$/i.test(value)) return null;
  // 1.000 is a thousand in Danish, and one in English.
  const isPlain = /^\d{0,7}([.,]\d+)?$/.test(value) && !/^[1-9]\d{0,2}[.,]\d{3}$/.test(value);
  const amount = Math.round(Number(value.replace(',', '.')) * unit);
  if (isPlain && amount > 0) return amount;
  throw badSetting(name, 'off, or a number above 0 such as 2000 or 0.5, with no unit or thousands separator', value);
}

function oneOf<Choice extends string>(env: Env, name: string, choices: readonly Choice[]): Choice | null {
  const value = text(env, name);
  if (value === null) return null;
  const choice = choices.find((candidate) => candidate === value.toLowerCase());
  if (choice === undefined) throw badSetting(name, `one of ${choices.join(', ')}`, value);
  return choice;
}

function host(env: Env, name: string): string | null {
  const value = text(env, name)?.replace(/^\[(.*:.*)\]$/, '$1') ?? null;
  if (value === null || isIP(value) !== 0 || /^[\w.-]+$/.test(value)) return value;
  throw badSetting(name, 'a host name or an IP address, with no port', value);
}

function folder(env: Env, name: string): string | null {
  const value = text(env, name);
  if (value === null) return null;
  if (/^~[^/\\]|^[a-z]+:\/\//i.test(value)) throw badSetting(name, 'a path such as /srv/finans or ~/finans', value);
  const literal = resolve(value);
  if (!value.startsWith('~')) return literal;
  const atHome = resolve(join(homedir(), value.slice(1)));
  // To go on would leave the games in that folder behind, without a word.
  if (existsSync(literal)) throw badSetting(name, `${literal} or ${atHome}, since the first exists`, value);
  return atHome;
}

function rate(env: Env, name: string): number | null {
  const value = text(env, name) ?? 'on';
  if (value.toLowerCase() === 'off') return null;
  if (value.toLowerCase() === 'on') return DEFAULT_RATE_LIMIT;
  if (/^[1-9]\d{0,5}$/.test(value)) return Number(value);
  throw badSetting(name, 'on, off or a number of requests a second from 1 to 999999', value);
}

function isNetwork(entry: string): boolean {
  const [, address = '', prefix = '1'] = /^([\da-f.:]+)(?:\/([1-9]\d*))?$/i.exec(entry) ?? [];
  return isIP(address) !== 0 && Number(prefix) <= (isIP(address) === 4 ? 32 : 128);
}

function networks(env: Env, name: string): string[] {
  return (entries(env, name) ?? []).map((entry) => {
    if (NAMED_NETWORKS.includes(entry) || isNetwork(entry)) return entry;
    throw badSetting(name, `addresses, networks such as 10.0.0.0/8, or ${NAMED_NETWORKS.join(', ')}`, entry);
  });
}

/** Each as a browser sends it: without the scheme's default port, and with the host in ASCII. */
function origins(env: Env, name: string): '*' | string[] {
  const given = entries(env, name);
  if (given === null || given.join() === '*') return '*';
  return given.map((entry) => {
    if (!/^[a-z][a-z\d+.-]*:\/\/[^/\\?#@*]+\/?$/.test(entry) || !URL.canParse(entry)) {
      throw badSetting(name, '*, off or origins such as https://example.com, with commas between', entry);
    }
    // Not `origin`, which is "null" for an app's own scheme, such as capacitor://localhost.
    const url = new URL(entry);
    return `${url.protocol}//${url.host}`;
  });
}

function webhookHosts(env: Env, name: string): WebhookHosts | null {
  const given = entries(env, name) ?? [];
  if (given.length === 0) return null;
  const listed = given
    .filter((entry) => entry !== 'public')
    .map((entry) => {
      // A URL would read a bare port number as an IPv4 address.
      const host = OFF.test(entry) || ON.test(entry) || /^\d+$/.test(entry) ? null : listedHost(entry);
      if (host) return host;
      const expected = 'off, public, or hosts such as hooks.example.com or 10.0.0.5:8080, with commas between';
      throw badSetting(name, expected, entry);
    });
  return { public: given.includes('public'), listed };
}

function databaseServer(env: Env): Pick<Config, 'databaseUrl' | 'schema' | 'pgbouncer' | 'directUrl'> {
  const databaseUrl = postgresUrl(env, 'DATABASE_URL');
  const schema = parameter(databaseUrl, 'schema') ?? 'public';
  // PostgreSQL would cut a longer name short, and Prisma does not escape a quote.
  if (Buffer.byteLength(schema) > 63 || /["\p{Cc}]|^pg_|^\$user$/u.test(schema)) {
    const expected = 'a name of up to 63 bytes, with no double quote, that PostgreSQL does not reserve';
    throw badSetting('schema in DATABASE_URL', expected, schema);
  }
  const flag = 'pgbouncer in DATABASE_URL';
  const pgbouncer = oneOf({ [flag]: parameter(databaseUrl, 'pgbouncer') }, flag, ['true', 'false']) === 'true';
  // With no pooler to go round, a DIRECT_URL is some other program's.
  const directUrl = pgbouncer ? postgresUrl(env, 'DIRECT_URL') : null;
  const directSchema = parameter(directUrl, 'schema') ?? schema;
  if (directSchema !== schema) throw badSetting('schema in DIRECT_URL', 'that of DATABASE_URL', directSchema);
  return { databaseUrl, schema, pgbouncer, directUrl };
}

function parameter(url: string | null, name: string): string | undefined {
  return url === null ? undefined : new URL(withHost(url)).searchParams.get(name)?.trim() || undefined;
}

/** A URL for a Unix socket may have a user and no host, which pg takes and the URL parser does not. */
function withHost(url: string): string {
  return url.replace('@/', '@localhost/');
}

// The rest are secrets, so their errors leave the value out.

function postgresUrl(env: Env, name: string): string | null {
  const value = text(env, name);
  if (value === null) return null;
  if (/^postgres(ql)?:\/\//.test(value) && URL.canParse(withHost(value))) return value;
  throw new StartupError(
    `${name} must look like postgresql://user:password@host:5432/database, with special characters percent-encoded.`,
  );
}

function bearerToken(env: Env, name: string): string | null {
  const value = text(env, name);
  return value === null || OFF.test(value) ? null : secret(name, value);
}

function creators(env: Env): Pick<Config, 'apiKeys' | 'create'> {
  const name = 'FINANS_API_KEYS';
  const value = text(env, name) ?? 'off';
  const keys = OFF.test(value) ? [] : value.split(/[\s,]+/).filter(Boolean);
  const create = oneOf(env, 'FINANS_CREATE', CREATORS) ?? 'anyone';
  if (create === 'key' && keys.length === 0) {
    throw new StartupError(`FINANS_CREATE must be anyone while ${name} has no key, or nobody could create a game.`);
  }
  return { apiKeys: keys.map((key) => secret(name, key)), create };
}

function secret(name: string, value: string): string {
  if (value.length < SHORTEST_SECRET) {
    throw new StartupError(
      `${name} must have at least ${SHORTEST_SECRET} characters in a secret (openssl rand -hex 32), or be off.`,
    );
  }
  if (/^[!-~]+$/.test(value)) return value;
  throw new StartupError(`${name} must be printable ASCII without spaces, since it is sent in a header.`);
}
