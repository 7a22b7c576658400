import { say } from '../language.js';

/** A chance that is still open is never rounded to a certainty. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  const figure = whole === 0 && chance > 0 ? '<1' : whole === 100 && chance < 1 ? '>99' : String(whole);
  return say(`${figure}%`, `${figure}\u00a0%`);
}

/** A change of a chance, in percentage points. */
export function points(change: number): string {
  const whole = Math.round(change * 100);
  return whole === 0 ? '0' : `${whole > 0 ? '+' : '−'}${Math.abs(whole)}`;
}
