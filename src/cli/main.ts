#!/usr/bin/env node
import { Command } from 'commander';
import { adviceOn, causeWithAdvice } from '../database/advice.js';
import { isDatabaseAway } from '../database/errors.js';
import { packageManifest } from '../config/package-root.js';
import { StartupError } from '../config/startup-error.js';
import { auditCommands } from './audit.js';
import { backupCommands } from './backup.js';
import { rebuildCommand } from './rebuild.js';
import { serveCommand } from './serve.js';
import { simulateCommand } from './simulate.js';

const { version, description } = packageManifest();

const program = new Command('finans').description(description).version(version).showHelpAfterError();
for (const command of [serveCommand(), rebuildCommand(), ...backupCommands(), simulateCommand(), ...auditCommands()])
  program.addCommand(command.showHelpAfterError());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError) && !isDatabaseAway(error) && adviceOn(error) === undefined) throw error;
  console.error(`finans: ${causeWithAdvice(error)}`);
  process.exitCode = 1;
}
