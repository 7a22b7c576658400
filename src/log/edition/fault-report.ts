import { FAULT_CODES, type Fault, type FaultCode } from '../../domain/edition/checks/fault.js';
import type { Language } from '../../domain/index.js';
import { among, named, nullable, text } from '../../json/schema.js';
import { explainFault } from '../../wording/edition/faults.js';
import { DraftNames } from '../../wording/edition/names.js';

/** A fault as a person reads it. */
export interface ReportedFault {
  path: string;
  subject: string | null;
  code: FaultCode;
  detail: string;
}

export const editionFault = named<ReportedFault>('EditionFault', 'What is wrong with an edition, and where.', {
  path: text('Such as `deeds[3].unbuilt.loan`. Empty for the whole edition.'),
  subject: nullable(text('The group, square, deed, share or card that the path leads into, in the caller’s language.')),
  code: among('The kind of fault.', FAULT_CODES),
  detail: text('The cause, in the caller’s language.'),
});

export function reportFaults(faults: Fault[], draft: unknown, language: Language): ReportedFault[] {
  const names = new DraftNames(draft, language);
  return faults.map(({ path, code, cause }) => ({
    path,
    subject: names.subjectAt(path),
    code,
    detail: explainFault(cause, names),
  }));
}

export function faultLine({ path, subject, detail }: ReportedFault): string {
  const place = subject === null ? path : `${path}, ${subject}`;
  return place === '' ? detail : `${place}: ${detail}`;
}
