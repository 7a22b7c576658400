import { isPaused, standInFor, type Awaiting, type GameState } from '../../domain/index.js';
import { Topic } from '../../event-store/outbox.js';
import type { Write } from '../../event-store/table.js';
import { memberAt, type GameClub } from '../../projections/game-club.js';
import { stillExpected, type Invitee } from './invitees.js';

export const FEED_TYPES = [
  'game-created',
  'game-started',
  'your-turn',
  'game-finished',
  'game-cancelled',
  'feed-restored',
  'rematch-opened',
] as const;
export type FeedType = (typeof FEED_TYPES)[number];

/** What a command has to tell its club. It holds no name. */
export interface Announcement {
  club: string;
  type: FeedType;
  /** Whether its game is. */
  private: boolean;
  /** Those whom it concerns: for `your-turn` and `rematch-opened` the one who is awaited, and else all who are seated. */
  members: string[];
  question: Awaiting | null;
}

export const CLUB_FEED = new Topic<Announcement>('feed');

function changesOfStatus(before: GameState | null, { status }: GameState): FeedType[] {
  const was = before?.status ?? 'lobby';
  const types: FeedType[] = before ? [] : ['game-created'];
  if (status === was) return types;
  if (was === 'lobby' && status !== 'cancelled') types.push('game-started');
  if (status === 'finished' || status === 'cancelled') types.push(`game-${status}`);
  return types;
}

/** Null while a stand-in answers for the seat. */
function awaitedSeat(state: GameState | null): number | null {
  return state?.awaiting && !standInFor(state, state.awaiting.seat) ? state.awaiting.seat : null;
}

function about(club: GameClub, { setup }: GameState): Pick<Announcement, 'club' | 'private'> {
  return { club: club.id, private: setup.access === 'private' };
}

/** None unless play has passed to a member, or goes on with one after a pause. */
function turns(club: GameClub, before: GameState | null, after: GameState): Announcement[] {
  const seat = awaitedSeat(after);
  const resumed = before !== null && isPaused(before) && !isPaused(after);
  const member = seat !== null && (resumed || seat !== awaitedSeat(before)) && memberAt(club, after, seat);
  return member ? [{ ...about(club, after), type: 'your-turn', members: [member], question: after.awaiting }] : [];
}

/** The notes that commit with a command, or with a game's creation if nothing came `before`. Most have none. */
export function announcements(
  club: GameClub,
  before: GameState | null,
  after: GameState,
  invited: readonly Invitee[] = [],
): Write {
  const changes = changesOfStatus(before, after).map((type): Announcement => {
    const members = after.players.flatMap(({ seat }) => memberAt(club, after, seat) ?? []);
    return { ...about(club, after), type, members, question: null };
  });
  const invitations = stillExpected(after, invited).flatMap(({ member }): Announcement[] =>
    member ? [{ ...about(club, after), type: 'rematch-opened', members: [member], question: null }] : [],
  );
  return CLUB_FEED.notes(after, [...changes, ...invitations, ...turns(club, before, after)]);
}

/** Tells again whose turn it is. Its place is after any note of the latest command that is still in the outbox. */
export function turnReminder(club: GameClub, state: GameState): Write {
  const write = CLUB_FEED.notes(state, turns(club, null, state));
  return { ...write, put: write.put.map((note) => ({ ...note, place: FEED_TYPES.length })) };
}
