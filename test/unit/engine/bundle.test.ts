import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { fixturePath } from '../../support/exports.js';

// Vite would put an empty module in a built-in's place, so this build fails on one instead.
const BUILD = `
  import { isBuiltin } from 'node:module';
  import { build } from 'vite';
  const resolveId = (id, importer) => { if (isBuiltin(id)) throw new Error(importer + ' imports ' + id); };
  const [{ output: [{ code, moduleIds }] }] = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [{ name: 'no-built-ins', enforce: 'pre', resolveId }],
    build: { write: false, lib: { entry: 'src/engine/index.ts', name: 'finans', formats: ['iife'] } },
  });
  console.log(JSON.stringify({ code, moduleIds }));`;

const { code, moduleIds } = JSON.parse(
  execFileSync(process.execPath, ['--input-type=module', '--eval', BUILD], { encoding: 'utf8', maxBuffer: 2 ** 25 }),
);

/** With none of Node's globals, such as `Buffer` and `process`. */
function inABrowser(script: string, globals = {}) {
  const lines: string[] = [];
  const console = { log: (line: string) => lines.push(line) };
  runInNewContext(`${code}\n${script}`, { TextEncoder, TextDecoder, console, ...globals });
  return lines;
}

it('bundles for a browser with no server code', () => {
  const ofServer =
    /\/src\/(modules|database|http|config|cli|generated)\/|node_modules\/(@nestjs|@?fastify|@prisma|pg)\//;
  expect(moduleIds.filter((id: string) => ofServer.test(id))).toEqual([]);
  const file = readFileSync(fixturePath('unfinished'), 'utf8');
  expect(inABrowser('console.log(finans.loadExport(file).state.status)', { file })).toEqual(['playing']);
});

it('runs the example in the manual', () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/reference/engine.md', 'utf8'))!;
  expect(inABrowser(example.replace(/import (.*) from 'finans\/engine'/, 'const $1 = finans'))).toEqual([
    expect.stringMatching(/^Seat 1: [\d.]+, with luck -?\d/),
    expect.stringMatching(/^Seat 2: /),
    'finished',
  ]);
});
