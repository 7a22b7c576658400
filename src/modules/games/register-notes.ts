import type { GameState } from '../../domain/index.js';
import { Topic, type Moment } from '../../event-store/outbox.js';
import type { Write } from '../../event-store/table.js';
import { seasonHashOf, type Entry } from '../../log/register/entry.js';
import type { StoredEvent } from '../../log/stored-event.js';
import type { GameClub } from '../../projections/game-club.js';

/** The migration that made the register writes these too. */
export interface RegisterNote extends Pick<Entry, 'type' | 'hash' | 'beforeRegister' | 'rated' | 'seasonHash'> {
  /** Read from `opened` alone: a game's later entries name it as its first does. */
  isPublic?: boolean;
  club?: string;
}

export const REGISTER = new Topic<RegisterNote>('register');

/** After `opened` and `closed`, and before `FIRST_FREE_PLACE`. */
const STRIKE_PLACE = 2;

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
export function registerOpening(state: GameState, events: readonly StoredEvent[], club: GameClub | null): Write[] {
  const ofClub = club && { club: club.id, rated: club.rated, seasonHash: seasonHashOf(club.id, state.id, club.season) };
  return noted(state, events, [{ type: 'opened', isPublic: state.setup.access !== 'private', ...ofClub }]);
}

/** Nothing, unless the command leaves the game ended. */
export function registerCommand(after: GameState, events: readonly StoredEvent[]): Write[] {
  return noted(after, events, []);
}

/** A game is struck once at most. Its note may meet any other of the same version in the outbox, so its place is its own. */
export function registerStrike(moment: Moment): Write {
  const write = REGISTER.notes(moment, [{ type: 'struck' }]);
  return { ...write, put: write.put.map((note) => ({ ...note, place: STRIKE_PLACE })) };
}
