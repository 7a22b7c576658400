import type { Fault, FaultCode } from '../../domain/edition/checks/fault.js';
import type { Edition } from '../../domain/edition/edition.js';

export type EditionCheck = (edition: Edition) => Fault[];

const LISTS = ['groups', 'squares', 'deeds', 'shares', 'news', 'tips'] as const;
/** The checks read none of these. */
const ONLY_SHOWN = /\.(name|title|text|colour)(\.|$)/;
/** A number or a word. Any other word would count as a percentage, and make a pump of every deed. */
const SCALE = /\.lasting\.\w+Prices$/;

function isMisshapen({ path, code, cause }: Fault): boolean {
  // The items of a list that is too long have not been checked.
  if (cause.is === 'too-much') return cause.of === 'items';
  if (code === 'bad-value') return SCALE.test(path);
  return (code === 'missing' || code === 'wrong-type') && !ONLY_SHOWN.test(path);
}

/**
 * The faults of meaning in as much of a document as its faults of form leave readable. A misshapen entry becomes
 * a hole in its list, which keeps the others' paths true, and nothing is blamed for referring to it.
 */
export function meaningFaults(document: Record<string, unknown>, faultsOfForm: Fault[], check: EditionCheck): Fault[] {
  const unreadable = new Set(faultsOfForm.filter(isMisshapen).map(({ path }) => /^[^.\]]*\]?/.exec(path)?.[0]));
  const readable = { ...document };
  const incomplete = new Set<string>();
  for (const list of LISTS) {
    const given = document[list];
    const entries: unknown[] = unreadable.has(list) ? [] : [...(given as unknown[])];
    entries.forEach((_entry, index) => {
      if (!unreadable.has(`${list}[${index}]`)) return;
      delete entries[index];
      if (list !== 'squares') incomplete.add(list);
    });
    if (unreadable.has(list)) incomplete.add(list);
    readable[list] = entries;
  }
  for (const field of ['startSquare', 'profitSquare', 'jailSquare']) if (unreadable.has(field)) readable[field] = NaN;
  if (unreadable.has('note')) readable.note = {};
  if (unreadable.has('bonds')) readable.bonds = {};
  if (unreadable.has('carPrice')) readable.carPrice = NaN;
  if (unreadable.has('houseRules')) readable.houseRules = {};

  const inDoubt: Partial<Record<FaultCode, boolean>> = {
    'unknown-square': incomplete.has('squares'),
    'unknown-group': incomplete.has('groups'),
    'unknown-share': incomplete.has('shares'),
  };
  return check(readable as unknown as Edition).filter(({ code }) => !inDoubt[code]);
}
