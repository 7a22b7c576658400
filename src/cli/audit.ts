import type { Command } from 'commander';

export function auditCommands(): Command[] {
  return [];
}
