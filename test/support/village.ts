import { readFileSync } from 'node:fs';

export const VILLAGE_FILE = 'docs/examples/village.json';

/** The small edition of the manual, fresh for each test to edit. */
export const village = (): any => JSON.parse(readFileSync(VILLAGE_FILE, 'utf8'));

/** The edition of the manual that uses every part, as it is written: a draft. */
export const islandDraft = (): any => JSON.parse(readFileSync('docs/examples/island.json', 'utf8'));
