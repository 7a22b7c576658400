import { checkEffects } from '../../domain/edition/checks/effects.js';
import type { Fault } from '../../domain/edition/checks/fault.js';
import { checkEdition } from '../../domain/edition/checks/index.js';
import { checkBoard, checkIds, checkPapers } from '../../domain/edition/checks/references.js';
import type { Edition, EditionDraft } from '../../domain/edition/edition.js';
import { canonicalJson } from '../../json/canonical-json.js';
import { Slip } from '../../json/typed-json.js';
import { portableSha256 } from '../portable-sha256.js';
import { listed } from './fault-limit.js';
import { checkRoom, filledIn } from './fill-in.js';
import { meaningFaults, type EditionCheck } from './meaning-faults.js';
import { NOT_CONTENT } from './schema.js';
import { schemaFaults } from './schema-faults.js';
import { tidied } from './tidy.js';

export type EditionReading = { edition: Edition; hash: string } | { faults: Fault[] };

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Slip);
}

/** The SHA-256 of its RFC 8785 form, so it is the same whatever way the edition was written. */
export function hashOfEdition(edition: Edition): string {
  return portableSha256(canonicalJson(edition));
}

function read(input: unknown, check: EditionCheck): EditionReading {
  if (!isObject(input)) return { faults: [{ path: '', code: 'wrong-type', cause: { is: 'no-object' } }] };
  const content = Object.fromEntries(Object.entries(input).filter(([key]) => !Object.hasOwn(NOT_CONTENT, key)));
  const { document, faults: ofText } = tidied(content);
  const { faults: ofForm, isWhole } = schemaFaults(document);
  const ofMeaning = isWhole ? meaningFaults(document, ofForm, check) : [];
  const faults = listed([...ofText, ...ofForm, ...ofMeaning], isWhole);
  if (faults.length > 0) return { faults };
  const edition = filledIn(document as unknown as EditionDraft);
  const crowded = checkRoom(edition);
  return crowded.length > 0 ? { faults: crowded } : { edition, hash: hashOfEdition(edition) };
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
