import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { transformSync } from '@swc/core';
import { parse } from 'yaml';
import { CLI } from '../harness/product.js';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The tests' own checker, which is TypeScript. It is compiled inside the project, where its packages are found. */
async function importChecker() {
  const source = readFileSync(inProject('test/support/contract.ts'), 'utf8');
  const { code } = transformSync(source, { swcrc: false, jsc: { target: 'es2023', parser: { syntax: 'typescript' } } });
  mkdirSync(inProject('.tmp'), { recursive: true });
  const folder = mkdtempSync(inProject('.tmp/checker-'));
  const file = join(folder, 'contract.js');
  writeFileSync(file, code.replaceAll('../../src/', new URL('..', pathToFileURL(CLI)).href));
  return import(pathToFileURL(file).href).finally(() => rmSync(folder, { recursive: true }));
}

const { Contract } = await importChecker();
export const contract = new Contract(parse(readFileSync(inProject('openapi.yaml'), 'utf8')));

export function resolved(node) {
  if (!node?.$ref) return node;
  const [, , section, name] = node.$ref.split('/');
  return resolved(contract.document.components[section][name]);
}

export const OPERATIONS = Object.entries(contract.document.paths).flatMap(([template, methods]) =>
  Object.entries(methods).map(([method, { operationId, parameters, requestBody }]) => ({
    id: operationId,
    method: method.toUpperCase(),
    template,
    parameters: parameters.map(resolved),
    bodySchema: requestBody?.content['application/json'].schema,
  })),
);

/** What is wrong with an answer, or null. */
export function faultIn({ method, url }, answer) {
  if (answer.failure) return answer.failure;
  if (answer.status === 500) return 'the service failed';
  if (answer.body?.code === 'database-unavailable') return 'the database, which is up, is said to be away';
  // The router decodes a path before it looks for the route.
  const path = url.replace(/[?#].*/s, '').replace(/%([46][1-9a-f]|[57][\da]|3\d)/gi, decodeURIComponent);
  const breach = contract.breach(method, path, answer);
  if (breach || !answer.streamed) return breach;
  const { schema } = contract.response(method, path, answer.status).content['text/event-stream'];
  const messages = [...answer.text.matchAll(/^data: ([^\n]*)\n/gm)];
  return messages.map(([, data]) => contract.mismatch(schema, JSON.parse(data))).find(Boolean) ?? null;
}
