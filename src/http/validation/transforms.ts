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

/** Text as people type it: trimmed and normalised. */
export function toName({ value }: TransformFnParams): unknown {
  return isString(value) ? value.trim().normalize('NFC') : value;
}

export function toFlag({ value }: TransformFnParams): unknown {
  return value === 'true' || value === 'false' ? value === 'true' : value;
}
