import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { loadConfig } from '../../../src/config/config.js';
import { StartupError } from '../../../src/config/startup-error.js';

it('has a default for every setting, also when it is empty', () => {
  expect(loadConfig({ PORT: '', DATABASE_URL: ' ', FINANS_ADMIN_TOKEN: '' })).toEqual({
    host: '127.0.0.1',
    port: 3000,
    databaseUrl: null,
    schema: 'public',
    pgbouncer: false,
    directUrl: null,
    dataDir: resolve('.finans'),
    eventLimit: 100_000,
    signingKey: null,
    poolSize: 10,
    databaseTimeoutMs: 5000,
    adminToken: null,
    apiKeys: [],
    create: 'anyone',
    quotaBytes: 500_000_000,
    maxDatabaseBytes: null,
    rateLimit: 3000,
    trustedProxies: [],
    maxListeners: 10_000,
    maxListenersPerAddress: 2000,
    heartbeatSeconds: 15,
    outageSeconds: 3,
    requestTimeoutSeconds: 120,
    corsOrigins: '*',
    webhookHosts: null,
    webhookTimeoutSeconds: 20,
    logLevel: 'info',
  });
});

it.each([
  ['HOST', '::', { host: '::' }],
  ['PORT', '0', { port: 0 }],
  ['DATABASE_URL', 'postgres://u:p%40@db/finans', { databaseUrl: 'postgres://u:p%40@db/finans' }],
  ['DATABASE_URL', 'postgresql://u@/finans?host=/run', { databaseUrl: 'postgresql://u@/finans?host=/run' }],
  ['FINANS_DATA_DIR', '/srv/spil', { dataDir: '/srv/spil' }],
  ['FINANS_DB_POOL_SIZE', '4', { poolSize: 4 }],
  ['FINANS_DB_TIMEOUT_MS', '250', { databaseTimeoutMs: 250 }],
  ['FINANS_ADMIN_TOKEN', 'a'.repeat(24), { adminToken: 'a'.repeat(24) }],
  ['FINANS_API_KEYS', `${'A'.repeat(24)}, ${'b'.repeat(30)},`, { apiKeys: ['A'.repeat(24), 'b'.repeat(30)] }],
  ['FINANS_API_KEYS', 'none', { apiKeys: [] }],
  ['FINANS_QUOTA_MB', '2000', { quotaBytes: 2_000_000_000 }],
  ['FINANS_QUOTA_MB', 'off', { quotaBytes: null }],
  ['FINANS_MAX_DATABASE_GB', '0.5', { maxDatabaseBytes: 500_000_000 }],
  ['FINANS_MAX_DATABASE_GB', '0,5', { maxDatabaseBytes: 500_000_000 }],
  ['FINANS_MAX_DATABASE_GB', '0,001', { maxDatabaseBytes: 1_000_000 }],
  ['FINANS_RATE_LIMIT', 'OFF', { rateLimit: null, quotaBytes: null }],
  ['FINANS_RATE_LIMIT', '50', { rateLimit: 50 }],
  ['FINANS_TRUST_PROXY', 'loopback, 10.0.0.0/8,::1', { trustedProxies: ['loopback', '10.0.0.0/8', '::1'] }],
  ['FINANS_CORS_ORIGINS', 'https://A.dk/, http://b:81', { corsOrigins: ['https://a.dk', 'http://b:81'] }],
  ['FINANS_CORS_ORIGINS', 'https://klub.example:443', { corsOrigins: ['https://klub.example'] }],
  ['FINANS_CORS_ORIGINS', 'http://a.dk:80 http://a.dk:443,', { corsOrigins: ['http://a.dk', 'http://a.dk:443'] }],
  ['FINANS_CORS_ORIGINS', 'https://bücher.example', { corsOrigins: ['https://xn--bcher-kva.example'] }],
  ['FINANS_CORS_ORIGINS', 'capacitor://localhost', { corsOrigins: ['capacitor://localhost'] }],
  ['FINANS_CORS_ORIGINS', 'off', { corsOrigins: [] }],
  ['FINANS_DATA_DIR', '~/finans-spil', { dataDir: join(homedir(), 'finans-spil') }],
  ['FINANS_DATA_DIR', './~/finans', { dataDir: join(process.cwd(), '~', 'finans') }],
  ['FINANS_WEBHOOK_HOSTS', 'off', { webhookHosts: null }],
  ['FINANS_WEBHOOK_HOSTS', 'False', { webhookHosts: null }],
  ['FINANS_WEBHOOK_HOSTS', '0', { webhookHosts: null }],
  ['FINANS_WEBHOOK_HOSTS', 'off:80', { webhookHosts: { public: false, listed: [{ hostname: 'off', port: 80 }] } }],
  ['FINANS_ADMIN_TOKEN', 'off', { adminToken: null }],
  ['FINANS_ADMIN_TOKEN', 'none', { adminToken: null }],
  ['FINANS_ADMIN_TOKEN', '$ecret-of-enough-letters"', { adminToken: '$ecret-of-enough-letters"' }],
  ['FINANS_TRUST_PROXY', 'Loopback ::1,', { trustedProxies: ['loopback', '::1'] }],
  ['FINANS_TRUST_PROXY', 'off', { trustedProxies: [] }],
  ['HOST', '[::1]', { host: '::1' }],
  ['FINANS_LOG_LEVEL', 'silent', { logLevel: 'silent' }],
])('reads %s=%s', (name, value, expected) => {
  expect(loadConfig({ [name]: value })).toMatchObject(expected);
});

