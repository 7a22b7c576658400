/** Each of HTTP's three forms of a date begins with the day of the week. */
const HTTP_DATE = /^(Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? .*\d\d:\d\d:\d\d/;

/** NaN for anything else. One of the forms names no zone, and means GMT. */
function timeIn(text: string): number {
  return HTTP_DATE.test(text) ? Date.parse(text.endsWith('GMT') ? text : `${text} GMT`) : NaN;
}

/**
 * The seconds that a `Retry-After` asks for, or null if it is neither seconds nor a date.
 * A date is counted from the answer's own `Date`, if there is one, since the two clocks may differ.
 */
export function parseRetryAfter(retryAfter?: string | null, date?: string | null): number | null {
  const text = retryAfter ?? '';
  if (/^\d+$/.test(text)) return Number(text);
  const seconds = Math.ceil((timeIn(text) - (timeIn(date ?? '') || Date.now())) / 1000);
  return Number.isNaN(seconds) ? null : Math.max(seconds, 0);
}
