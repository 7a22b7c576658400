import type { EventType, GameEvent } from '../../domain/index.js';
import { EVENT_DATA } from './event-data.js';
import { among, component, object, unionOf, variants, type Properties } from '../../json/schema.js';
import { actor, sha256, time, version } from './terms.js';

type Envelope = Omit<GameEvent, 'type' | 'data'> & { hash: string };

const ENVELOPE: Properties<Envelope> = {
  version: version('The event’s place in the log: 1, 2, 3, with no gap.'),
  at: time('When the command was accepted.'),
  actor,
  hash: sha256(
    'The SHA-256 of the previous event’s `hash` (nothing for the first) followed by the RFC 8785 form of this event without `hash`.',
  ),
};

const withData = Object.entries(EVENT_DATA).map(([type, [description, data]]): [string, [string, object]] => [
  type,
  [description, { data: object<object>('What happened.', data) }],
]);

const events = variants('type', 'Event', Object.fromEntries(withData), ENVELOPE);

export const eventType = component('EventType', among('The type of an event.', Object.keys(events) as EventType[]));

export const event = component(
  'Event',
  unionOf<GameEvent & Envelope>('A fact in a game’s log, exactly as it is stored.', 'type', events),
);