it.each([
  ['HOST', 'http://localhost'],
  ['PORT', '65536'],
  ['PORT', '8e1'],
  ['PORT', '80\n80'],
  ['DATABASE_URL', 'mysql://u:hunter2@db/finans'],
  ['DATABASE_URL', 'postgres://u:hunter2@db:port/finans'],
  ['FINANS_DB_POOL_SIZE', '0'],
  ['FINANS_DB_TIMEOUT_MS', '5s'],
  ['FINANS_ADMIN_TOKEN', 'hunter2 ø'.repeat(3)],
  ['FINANS_ADMIN_TOKEN', 'hunter2'.padEnd(23, '!')],
  ['FINANS_API_KEYS', `${'a'.repeat(24)},hunter2`],
  ['FINANS_CREATE', 'key'],
  ['FINANS_CREATE', 'nobody'],
  ...['0', '-1', '1.000', '1,000', '1.000,5', '500MB', '1e3'].map((value) => ['FINANS_QUOTA_MB', value]),
  ['FINANS_MAX_DATABASE_GB', '0'],
  ['FINANS_RATE_LIMIT', 'false'],
  ['FINANS_RATE_LIMIT', '0'],
  ['FINANS_TRUST_PROXY', 'true'],
  ['FINANS_TRUST_PROXY', '10.0.0.0/33'],
  ['FINANS_TRUST_PROXY', '0.0.0.0/0'],
  ['FINANS_MAX_LISTENERS', '0'],
  ['FINANS_CORS_ORIGINS', 'example.com'],
  ['FINANS_CORS_ORIGINS', 'https://example.com/play'],
  ['FINANS_WEBHOOK_HOSTS', 'https://example.com/hook'],
  ['FINANS_WEBHOOK_HOSTS', '*.example.com'],
  ['FINANS_WEBHOOK_HOSTS', 'example.com:70000'],
  ['FINANS_WEBHOOK_HOSTS', 'on'],
  ['FINANS_WEBHOOK_HOSTS', 'public,off'],
  ['FINANS_WEBHOOK_HOSTS', '8080'],
  ['FINANS_CORS_ORIGINS', 'https://example.com:70000'],
  ['FINANS_ADMIN_TOKEN', 'true'],
  ['FINANS_ADMIN_TOKEN', '""'],
  ['FINANS_ADMIN_TOKEN', '"hunter2"'],
  ['FINANS_ADMIN_TOKEN', '${ADMIN_TOKEN}'],
  ['FINANS_DATA_DIR', '"/srv/finans"'],
  ['FINANS_DATA_DIR', '$HOME/finans'],
  ['FINANS_DATA_DIR', '%APPDATA%\\finans'],
  ['FINANS_DATA_DIR', '~bo/finans'],
  ['FINANS_DATA_DIR', 'file:///srv/finans'],
  ['HOST', 'localhost:3000'],
  ['FINANS_LOG_LEVEL', 'loud'],
])('refuses %s=%j in one line that shows no secret', (name, value) => {
  const load = () => loadConfig({ [name]: value });
  expect(load).toThrow(StartupError);
  expect(load).toThrow(new RegExp(`^${name} must (?!.*hunter2).*$`));
});

it('does not leave games behind in a folder that is named ~', () => {
  const [before, scratch] = [process.cwd(), mkdtempSync(join(tmpdir(), 'finans-'))];
  mkdirSync(join(scratch, '~', 'finans'), { recursive: true });
  process.chdir(scratch);
  try {
    const choices = `${resolve('~', 'finans')} or ${join(homedir(), 'finans')}`;
    expect(() => loadConfig({ FINANS_DATA_DIR: '~/finans' })).toThrow(`FINANS_DATA_DIR must be ${choices}`);
  } finally {
    process.chdir(before);
    rmSync(scratch, { recursive: true });
  }
});
