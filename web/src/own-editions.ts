import type { Schemas } from 'finans/client';
import { readStored, writeStored } from './storage.js';

export type NamedEdition = Pick<Schemas['EditionSummary'], 'id' | 'hash' | 'name'> & {
  addedAt?: string | null;
  /** What its owner said of the upload. Only this browser has it. */
  remark?: string;
};

const STORED = 'editions';
const KEPT = 100;

/** The editions that this browser has uploaded, the newest first. The server's list may not have them. */
export function ownEditions(): NamedEdition[] {
  return readStored<NamedEdition[]>(STORED) ?? [];
}

/** The same content again is the same edition, and keeps its place. */
export function keepEdition({ id, hash, name }: NamedEdition, remark = ''): void {
  const own = ownEditions();
  const all = own.some((edition) => edition.hash === hash)
    ? own.map((edition) => (edition.hash === hash && remark ? { ...edition, remark } : edition))
    : [{ id, hash, name, remark, addedAt: new Date().toISOString() }, ...own];
  writeStored(STORED, all.slice(0, KEPT));
}

/** Which of this browser's uploads of one name it is, from 1. It is 0 for the only one, and for somebody else's. */
export function uploadNumber({ hash, name }: NamedEdition): number {
  const namesakes = ownEditions().filter((edition) => edition.name.en === name.en || edition.name.da === name.da);
  return namesakes.length > 1 ? namesakes.toReversed().findIndex((edition) => edition.hash === hash) + 1 : 0;
}
