import { hash as digest } from 'node:crypto';
import { canonicalJson } from '../json/canonical-json.js';
import type { StoredEvent, UnhashedEvent } from './stored-event.js';

/** An event's RFC 8785 form, which is without its hash. */
export function canonicalEvent({ actor, at, data, type, version }: UnhashedEvent): string {
  return canonicalJson({ actor, at, data, type, version });
}

/** SHA-256 of the previous event's hash (the empty string for the first) followed by this event's canonical form. */
export function linkTo(previousHash: string, canonical: string): string {
  return digest('sha256', previousHash + canonical, 'hex');
}

export function hashEvent(previousHash: string, event: UnhashedEvent): string {
  return linkTo(previousHash, canonicalEvent(event));
}

/** The events with their hashes, each linked to the one before it. */
export function chain<Event extends UnhashedEvent>(
  previousHash: string,
  events: readonly Event[],
): (Event & { hash: string })[] {
  let hash = previousHash;
  return events.map((event) => {
    hash = hashEvent(hash, event);
    const { version, type, at, actor, data } = event;
    return { version, type, at, actor, data, hash } as Event & { hash: string };
  });
}

/** Whether the event was appended to the history that ends in this hash. */
export function follows(previousHash: string, event: StoredEvent): boolean {
  return hashEvent(previousHash, event) === event.hash;
}
