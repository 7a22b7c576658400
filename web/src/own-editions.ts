import type { Schemas } from 'finans/client';
import { readStored, writeStored } from './storage.js';

export type NamedEdition = Pick<Schemas['EditionSummary'], 'id' | 'hash' | 'name'> & { addedAt?: string | null };

const STORED = 'editions';
const KEPT = 100;

/** The editions that this browser has uploaded, the newest first. The server's list may not have them. */
export function ownEditions(): NamedEdition[] {
  return readStored<NamedEdition[]>(STORED) ?? [];
}

export function keepEdition({ id, hash, name }: NamedEdition): void {
  const others = ownEditions().filter((edition) => edition.hash !== hash);
  writeStored(STORED, [{ id, hash, name, addedAt: new Date().toISOString() }, ...others].slice(0, KEPT));
}
