/** The turn clocks that the form of a new game offers, in seconds. The empty one is no clock. */
export const PACES: [seconds: string, en: string, da: string][] = [
  ['30', 'Half a minute', 'Et halvt minut'],
  ['60', 'A minute', 'Et minut'],
  ['120', 'Two minutes', 'To minutter'],
  ['300', 'Five minutes', 'Fem minutter'],
  ['900', 'A quarter of an hour', 'Et kvarter'],
  ['3600', 'An hour', 'En time'],
  ['86400', 'A day', 'Et døgn'],
  ['259200', 'Three days', 'Tre døgn'],
  ['', 'No limit', 'Ingen grænse'],
];

export const USUAL_PACE = '300';

/** A slower game has no time banks. */
const SLOWEST_WITH_BANKS = 900;

/** Whether one player could use up the minutes of a game at this pace. */
export function canBeStalled(seconds: string): boolean {
  return seconds === '' || Number(seconds) > SLOWEST_WITH_BANKS;
}
