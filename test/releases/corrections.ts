// The only ways in which a build may differ from a release on purpose.
import type { Exchange, Release } from './releases.js';

/** The only finished game of a recorded club was resigned before any move, so no table or record may count it. */
function withVoidResult({ request, answer: old }: Exchange, now: Exchange['answer']) {
  if (now.status !== 200) return now;
  if (/\/members\/[^/]+$/.test(request.path)) {
    expect(now.body.opponents).toEqual([]);
    return { ...now, body: { ...now.body, opponents: old.body.opponents } };
  }
  const isCsv = typeof now.body === 'string';
  expect(isCsv ? now.body.trim().split('\n').slice(1) : now.body.items).toEqual([]);
  return { ...now, body: old.body };
}

/** `/events?seat=` left out events that name the seat. It must still give those that it gave, in order. */
export function withoutCorrections({ request, answer: old }: Exchange, now: Exchange['answer']) {
  if (/^\/v1\/clubs\/[^/]+\/(table|members\/)/.test(request.path)) return withVoidResult({ request, answer: old }, now);
  if (!/\/events\?.*\bseat=/.test(request.path) || now.status !== 200) return now;
  const given = new Set(old.body.items.map((event: any) => event.version));
  return { ...now, body: { ...now.body, items: now.body.items.filter((event: any) => given.has(event.version)) } };
}

/** `controls` lists each bot that may stand in, the strongest first. It gains those that the release did not have. */
export function withOldStandIns(old: any[], now: any[]) {
  const placeOf = ({ command }: any) =>
    old.findIndex(({ command: was }) => was.bot === command.bot && was.seat === command.seat);
  const kept = now.filter((control) => control.command.bot !== 'expert' || placeOf(control) >= 0);
  const standIns = kept.filter(({ command }) => command.bot).sort((a, b) => placeOf(a) - placeOf(b));
  return kept.map((control) => (control.command.bot ? standIns.shift() : control));
}

/** A restore adds to each club's feed. Webhooks move on with it, and one that takes all types gets the new one. */
export function withoutRestore({ request, answer: old }: Exchange, now: Exchange['answer']) {
  if (now.status !== 200 || typeof now.body !== 'object') return now;
  if (/\/feed\b/.test(request.path)) {
    const { latest } = old.body;
    const items = now.body.items.filter(({ position }: any) => position <= latest);
    return { ...now, body: { ...now.body, items, latest, position: Math.min(now.body.position, latest) } };
  }
  if (!request.path.includes('/webhooks')) return now;
  const asBefore = (webhook: any, { position }: any) => ({
    ...webhook,
    position,
  });
  const items = now.body.items?.map((webhook: any, place: number) => asBefore(webhook, old.body.items[place]));
  return { ...now, body: items ? { ...now.body, items } : asBefore(now.body, old.body) };
}

/** The item `feed-restored` is of no game. Every other item has both fields. */
export function isOfRestoredFeed(difference: string) {
  return /^get \/v1\/clubs\/\{id\}\/feed 200 \S+ may lack (game|version)$/.test(difference);
}

/** A new player may not take a name that is invisible, looks like another or turns the text around. */
const WITHDRAWN_NAMES = ['\u200b', 'Bo\u200b', '\u202eCai'];

export function isWithdrawn({ path, body }: Exchange['request']) {
  return path.endsWith('/players') && WITHDRAWN_NAMES.includes(JSON.parse(body!).name);
}

/** Release 0.1.0 hashed a key with its quotes, so no migration can give its record the key without them. */
export function hasLostKey({ name }: Release, { headers }: Exchange['request']) {
  return name === 'release-0.1.0' && headers['idempotency-key'].startsWith('"');
}

/** The contract called the stream a string, and describes a message's `data` instead. The bytes are the same. */
export function isRetyped(difference: string) {
  return difference === 'get /v1/games/{id}/stream 200 text/event-stream had one form and has several';
}

/** A stranger sees only the members who have played in public. Of the recorded league, that leaves out Bo. */
function withPrivateMembers({ request, answer: old }: Exchange, now: Exchange['answer']) {
  const [, route] = /^\/v1\/clubs\/[^/]+(|\/members)$/.exec(request.path) ?? [];
  if (route === undefined || request.headers.authorization || now.status !== 200) return now;
  if (route === '') return { ...now, body: { ...now.body, members: now.body.members + 1 } };
  const items = [...now.body.items, ...old.body.items.filter(({ name }: any) => name === 'Bo')];
  return { ...now, body: { ...now.body, items } };
}

/** In version 3 of the rules a pending step has the path of its effect, and no copy. */
export function isOfPendingEffect(difference: string) {
  return /\.steps\(items\)<.* may lack effect$/.test(difference);
}

/** The recorded lobby was opened in 2124, so that it never expires. An audit fails an event that has not come yet. */
export const AFTER_THE_LOBBY = Date.parse('2125-01-01T00:00:00Z');

export function isForItsDate(check: any) {
  return check.status === 'failed' && /^It is dated "2124-/.test(check.detail);
}

function withFutureLobby({ request, answer: old }: Exchange, now: Exchange['answer']) {
  if (!request.path.endsWith('/audit') || !now.body.checks?.some(isForItsDate)) return now;
  const checks = now.body.checks.map((check: any, place: number) =>
    isForItsDate(check) ? old.body.checks[place] : check,
  );
  return { ...now, body: { ...now.body, checks, ok: old.body.ok, verdict: old.body.verdict } };
}

/** The id of a rematch that a game no longer shows, which is right only if that was cancelled. */
export function droppedRematch(difference: string) {
  return /\.rematch was "([^"]+)" and is null$/.exec(difference)?.[1];
}

/** Takes out of an answer what release 0.3.0 changed on purpose. */
export function asInRelease({ name }: Release, read: Exchange, now: Exchange['answer']) {
  if (!['release-0.1.0', 'release-0.2.0'].includes(name)) return now;
  return withoutCorrections(read, withPrivateMembers(read, withFutureLobby(read, now)));
}
