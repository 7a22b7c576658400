#!/usr/bin/env node
import { Command } from 'commander';
import { packageManifest } from '../config/package-root.js';
import { exitWithCause } from '../observability/exit-cause.js';

/** Loading them all would cost each a tenth of a second. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  serve: async () => (await import('./serve.js')).serveCommand(),
  rebuild: async () => (await import('./rebuild.js')).rebuildCommand(),
  backup: async () => (await import('./backup.js')).backupCommand(),
  restore: async () => (await import('./backup.js')).restoreCommand(),
  simulate: async () => (await import('./simulate.js')).simulateCommand(),
  verify: async () => (await import('./verify-command.js')).verifyCommand(),
  review: async () => (await import('./review-command.js')).reviewCommand(),
  purge: async () => (await import('./purge.js')).purgeCommand(),
};

const { version, description } = packageManifest();

const program = new Command('finans').description(description).version(version).showHelpAfterError();
const named = Object.entries(COMMANDS).find(([name]) => name === process.argv[2]);
for (const [, load] of named ? [named] : Object.entries(COMMANDS))
  program.addCommand((await load()).showHelpAfterError());

await program.parseAsync().catch(exitWithCause);
