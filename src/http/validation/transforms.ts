import type { TransformFnParams } from 'class-transformer';
import { isString } from 'class-validator';

/** Digits alone, since `Number` would also read `1e3`, `0x10` and a blank. */
export function toNumber({ value }: TransformFnParams): unknown {
  return isString(value) && /^\d+$/.test(value) ? Number(value) : value;
}

/** A parameter that is repeated, or has commas between its values. */
export function toList({ value }: TransformFnParams): unknown {
  return [value].flat().join().split(',');
}

/** Past any field's limit, however the text is composed. A long run of marks takes quadratic time to normalise. */
const LONGEST_NORMALISED = 4096;

/** Text as people type it: trimmed and normalised. */
export function toName({ value }: TransformFnParams): unknown {
  if (!isString(value)) return value;
  const trimmed = value.trim();
  return trimmed.length > LONGEST_NORMALISED ? trimmed : trimmed.normalize('NFC');
}

export function toFlag({ value }: TransformFnParams): unknown {
  return value === 'true' || value === 'false' ? value === 'true' : value;
}
