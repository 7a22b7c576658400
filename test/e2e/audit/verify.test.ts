import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Finans, runFinans } from '../../support/processes.js';
import { anExport, checksThat, firstEvent, fixturePath, PUBLIC_KEY, underUnknownRules } from '../../support/exports.js';
import { surveyed, verified } from '../../support/verified.js';

const GAME = fixturePath('finished-last-player');
const OTHER_KEY = '3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c';
const PEM = `-----BEGIN PUBLIC KEY-----\r\n${Buffer.from(`302a300506032b6570032100${PUBLIC_KEY}`, 'hex').toString('base64')}\r\n-----END PUBLIC KEY-----\r\n`;

const folder = mkdtempSync(join(tmpdir(), 'finans-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(content: string | Buffer) {
  const path = join(mkdtempSync(join(folder, 'file-')), 'saved');
  writeFileSync(path, content);
  return path;
}

describe('finans verify', () => {
  it('prints a report and exits with 0, whatever the database settings', async () => {
    const args = ['verify', GAME, '--key', OTHER_KEY, '--key', PUBLIC_KEY];
    const { status, stdout, stderr } = await runFinans(args, { DATABASE_URL: 'none' });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout.split('\n')).toEqual([
      ...['well-formed', 'hash-chain', 'complete-log', 'edition', 'books'].map((name) => `passed        ${name}`),
      expect.stringMatching(/^unverifiable {2}projections {3}An export holds no projections/),
      ...['seed', 'refereeing', 'receipt'].map((name) => `passed        ${name}`),
      '',
      'Verdict: proved. Every check that applies has passed.',
      '',
    ]);
  });

  it('reads standard input, prints JSON, and exits with 1 on a forgery', async () => {
    const file = anExport('finished-last-player');
    const { version, data } = firstEvent(file, 'player-joined');
    data.name = 'Mallory';
    const finans = new Finans(['verify', '-', '--json']);
    finans.child.stdin!.end(JSON.stringify(file));
    const { status, stdout } = await finans.ended;
    expect([status, checksThat('failed', JSON.parse(stdout))]).toEqual([
      1,
      { 'hash-chain': version, refereeing: version },
    ]);
  });

  it('fails a signed forgery that hides behind unknown rules', async () => {
    const { status, stdout } = await runFinans([
      'verify',
      saved(JSON.stringify(underUnknownRules())),
      '--key',
      PUBLIC_KEY,
    ]);
    expect(status).toBe(1);
    expect(stdout.split('\n').filter((line) => /^(failed|Verdict|OK)/.test(line))).toEqual([
      expect.stringMatching(/^failed +refereeing +version 1: .*version 999 of the rules.*Upgrade Finans/),
      'Verdict: failed. Do not trust this log.',
    ]);
  });

  it('exits with 2 when it is called wrongly, so that 1 always means a failed check', async () => {
    expect(await runFinans(['verify'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('missing required'),
    });
  });

  it('says that nobody vouches for the key unless one is given, and fails on another', async () => {
    expect(await verified(GAME)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/unverifiable +receipt .*unknown key[^]*Verdict: incomplete/),
    });
    expect(await verified(GAME, { key: [OTHER_KEY], lang: 'da' })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/failed +receipt +version 24: Kvitteringen[^]*ikke bestået/),
    });
  });

  it.each([
    ['hex', `${PUBLIC_KEY.toUpperCase()}\n`],
    ['hex in UTF-16', Buffer.from(`\ufeff${PUBLIC_KEY}\r\n`, 'utf16le')],
    ['PEM', `\ufeff${PEM}`],
    ['the answer of /v1/keys', JSON.stringify({ items: [{ publicKey: OTHER_KEY }, { publicKey: PUBLIC_KEY }] })],
  ])('takes the key from a file with %s', async (_name, content) => {
    expect((await verified(GAME, { key: [saved(content)] })).stdout).toMatch(/passed +receipt/);
  });

  it.each([
    ['decomposed letters', (text) => text.normalize('NFD'), /failed +hash-chain +version 2: .*Unicode NFC/],
    ['rewritten times', (text) => text.replaceAll('.000Z', '+00:00'), /failed +well-formed +version 1: The time/],
  ])('fails a file with %s, and names the cause', async (_name, rewrite, line) => {
    const file = saved(rewrite(readFileSync(GAME, 'utf8')));
    expect(await verified(file)).toMatchObject({ status: 1, stdout: expect.stringMatching(line) });
  });

  it.each([
    ['an empty file', () => verified(saved('')), /empty or cut off/],
    ['a missing file', () => verified(join(folder, 'absent')), /^finans: Cannot read .*absent/],
    ['half a file', () => verified(saved(readFileSync(GAME).subarray(0, 5000))), /empty or cut off/],
    ['UTF-32', () => verified(saved(Buffer.from('{\0\0\0}\0\0\0'))), /JSON/],
    ['an edition', () => verified('docs/examples/village.json'), /village.json: the file must be an export/],
    ['a later format', () => verified(saved('{"format":2,"events":[]}')), /format must be the number 1/],
    ['a short key', () => verified(GAME, { key: [PUBLIC_KEY.slice(1)] }), /--key must be/],
    ['the export as its own key', () => verified(GAME, { key: [GAME] }), /--key must be/],
  ])('gives 2 and one line for %s', async (_name, run, line) => {
    const { status, stdout, stderr } = await run();
    expect([status, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringMatching(line)]]);
  });
});

