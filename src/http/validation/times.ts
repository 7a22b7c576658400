import { isRFC3339 } from 'class-validator';

/** Which end of its day a date alone stands for. */
export type DayEdge = 'start' | 'end';

const TIME_AT: Record<DayEdge, string> = { start: 'T00:00:00.000Z', end: 'T23:59:59.999Z' };
const DATE = /^\d{4}-\d\d-\d\d$/;
const UTC_TIME = /^(?!0000)\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

function isRealDay(day: string): boolean {
  return new Date(day).toJSON()?.startsWith(day) ?? false;
}

/** A date, or RFC 3339 with or without seconds, as UTC with milliseconds. Null if it is neither. */
export function utcTime(written: string, edge: DayEdge): string | null {
  const whole = DATE.test(written)
    ? written + TIME_AT[edge]
    : written
        // An unescaped + in a query string arrives as a space.
        .replace(/ (?=\d\d:\d\d$)/, '+')
        .replace(/^(.{11}\d\d:\d\d)(?=[Z+-])/i, '$1:00');
  if (!isRFC3339(whole) || !isRealDay(whole.slice(0, 10))) return null;
  const time = new Date(whole).toJSON();
  return UTC_TIME.test(time) ? time : null;
}
