// A run of each command of the program. A test fails if one is missing.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

function exportFile({ folder, exported }) {
  const file = join(folder, 'export.json');
  writeFileSync(file, exported);
  return file;
}

/** Each gives its arguments, and perhaps other settings. The service is stopped meanwhile. */
export const COMMANDS = {
  serve: null,
  rebuild: ({ finished }) => ({ args: [finished.game.id] }),
  backup: (world) => ({ args: [(world.backup = join(world.folder, randomUUID()))] }),
  restore: async (world) => ({ args: [world.backup], env: await world.newDatabase() }),
  simulate: ({ scale }) => ({ args: ['--games', `${10 * scale}`] }),
  verify: (world) => ({ args: [exportFile(world)] }),
  review: (world) => ({ args: [exportFile(world)] }),
  purge: ({ results }) => ({ args: [results.pop()] }),
};

const OF_ONE_SIZE = ['serve', 'purge'];

export function commands(program) {
  return Object.entries(COMMANDS).map(([name, recipe]) => ({
    name: `finans ${name}`,
    isOverAll: !OF_ONE_SIZE.includes(name),
    async prepare(world) {
      await world.stop();
      if (!recipe) return () => world.start();
      const { args, env = world.env } = await recipe(world);
      return () => promisify(execFile)(process.execPath, [program, name, ...args], { env });
    },
  }));
}
