import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { parse } from 'yaml';
import { runFinans } from '../support/processes.js';
import { loadConfig } from '../support/settings.js';
import { contractBreaks } from './compare-contracts.js';
import { isOfPendingEffect, isOfRestoredFeed, isRetyped } from './corrections.js';
import { RELEASES, ROOT } from './releases.js';
import { commandLine, exported, settings } from './surface.js';

const own = (file: string) => readFileSync(join(ROOT, file), 'utf8');
const manifest = JSON.parse(own('package.json'));

it('has a recording of the first release, and of the version that the package names', () => {
  expect(RELEASES.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['release-0.1.0', `release-${manifest.version}`]),
  );
});

describe.each(RELEASES)('$name', (release) => {
  const surface = release.json('surface.json');
  const contract = parse(release.read('openapi.yaml.br').toString());
  const gone = (kind: string, found: string[]) => surface[kind].filter((line: string) => !found.includes(line));

  it('has its contract kept by openapi.yaml', () => {
    const differences = contractBreaks(contract, parse(own('openapi.yaml')));
    const intended = [isRetyped, isOfRestoredFeed, isOfPendingEffect];
    expect(differences.filter((difference) => !intended.some((is) => is(difference)))).toEqual([]);
  });

  it('was recorded on every operation, with every query parameter and every command', () => {
    const { reads, writes } = release.json('exchanges.json.br');
    const taken = [...reads, ...writes].filter(({ answer }) => answer.status < 300).map(({ request }) => request);
    const used = taken.flatMap(({ method, path, body }) => {
      const [route, query] = path
        .replace(/(games|editions|clubs)\/[^/?]+/, '$1/{id}')
        .replace(/(member|webhook)s\/[^/?]+/, '$1s/{$1}')
        .replace(/results\/[^/?]+/, 'results/{game}')
        .split('?');
      const names = route.endsWith('/commands') ? [JSON.parse(body.trim()).type] : [];
      return ['', ...names, ...new URLSearchParams(query).keys()].map((name) => `${method} ${route} ${name}`);
    });
    const offered = Object.entries<any>(contract.paths).flatMap(([route, methods]) =>
      Object.entries<any>(methods).flatMap(([method, { parameters = [] }]) => {
        const names = parameters.filter((one: any) => one.in === 'query').map(({ name }: any) => name);
        if (route.endsWith('/commands'))
          names.push(...Object.keys(contract.components.schemas.Command.discriminator.mapping));
        return ['', ...names].map((name) => `${method.toUpperCase()} ${route} ${name}`);
      }),
    );
    // The metrics are in surface.json.
    expect(offered.filter((line) => !used.includes(line))).toEqual(['GET /metrics ']);
  });

  it('has its settings read', () => {
    expect(gone('settings', settings(loadConfig))).toEqual([]);
  });

  it('has its commands and flags', async () => {
    const found = await commandLine(async (args: string[]) => (await runFinans([...args, '--help'])).stdout);
    expect(gone('commandLine', found)).toEqual([]);
  });

  it('has the exports of its package, its typed client and its engine', () => {
    expect(gone('package', [...Object.keys(manifest.bin), ...Object.keys(manifest.exports)])).toEqual([]);
    for (const library of ['client', 'engine'].filter((name) => name in surface)) {
      const source = manifest.exports[`./${library}`].default.replace('dist', 'src').replace(/js$/, 'ts');
      expect(gone(library, exported(ts, join(ROOT, source)))).toEqual([]);
    }
  });
});
