import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RUNNABLE, ROOT } from './releases.js';

describe.each(RUNNABLE)('games that $name plays', (release) => {
  const folder = mkdtempSync(join(tmpdir(), 'finans-test-'));
  const replay = (games: number) =>
    spawnSync('npm', ['run', '-s', 'replay', '--', folder, String(games)], { cwd: ROOT, encoding: 'utf8' });

  beforeAll(() => void execFileSync('tar', ['-x', '-f', '-', '-C', folder], { input: release.read('program.tar.br') }));
  afterAll(() => rmSync(folder, { recursive: true }));

  it('get the same events from this build', () => {
    expect(replay(40)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('40 games: this build gave the same events'),
    });
  });

  it('are seen to differ if the release is altered', () => {
    const file = join(folder, 'dist', 'domain', 'rules', 'lobby.js');
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll("'G3'", "'G4'"));
    expect(replay(1)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('differs from the release in game 1'),
    });
  });
});
