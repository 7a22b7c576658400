import { Command } from 'commander';
import { loadConfig } from '../platform/config.js';

async function serve(): Promise<void> {
  const config = loadConfig(process.env);
  // Loaded on demand, so that the other commands start quickly.
  const { startService } = await import('../service.js');
  const service = await startService(config);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void service.stop());
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the API on HOST and PORT, from DATABASE_URL or the embedded database')
    .action(serve);
}
