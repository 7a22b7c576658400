#!/usr/bin/env node
import { Command } from 'commander';
import { packageManifest } from '../config/package-root.js';
import { exitWithCause } from '../observability/exit-cause.js';
import { backupCommands } from './backup.js';
import { purgeCommand } from './purge.js';
import { rebuildCommand } from './rebuild.js';
import { reviewCommand } from './review-command.js';
import { serveCommand } from './serve.js';
import { simulateCommand } from './simulate.js';
import { verifyCommand } from './verify-command.js';

const { version, description } = packageManifest();

const program = new Command('finans').description(description).version(version).showHelpAfterError();
const commands = [
  serveCommand(),
  rebuildCommand(),
  ...backupCommands(),
  simulateCommand(),
  verifyCommand(),
  reviewCommand(),
  purgeCommand(),
];
for (const command of commands) program.addCommand(command.showHelpAfterError());

await program.parseAsync().catch(exitWithCause);
