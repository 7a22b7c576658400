import { resolve } from 'node:path';
import { MAX_EVENTS } from '../domain/limits.js';
import { StartupError } from './startup-error.js';

const LOG_LEVELS = ['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace'] as const;

export type Env = Readonly<Record<string, string | undefined>>;

export interface Config {
  readonly host: string;
  readonly port: number;
  /** Null for the embedded database in `dataDir`. */
  readonly databaseUrl: string | null;
  readonly dataDir: string;
  readonly poolSize: number;
  /** How long to wait for a connection to PostgreSQL, and for one statement. */
  readonly databaseTimeoutMs: number;
  /** Null switches the admin routes off. */
  readonly adminToken: string | null;
  /** The Ed25519 key that signs receipts. Null: the one in the database. */
  readonly signingKey: string | null;
  readonly rateLimit: boolean;
  readonly corsOrigins: '*' | readonly string[];
  /** The length of log at which a new game is finished and scored. */
  readonly eventLimit: number;
  readonly logLevel: (typeof LOG_LEVELS)[number];
}

export function loadConfig(env: Env): Config {
  return {
    host: host(env, 'HOST') ?? '127.0.0.1',
    port: wholeNumber(env, 'PORT', 0, 65_535) ?? 3000,
    databaseUrl: postgresUrl(env, 'DATABASE_URL'),
    dataDir: resolve(text(env, 'FINANS_DATA_DIR') ?? '.finans'),
    poolSize: wholeNumber(env, 'FINANS_DB_POOL_SIZE', 2, 200) ?? 10,
    databaseTimeoutMs: wholeNumber(env, 'FINANS_DB_TIMEOUT_MS', 100, 600_000) ?? 5000,
    adminToken: bearerToken(env, 'FINANS_ADMIN_TOKEN'),
    signingKey: text(env, 'FINANS_SIGNING_KEY'),
    rateLimit: oneOf(env, 'FINANS_RATE_LIMIT', ['on', 'off']) !== 'off',
    corsOrigins: origins(env, 'FINANS_CORS_ORIGINS'),
    eventLimit: wholeNumber(env, 'FINANS_MAX_EVENTS', 100, MAX_EVENTS) ?? MAX_EVENTS,
    logLevel: oneOf(env, 'FINANS_LOG_LEVEL', LOG_LEVELS) ?? 'info',
  };
}

/** An empty setting counts as unset, since that is how compose files and shells pass on a missing variable. */
function text(env: Env, name: string): string | null {
  return env[name]?.trim() || null;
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

function oneOf<Choice extends string>(env: Env, name: string, choices: readonly Choice[]): Choice | null {
  const value = text(env, name);
  if (value === null) return null;
  const choice = choices.find((candidate) => candidate === value.toLowerCase());
  if (choice === undefined) throw badSetting(name, `one of ${choices.join(', ')}`, value);
  return choice;
}

function host(env: Env, name: string): string | null {
  const value = text(env, name);
  if (value === null || /^[\w.:%-]+$/.test(value)) return value;
  throw badSetting(name, 'a host name or an IP address', value);
}

function origins(env: Env, name: string): '*' | string[] {
  const value = text(env, name) ?? '*';
  if (value === '*') return value;
  return value.split(',').map((entry) => {
    const origin = entry.trim().replace(/\/$/, '').toLowerCase();
    if (/^[a-z][a-z\d+.-]*:\/\/[^\s/?#@*]+$/.test(origin)) return origin;
    throw badSetting(name, '* or origins such as https://example.com, with commas between', entry.trim());
  });
}

// The last two are secrets, so their errors leave the value out.

function postgresUrl(env: Env, name: string): string | null {
  const value = text(env, name);
  if (value === null) return null;
  // A URL for a Unix socket may have a user and no host, which pg takes and the URL parser does not.
  if (/^postgres(ql)?:\/\//.test(value) && URL.canParse(value.replace('@/', '@localhost/'))) return value;
  throw new StartupError(
    `${name} must look like postgresql://user:password@host:5432/database, with special characters percent-encoded.`,
  );
}

function bearerToken(env: Env, name: string): string | null {
  const value = text(env, name);
  if (value === null || /^[!-~]+$/.test(value)) return value;
  throw new StartupError(`${name} must be printable ASCII without spaces, since it is sent in a header.`);
}
