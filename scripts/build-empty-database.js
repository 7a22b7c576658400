// Runs initdb once, for the embedded database's first start to unpack.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { create } from 'tar';
import { EMPTY_DATA_FOLDER } from '../dist/database/data-folder.js';

const folder = await mkdtemp(join(tmpdir(), 'finans-initdb-'));
try {
  await (await PGlite.create(folder)).close();
  await create({ file: EMPTY_DATA_FOLDER, cwd: folder, gzip: true, portable: true }, ['.']);
} finally {
  await rm(folder, { recursive: true });
}
