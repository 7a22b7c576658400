import { execFileSync } from 'node:child_process';
import { COMMANDS } from '../../../bench/wide/commands.js';
import { operations, operationsWithoutRecipe } from '../../../bench/wide/operations.js';
import { packagePath } from '../../../src/config/package-root.js';

describe('the wide benchmark', () => {
  it('can send every operation of the contract', () => {
    expect(operations().map(({ name }) => name)).toEqual(
      expect.arrayContaining(['getGame', 'getGame?at', 'sendCommand']),
    );
    expect(operationsWithoutRecipe()).toEqual([]);
  });

  it('runs every command of the program', () => {
    const help = execFileSync(process.execPath, [packagePath('dist/cli/main.js'), '--help'], { encoding: 'utf8' });
    const commands = help.split('Commands:')[1].match(/(?<=^ {2})[a-z-]+/gm);
    expect([...Object.keys(COMMANDS), 'help'].sort()).toEqual(commands.sort());
  });
});