describe('finans verify of several files', () => {
  const ROUNDS = fixturePath('finished-rounds');
  const key = [PUBLIC_KEY];
  const outcomes = ({ games }) => games.map(({ outcome, check }) => [outcome, check].filter(Boolean).join(' '));

  it('verifies a folder on several threads, and passes over its key and what is no JSON file', async () => {
    const games = mkdtempSync(join(folder, 'games-'));
    for (const name of ['a.json', 'b.JSON', '._a.json', 'notes.txt']) copyFileSync(GAME, join(games, name));
    copyFileSync(fixturePath('unfinished'), join(games, 'c.json'));
    writeFileSync(join(games, 'keys.json'), JSON.stringify({ items: [{ publicKey: PUBLIC_KEY }] }));
    const { status, stdout, stderr } = await runFinans([
      'verify',
      games,
      '--key',
      join(games, 'keys.json'),
      '--threads=2',
    ]);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^Verified 1 of 3 games\n/)]);
    expect(stdout.split('\n').slice(-5)).toEqual([
      expect.stringMatching(/^incomplete +.*c\.json +seed, version \d+: /),
      '',
      `3 game(s), ${24 + 24 + anExport('unfinished').events.length} events: 2 proved, 1 incomplete.`,
      'Verdict: incomplete. What is named above is not proved.',
      '',
    ]);
  });

  it('goes on past a bad file, and exits with 1 for a failed one, or else 2 for an unreadable one', async () => {
    const [forged, empty] = [saved(JSON.stringify(underUnknownRules())), saved('')];
    const report = await surveyed([forged, empty, join(folder, 'absent'), GAME], { key });
    expect([report.status, report.verdict]).toEqual([1, 'failed']);
    expect(outcomes(report)).toEqual(['failed refereeing', 'unreadable', 'unreadable', 'proved']);
    expect(await surveyed([empty, GAME], { key })).toMatchObject({ status: 2, verdict: 'incomplete' });
    expect(await surveyed([ROUNDS, GAME], { key })).toMatchObject({ status: 0, verdict: 'proved' });
  });

  it('tests only the dice that a seed proves, and each of them once', async () => {
    const others = [saved(readFileSync(ROUNDS)), fixturePath('finished-banker'), fixturePath('unfinished')];
    const { dice } = await surveyed([ROUNDS, ...others, saved(JSON.stringify(underUnknownRules()))]);
    const throws = anExport().events.flatMap(({ type, data }) => (type === 'dice-thrown' ? [data] : []));
    const sixes = (of) => of.flatMap(({ dice }) => dice).filter((die) => die === 6).length;
    expect(dice[0].dice).toBe(throws.flatMap(({ dice }) => dice).length);
    expect([dice[0].faces[5], dice[2].faces[5]]).toEqual([
      sixes(throws),
      sixes(throws.filter(({ seat }) => seat === 2)),
    ]);
  });

  it.each([
    ['an empty folder', () => verified(mkdtempSync(join(folder, 'empty-'))), /has no \.json file/],
    ['--save with a file', () => verified(GAME, { save: folder }), /--save need the URL of a server/],
    ['--since with a file', () => verified(GAME, { since: GAME }), /--since needs the URL/],
  ])('gives 2 and one line for %s', async (_name, run, line) => {
    expect(await run()).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(line) });
  });
});
