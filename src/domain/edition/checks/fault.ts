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
  'repeated-key',
] as const;
export type FaultCode = (typeof FAULT_CODES)[number];

export type Bought = 'plot' | 'built-plot' | 'share' | 'car';

export type Measure = 'value' | 'characters' | 'items';

/** Finer than the code, and with the figures that its sentence needs. */
export type Cause =
  | { is: 'no-object' | 'bad-character' | 'needed' | 'no-language' | 'stranger' | 'no-colour' | 'no-id' }
  | { is: 'no-group' | 'no-share' | 'no-jail' | 'start-as-profit' | 'no-built-column' }
  | { is: 'shared-sum' | 'doubles-of-one' | 'building-handed' | 'lasting-tip' | 'nothing-closed' | 'no-buy-backs' }
  | { is: 'misplaced-permit' | 'misplaced-waiver' | 'misplaced-keep' }
  | { is: 'deep-json' | 'deep-effects' | 'many-effects' | 'many-groups'; most: number }
  | { is: 'unlisted'; listed: number }
  | { is: 'repeated-key' }
  | { is: 'thousands-point'; written: string }
  | { is: 'not-of-type'; type: string }
  | { is: 'not-among'; values: readonly unknown[] }
  | { is: 'too-little'; least: number; of: Measure }
  | { is: 'too-much'; most: number; of: Measure }
  | { is: 'no-square'; square: number; count: number }
  | { is: 'no-bond'; bond: number; count: number }
  | { is: 'repeated'; first: string }
  | { is: 'misnumbered'; number: number }
  | { is: 'below-loan'; loan: number }
  | { is: 'buys-back-too-dear'; paper: string; paid: number; bought: Bought; cost: number }
  | { is: 'pays-too-much'; most: number; bought: Bought; cost: number; news?: number };

export type CauseOf<Is extends Cause['is']> = Cause & { is: Is };

/** What is wrong with an edition, and where: a path such as `deeds[3].unbuilt.loan`, or '' for the whole. */
export interface Fault {
  path: string;
  code: FaultCode;
  cause: Cause;
}

export function faultIf(wrong: boolean, path: string, code: FaultCode, cause: Cause): Fault[] {
  return wrong ? [{ path, code, cause }] : [];
}
