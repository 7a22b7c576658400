import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { review } from '../../../src/cli/review/review.js';
import { totalsOf } from '../../../src/cli/review/totals.js';
import { anExport, fixturePath, rehashed, resigned } from '../../support/exports.js';
import { runFinans } from '../../support/processes.js';

const root = mkdtempSync(join(tmpdir(), 'finans-test-'));
afterAll(() => rmSync(root, { recursive: true }));

async function reviewed(sources: string[], options: object = {}) {
  const [out, error] = [jest.spyOn(console, 'log'), jest.spyOn(console, 'error')].map((spy) =>
    spy.mockImplementation(),
  );
  try {
    const status = await review(sources, { lang: 'en', threads: 1, ...options });
    return { status, stdout: out.mock.calls.join('\n'), stderr: error.mock.calls.join('\n') };
  } finally {
    for (const spy of [out, error]) spy.mockRestore();
  }
}

/** A recorded game, with other names for the first and the last to join. */
function aShortGameOf(names: string[]) {
  const file = anExport('finished-last-player');
  const joined = file.events.filter(({ type }) => type === 'player-joined');
  let text = JSON.stringify(file.events);
  names.forEach((name, place) => (text = text.replaceAll(JSON.stringify(joined.at(-place).data.name), `"${name}"`)));
  return JSON.stringify(resigned(rehashed({ ...file, events: JSON.parse(text) })));
}

it('sums by name whatever the seat, and keeps apart two members who have one name', () => {
  const item = (seat: number, name: string, luck: number) => ({
    ...{ seat, name, luck },
    ...{ start: 0.5, play: -0.25, others: 0.25, rest: 0, result: 0.5 + luck },
  });
  const [first, second] = ['Member 00000001', 'Member 00000002'];
  const { players, gifts } = totalsOf(
    [
      { items: [item(1, 'Åse', 0.5), item(2, first, -0.5)], gifts: [{ from: 1, to: 2, change: 0.25 }] },
      { items: [item(1, first, -0.5), item(4, 'ÅSE', 0.5)], gifts: [{ from: 4, to: 1, change: 0.5 }] },
      { items: [item(1, second, 0.5), item(2, first, -0.5)], gifts: [{ from: 1, to: 2, change: 0.5 }] },
    ],
    new Map([first, second].map((pseudonym) => [pseudonym, 'Bo'])),
  );
  expect(players).toMatchObject([
    { player: 'Åse', name: 'Åse', games: 2, start: 1, luck: 1, play: -0.5, others: 0.5, result: 2 },
    { player: second, name: 'Bo', games: 1, result: 1 },
    { player: first, name: 'Bo', games: 3, result: 0 },
  ]);
  expect(gifts).toEqual([
    { from: 'Åse', to: first, games: 2, change: 0.75 },
    { from: second, to: first, games: 1, change: 0.5 },
  ]);
});

it('names what it skips in a folder, and gives the same report on threads', async () => {
  const folder = join(root, 'mixed');
  mkdirSync(folder);
  for (const name of ['finished-minutes', 'finished-last-player', 'unfinished', 'cancelled-host']) {
    copyFileSync(fixturePath(name), join(folder, `${name}.json`));
  }
  writeFileSync(join(folder, 'same.json'), `\ufeff${JSON.stringify(anExport('finished-minutes'), null, 2)}`);
  writeFileSync(join(folder, 'altered.json'), JSON.stringify(anExport()).replace('"amount":3', '"amount":4'));
  writeFileSync(join(folder, 'empty.json'), '');

  const { status, stdout } = await reviewed([folder], { json: true });
  const { players, games, skipped, moments } = JSON.parse(stdout);
  expect([status, games.length, moments]).toEqual([2, 2, undefined]);
  expect(skipped.map(({ file, reason }) => `${basename(file)} ${reason}`)).toEqual([
    'altered.json failed',
    'cancelled-host.json cancelled',
    'empty.json unreadable',
    'same.json duplicate',
    'unfinished.json unfinished',
  ]);
  expect(players.reduce((wins, { result }) => wins + result, 0)).toBeCloseTo(2);
  for (const { start, luck, play, others, rest, result } of players) {
    expect(start + luck + play + others + rest).toBeCloseTo(result);
  }
  const onThreads = await runFinans(['review', folder, '--json', '--threads', '2']);
  expect([onThreads.status, JSON.parse(onThreads.stdout)]).toEqual([2, JSON.parse(stdout)]);
});

it('prints the moments of one file, in Danish', async () => {
  const { status, stdout } = await reviewed([fixturePath('finished-last-player')], { lang: 'da' });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Spiller +Spil +Start +Held/m);
  expect(stdout).toMatch(/ 1,00$/m);
  // A resignation gives a chance away, whatever the evaluator makes of it.
  expect(stdout).toMatch(/^Runde \d+, version \d+: /m);
});

it('calls the members of a saved season by their names', async () => {
  const folder = join(root, 'season');
  mkdirSync(join(folder, 'games'), { recursive: true });
  const file = aShortGameOf(['Member 0000000a', 'Member 0000000b']);
  const path = join(folder, 'games', `${JSON.parse(file).receipt.game}.json`);
  writeFileSync(path, file);
  const members = [{ id: '0000000a-0000-4000-8000-000000000000', name: 'Åse\u001b[2J' }];
  for (const [name, content] of Object.entries({ keys: {}, scope: {}, league: { members } })) {
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(content));
  }
  for (const source of [folder, path]) {
    const { status, stdout } = await reviewed([source]);
    expect([status, stdout.includes('Member 0000000a')]).toEqual([0, false]);
    expect(stdout).toMatch(/^Åse\?\[2J +1 /m);
    expect(stdout).toMatch(/^Member 0000000b +1 /m);
  }
});

it.each([
  [fixturePath('unfinished'), 'The game has not ended.'],
  ['no-such-file.json', 'Cannot read no-such-file.json'],
  ['docs/guides', 'has no .json file'],
  ['https://example.invalid', 'Save the games first'],
])('has nothing to review in %s', async (source, cause) => {
  const { status, stdout, stderr } = await reviewed([source]);
  expect([status, stdout + stderr]).toEqual([2, expect.stringContaining(cause)]);
});
