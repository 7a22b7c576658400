import { hash as digest } from 'node:crypto';
import { checkEffects } from '../../domain/edition/checks/effects.js';
import type { Fault } from '../../domain/edition/checks/fault.js';
import { checkEdition } from '../../domain/edition/checks/index.js';
import { checkBoard, checkIds, checkPapers } from '../../domain/edition/checks/references.js';
import type { Edition, EditionDraft } from '../../domain/edition/edition.js';
import { canonicalJson } from '../../json/canonical-json.js';
import { checkRoom, filledIn } from './fill-in.js';
import { meaningFaults, type EditionCheck } from './meaning-faults.js';
import { pathTo } from './path.js';
import { NOT_CONTENT } from './schema.js';
import { schemaFaults } from './schema-faults.js';

export type EditionReading = { edition: Edition; hash: string } | { faults: Fault[] };

const MAX_FAULTS = 1_000;
/** Well past the deepest valid edition, so that the limit on effects gives the clearer fault. */
const MAX_JSON_DEPTH = 28;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A copy of bounded depth, with every string in NFC. */
function tidied(value: unknown, path: string, depth: number, faults: Fault[]): unknown {
  if (typeof value === 'string') {
    if (value.isWellFormed() && !value.includes('\0')) return value.normalize('NFC');
    faults.push({ path, code: 'bad-text', cause: { is: 'bad-character' } });
  }
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_JSON_DEPTH) {
    faults.push({ path, code: 'past-limit', cause: { is: 'deep-json', most: MAX_JSON_DEPTH } });
    return null;
  }
  const inner = (member: unknown, key: string | number): unknown =>
    tidied(member, pathTo(path, key), depth + 1, faults);
  if (Array.isArray(value)) return value.map(inner);
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return Object.fromEntries(members.map(([key, member]) => [key, inner(member, key)]));
}

/** The first fault found at a place explains any others there. */
function listed(faults: Fault[]): Fault[] {
  const byPath = new Map<string, Fault>();
  for (const fault of faults) if (!byPath.has(fault.path)) byPath.set(fault.path, fault);
  const all = [...byPath.values()];
  if (all.length <= MAX_FAULTS) return all;
  const cause = { is: 'unlisted', listed: MAX_FAULTS, all: all.length } as const;
  return [...all.slice(0, MAX_FAULTS), { path: '', code: 'past-limit', cause }];
}

/** The hash is the SHA-256 of the edition's RFC 8785 form, whatever way it was written. */
function read(input: unknown, check: EditionCheck): EditionReading {
  if (!isObject(input)) return { faults: [{ path: '', code: 'wrong-type', cause: { is: 'no-object' } }] };
  const content = Object.fromEntries(Object.entries(input).filter(([key]) => !Object.hasOwn(NOT_CONTENT, key)));
  const ofText: Fault[] = [];
  const document = tidied(content, '', 1, ofText) as Record<string, unknown>;
  const ofForm = schemaFaults(document);
  const faults = listed([...ofText, ...ofForm, ...meaningFaults(document, ofForm, check)]);
  if (faults.length > 0) return { faults };
  const edition = filledIn(document as unknown as EditionDraft);
  const crowded = checkRoom(edition);
  return crowded.length > 0 ? { faults: crowded } : { edition, hash: digest('sha256', canonicalJson(edition), 'hex') };
}

/** Checks parsed JSON as a new edition, by all of today's checks. */
export function readEdition(input: unknown): EditionReading {
  return read(input, checkEdition);
}

/**
 * Checks the edition of a log, only for what the engine cannot play without. Whether it is a good one was judged when
 * it was uploaded, so a check that is added to `checkEdition` fails no game that has been played.
 */
export function readLoggedEdition(input: unknown): EditionReading {
  return read(input, (edition) => [checkBoard, checkIds, checkPapers, checkEffects].flatMap((check) => check(edition)));
}
