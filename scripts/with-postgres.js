// Runs a command with TEST_DATABASE_URL naming a private PostgreSQL: node scripts/with-postgres.js npm test
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from './private-postgres.js';

const [command, ...args] = process.argv.slice(2);
if (!command) {
  console.error('Usage: node scripts/with-postgres.js COMMAND [ARGUMENT...]');
  process.exit(2);
}

// Its data is thrown away, and the tests that crash a server start their own.
const server = await startPostgres({ fsync: 'off' });
try {
  const child = spawn(command, args, { stdio: 'inherit', env: { ...process.env, TEST_DATABASE_URL: server.url } });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  const [status] = await once(child, 'exit');
  process.exitCode = status ?? 1;
} finally {
  await server.remove();
}
