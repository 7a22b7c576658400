import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { packagePath } from '../../src/config/package-root.js';
import { aFolder } from '../support/hosts.js';

/** Who imports a type from whom, and the rules that it breaks. */
const IMPORTS: [string, string, ...string[]][] = [
  ['src/modules/games/a', 'src/domain/index'],
  ['src/modules/new/a', 'src/modules/games/a'],
  ['src/modules/new/a', 'src/modules/new/b'],
  ['src/app', 'src/openapi/a'],
  ['src/bots/a', 'src/bots/b', 'no-cycle'],
  ['src/log/x/a', 'src/log/y/a'],
  ['src/log/y/b', 'src/log/x/b'],
  ['src/bots/b', 'src/bots/a'],
  ['src/domain/model/a', 'src/domain/rules/a', 'one-way'],
  ['src/modules/realtime/a', 'src/modules/new/a', 'one-way'],
  ['src/domain/model/a', 'node:fs', 'pure-domain'],
  ['src/domain/rules/a', 'src/domain/index', 'domain-index'],
  ['src/verify/a', '@nestjs/common', 'offline'],
  ['src/log/a', 'pg', 'offline'],
  ['src/verify/a', 'src/database/a', 'one-way'],
  ['src/http/a', 'src/projections/a', 'http'],
  ['src/http/a', 'src/modules/games/a', 'http', 'one-way'],
  ['src/cli/a', 'src/openapi/a', 'openapi'],
  ['src/config/a', 'src/main', 'app-on-top'],
  ['src/event-store/a', 'src/domain/index', 'event-store'],
  ['src/client/a', 'node:crypto', 'client'],
  ['web/src/a', 'src/client/a', 'web'],
  ['src/json/a', 'no-such-package', 'not-found'],
];

it('dependency-cruiser refuses each forbidden import, and no other', () => {
  const cwd = aFolder();
  symlinkSync(packagePath('node_modules'), join(cwd, 'node_modules'));
  const append = (file: string, text: string) => {
    mkdirSync(join(cwd, dirname(file)), { recursive: true });
    writeFileSync(join(cwd, `${file}.ts`), text, { flag: 'a' });
  };
  for (const [place, [from, to]] of IMPORTS.entries()) {
    const isOurs = to.startsWith('src/');
    if (isOurs) append(to, '');
    append(from, `import type { T${place} } from '${isOurs ? `./${relative(dirname(from), to)}.js` : to}';\n`);
  }

  const args = ['src', 'web/src', '--config', packagePath('.dependency-cruiser.js'), '--output-type', 'json'];
  const { stdout } = spawnSync(packagePath('node_modules', '.bin', 'depcruise'), args, { cwd, encoding: 'utf8' });
  const errors = JSON.parse(stdout).summary.violations.filter(({ rule }) => rule.severity === 'error');
  expect(errors.map(({ from, rule }) => `${from} ${rule.name}`).sort()).toEqual(
    [
      ...IMPORTS.flatMap(([from, , ...rules]) => rules.map((rule) => `${from}.ts ${rule}`)),
      ...['src/log/x', 'src/log/y'].map((folder) => `${folder} no-folder-cycle`),
    ].sort(),
  );
});
