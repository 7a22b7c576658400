import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fold, type GameEvent } from '../../src/domain/index.js';
import { latestSnapshot } from '../../src/projections/snapshots.js';
import { describeOnEmbedded } from '../support/database.js';
import { Api } from '../support/service.js';
import { RELEASES } from './releases.js';

// A backup holds no snapshots, so these come from the data directory.
describeOnEmbedded.each(RELEASES)('the snapshots that $name stored', (release) => {
  const api = new Api();

  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'finans-test-'));
    execFileSync('tar', ['-x', '-m', '-f', '-', '-C', folder], { input: release.read('data.tar.br') });
    await api.start({ env: { FINANS_DATA_DIR: folder }, drop: async () => rmSync(folder, { recursive: true }) });
  });

  afterAll(async () => {
    await api.service.stop();
    await api.database.drop();
  });

  it('load as the state that their logs fold to today', async () => {
    const rows = await api.prisma.snapshot.findMany();
    expect(rows.filter(({ state }: any) => !('attendance' in state))).not.toEqual([]);
    for (const { gameId, version } of rows) {
      const where = { gameId, version: { lte: version } };
      const stored = await api.prisma.event.findMany({ where, orderBy: { version: 'asc' } });
      const folded = fold(null, JSON.parse(JSON.stringify(stored)) as GameEvent[]);
      expect(await latestSnapshot(api.prisma, gameId, version)).toEqual(folded);
    }
  });
});
