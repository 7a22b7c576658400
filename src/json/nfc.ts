/** No language needs such a run of marks (UAX #15, stream-safe text), and to sort one takes quadratic time. */
const HEAPED_MARKS = /(?<!\p{Mark})\p{Mark}{31}/u;

/** For text of any length from outside. One with more than 30 combining marks in a row is given back as it is. */
export function inNfc(text: string): string {
  return HEAPED_MARKS.test(text) ? text : text.normalize('NFC');
}
