import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PROBLEM_JSON } from '../../../src/openapi/routes.js';
import { ERROR_CODES } from '../../../src/openapi/problem.schema.js';
import { CONTRACT_FILE } from '../../../src/openapi/serve.js';
import { committedContract, type Answer } from '../../support/contract.js';
import { aStartedGame } from '../../support/hosted-game.js';
import { aService } from '../../support/service.js';

const api = aService();
const contract = committedContract();

/** The script fails if an answer of its tour is outside the contract. */
async function writtenAnew(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'finans-test-'));
  try {
    await promisify(execFile)('npm', ['run', 'openapi', join(folder, 'openapi.yaml')]);
    return readFileSync(join(folder, 'openapi.yaml'), 'utf8');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Every body of a request or an answer, with a name for it. */
function bodies(): [string, any][] {
  const { paths, components } = contract.document;
  const operations = Object.values<any>(paths).flatMap((item) => Object.values<any>(item));
  const holders = [
    ...operations.flatMap(({ operationId, requestBody, responses }) =>
      [requestBody, ...Object.values(responses)].map((holder) => [operationId, holder]),
    ),
    ...Object.entries(components.responses),
  ];
  return holders.flatMap(([name, holder]) =>
    Object.entries(holder?.content ?? {}).map(([type, media]): [string, any] => [`${name} ${type}`, media]),
  );
}

function variantsOf(union: string): [string, any][] {
  const { schemas } = contract.document.components;
  return schemas[union].oneOf.map(({ $ref }) => [$ref, schemas[$ref.split('/').at(-1)]]);
}

describe('openapi.yaml', () => {
  it('is up to date: if not, run `npm run openapi`', async () => {
    const committed = readFileSync(CONTRACT_FILE, 'utf8').split(/\r?\n/);
    const lines = (await writtenAnew()).split('\n');
    // Only the first difference, since a diff of the whole file takes long to make and to read.
    const first = Math.max(0, lines.findIndex((line, place) => line !== committed[place]) - 3);
    expect(committed.slice(first, first + 10)).toEqual(lines.slice(first, first + 10));
    expect(committed).toHaveLength(lines.length);
  });

  it('has an example of every request, answer, command, event, question and part of an edition', () => {
    const all = [
      ...bodies(),
      ...['LoggedCommand', 'Event', 'Awaiting', 'Effect', 'EffectAmount', 'EffectCondition', 'Things'].flatMap(
        variantsOf,
      ),
    ];
    expect(all.filter(([, { examples }]) => !examples).map(([name]) => name)).toEqual([]);
  });

  it('has an example of every error', () => {
    const problems = bodies().filter(([name]) => name.endsWith(PROBLEM_JSON));
    const shown = problems.flatMap(([, { examples }]) => Object.keys(examples ?? {}));
    expect(ERROR_CODES.filter((code) => !shown.includes(code))).toEqual([]);
  });

  it('has only examples that match their schemas', () => {
    const inBodies = bodies().flatMap(([name, { schema, examples = {} }]) =>
      Object.values<any>(examples).map(({ value }) => [name, contract.mismatch(schema, value)]),
    );
    const inSchemas = Object.entries<any>(contract.document.components.schemas).flatMap(([name, { examples = [] }]) =>
      examples.map((value) => [name, contract.mismatch({ $ref: `#/components/schemas/${name}` }, value)]),
    );
    expect([...inBodies, ...inSchemas].filter(([, mismatch]) => mismatch)).toEqual([]);
  });

  it('is served as YAML, as JSON and in Swagger UI', async () => {
    const text = async (path: string) => (await fetch(api.url + path)).text();
    expect((await text('/openapi.yaml')) === readFileSync(CONTRACT_FILE, 'utf8')).toBe(true);
    expect(JSON.parse(await text('/openapi.json')).info).toEqual(contract.document.info);
    expect(await text('/docs')).toContain('src="./docs/swagger-ui-bundle.js"');
    expect(await text('/docs/swagger-ui-init.js')).toContain('"operationId": "sendCommand"');
    expect(await text('/docs/swagger-ui.css')).toContain('.swagger-ui');
  });
});

describe('the check of answers', () => {
  const answers = new Map<number, Answer & { path: string }>();
  beforeAll(async () => {
    const game = await aStartedGame(api);
    const path = `${game.path}/commands`;
    const command = { type: 'buy-car' };
    const sent = [await api.post(path, command), await game.try(2, command), await game.try(1, command)];
    for (const { status, headers, body } of sent) answers.set(status, { path, status, headers, body });
  });

  const breach = (status: number, change: (answer: any) => unknown) => {
    const answer = structuredClone(answers.get(status)!);
    change(answer);
    return contract.breach('post', answer.path, answer);
  };

  it.each<[string, number, (answer: any) => unknown, string]>([
    ['an unknown field', 200, ({ body }) => (body.game.players[0].mood = 'glad'), '"mood"'],
    ['an unknown field in an event', 200, ({ body }) => (body.events[1].data.luck = 1), '"luck"'],
    ['an unknown type of event', 200, ({ body }) => (body.events[1].type = 'cheated'), '"cheated"'],
    ['a missing field', 200, ({ body }) => delete body.game.round, '"round"'],
    ['a fraction', 200, ({ body }) => (body.game.players[0].cash = 0.5), 'must be integer'],
    ['an unknown status', 200, (answer) => (answer.status = 202), 'no such status'],
    ['an unknown route', 200, (answer) => (answer.path += '/more'), 'no such status'],
    ['a header out of place', 200, ({ headers }) => (headers['retry-after'] = '1'), 'Retry-After'],
    ['a missing header', 401, ({ headers }) => delete headers['www-authenticate'], 'WWW-Authenticate'],
    ['the code of another status', 409, ({ body }) => (body.code = 'forbidden'), '/code'],
    ['an error as plain JSON', 409, ({ headers }) => (headers['content-type'] = 'application/json'), 'media type'],
  ])('fails %s', (_what, status, change, cause) => {
    expect(breach(status, change)).toContain(cause);
  });
});
