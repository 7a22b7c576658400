import { GAME_TABLES } from '../../database/tables.js';
import type { GameState } from '../../domain/index.js';
import type { EventStore } from '../../event-store/event-store.js';
import { Topic } from '../../event-store/outbox.js';
import type { Write } from '../../event-store/table.js';
import type { Entry } from '../../log/register/entry.js';
import type { StoredEvent } from '../../log/stored-event.js';

/** The migration that made the register writes these too. */
export interface RegisterNote extends Pick<Entry, 'type' | 'hash' | 'beforeRegister'> {
  /** Read from `opened` alone: a game's later entries name it as its first does. */
  isPublic?: boolean;
  club?: string;
}

export const REGISTER = new Topic<RegisterNote>('register');

function noted(state: GameState, events: readonly StoredEvent[], opened: RegisterNote[]): Write[] {
  const last = events.at(-1);
  const notes: RegisterNote[] = state.ending ? [...opened, { type: 'closed' }] : opened;
  if (!last || notes.length === 0) return [];
  return [
    REGISTER.notes(
      last,
      notes.map((note) => ({ ...note, hash: last.hash })),
    ),
  ];
}

/** A fork or an import may have ended already. */
export function registerOpening(state: GameState, events: readonly StoredEvent[], club?: string): Write[] {
  return noted(state, events, [{ type: 'opened', isPublic: state.setup.access !== 'private', club }]);
}

/** Nothing, unless the command leaves the game ended. */
export function registerCommand(after: GameState, events: readonly StoredEvent[]): Write[] {
  return noted(after, events, []);
}

/** Removes a game, and says so in the register. Resolves to false if there is no such game. */
export function purgeGame(store: EventStore, id: string): Promise<boolean> {
  return store.purge(id, GAME_TABLES, (moment) => [REGISTER.notes(moment, [{ type: 'purged' }])]);
}
