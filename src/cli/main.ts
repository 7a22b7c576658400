#!/usr/bin/env node
import { Command } from 'commander';
import { packageManifest } from '../config/package-root.js';
import { exitWithCause } from '../observability/exit-cause.js';
import { auditCommands } from './audit.js';
import { backupCommands } from './backup.js';
import { rebuildCommand } from './rebuild.js';
import { serveCommand } from './serve.js';
import { simulateCommand } from './simulate.js';

const { version, description } = packageManifest();

const program = new Command('finans').description(description).version(version).showHelpAfterError();
for (const command of [serveCommand(), rebuildCommand(), ...backupCommands(), simulateCommand(), ...auditCommands()])
  program.addCommand(command.showHelpAfterError());

await program.parseAsync().catch(exitWithCause);
