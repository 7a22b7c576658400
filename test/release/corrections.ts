// The only ways in which a build may differ from a release on purpose.
import type { Exchange } from './releases.js';

/** `/events?seat=` left out events that name the seat. It must still give those that it gave, in order. */
export function withoutCorrections({ request, answer: old }: Exchange, now: Exchange['answer']) {
  if (!/\/events\?.*\bseat=/.test(request.path) || now.status !== 200) return now;
  const given = new Set(old.body.items.map((event: any) => event.version));
  return { ...now, body: { ...now.body, items: now.body.items.filter((event: any) => given.has(event.version)) } };
}

/** A new player may not take a name that is invisible, looks like another or turns the text around. */
const WITHDRAWN_NAMES = ['\u200b', 'Bo\u200b', '\u202eCai'];

export function isWithdrawn({ path, body }: Exchange['request']) {
  return path.endsWith('/players') && WITHDRAWN_NAMES.includes(JSON.parse(body!).name);
}

/** The contract called the stream a string, and describes a message's `data` instead. The bytes are the same. */
export function isRetyped(difference: string) {
  return difference === 'get /v1/games/{id}/stream 200 text/event-stream had one form and has several';
}
