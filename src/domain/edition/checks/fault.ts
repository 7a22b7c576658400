export const FAULT_CODES = [
  'missing',
  'unknown-field',
  'wrong-type',
  'bad-value',
  'bad-text',
  'past-limit',
  'unknown-square',
  'unknown-group',
  'unknown-share',
  'duplicate-id',
  'misnumbered',
  'misplaced',
  'money-pump',
] as const;
export type FaultCode = (typeof FAULT_CODES)[number];

/** What is wrong with an edition, and where: a path such as `deeds[3].unbuilt.loan`, or '' for the whole. */
export interface Fault {
  path: string;
  code: FaultCode;
  detail: string;
}

export function faultIf(wrong: boolean, path: string, code: FaultCode, detail: string): Fault[] {
  return wrong ? [{ path, code, detail }] : [];
}
