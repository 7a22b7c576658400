import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../../../src/config/package-root.js';

// The benchmark and the recorder of fixtures name modules of a build by text, which no compiler follows when a file moves.
const scripts = ['bench', 'test/fixtures'].flatMap((folder) =>
  (readdirSync(packagePath(folder), { recursive: true }) as string[])
    .filter((path) => path.endsWith('.js') && !path.includes('node_modules'))
    .map((path) => `${folder}/${path}`),
);

it('the scripts that run on a build find all that they take from it', async () => {
  const missing = [];
  let found = 0;
  for (const script of scripts) {
    const text = readFileSync(packagePath(script), 'utf8');
    for (const [, names, path] of text.matchAll(/\{([^{}]*)\} = await product\('(.*?)'\)/g)) {
      const module = await import(`../../../src/${path}.js`).catch(() => ({}));
      for (const name of names.replace(/: \w+/g, '').match(/\w+/g)) {
        if (name in module) found++;
        else missing.push(`${script}: ${name} of ${path}`);
      }
    }
  }
  expect(missing).toEqual([]);
  expect(found).toBeGreaterThan(0);
});
