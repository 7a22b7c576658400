import { Command } from 'commander';

/** Loaded on demand, so that the other commands start quickly. */
async function serve(): Promise<void> {
  await import('../main.js');
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the API on HOST and PORT, from DATABASE_URL or the embedded database')
    .action(serve);
}
