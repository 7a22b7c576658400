import { resolve } from 'node:path';
import { loadConfig } from '../../src/config/config.js';
import { StartupError } from '../../src/config/startup-error.js';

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
    rateLimit: 3000,
    trustedProxies: [],
    maxListeners: 10_000,
    maxListenersPerAddress: 2000,
    heartbeatSeconds: 15,
    outageSeconds: 3,
    requestTimeoutSeconds: 120,
    corsOrigins: '*',
    webhookHosts: null,
    webhookTimeoutSeconds: 10,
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
  ['FINANS_ADMIN_TOKEN', 'abc', { adminToken: 'abc' }],
  ['FINANS_RATE_LIMIT', 'OFF', { rateLimit: null }],
  ['FINANS_RATE_LIMIT', '50', { rateLimit: 50 }],
  ['FINANS_TRUST_PROXY', 'loopback, 10.0.0.0/8,::1', { trustedProxies: ['loopback', '10.0.0.0/8', '::1'] }],
  ['FINANS_CORS_ORIGINS', 'https://A.dk/, http://b:81', { corsOrigins: ['https://a.dk', 'http://b:81'] }],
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
  ['FINANS_ADMIN_TOKEN', 'hunter2 ø'],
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
  ['FINANS_LOG_LEVEL', 'loud'],
])('refuses %s=%j in one line that shows no secret', (name, value) => {
  const load = () => loadConfig({ [name]: value });
  expect(load).toThrow(StartupError);
  expect(load).toThrow(new RegExp(`^${name} must (?!.*hunter2).*$`));
});
