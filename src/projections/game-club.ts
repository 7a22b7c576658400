import type { GameState } from '../domain/index.js';
import type { Queryable } from '../event-store/row-changes.js';
import type { Table, Write } from '../event-store/table.js';
import { pseudonymOf } from '../league/pseudonyms.js';

export interface Member {
  readonly id: string;
  /** Null once the member is forgotten. */
  readonly name: string | null;
}

/** What ties a game to its club. It is kept beside the log, so no fork or import inherits it. */
export interface GameClub {
  readonly id: string;
  readonly season: string | null;
  /** Whether it may count in the table. It never changes. */
  readonly rated: boolean;
  /** As it was when the game was last read from the database, so no projection may depend on it. */
  readonly struck: boolean;
  /** All who have had a seat, by their pseudonym. */
  readonly members: ReadonlyMap<string, Member>;
}

export interface StoredClub extends Omit<GameClub, 'members'> {
  members: Member[];
}

export const CLUB_GAMES: Table<{ clubId: string; season: string | null; rated: boolean }> = {
  name: 'club_games',
  columns: { clubId: 'uuid', season: 'text', rated: 'boolean' },
  key: [],
  appendOnly: true,
};

export const CLUB_PLAYERS: Table<{ memberId: string; reissues: number | null }> = {
  name: 'club_players',
  columns: { memberId: 'uuid', reissues: 'integer' },
  key: ['memberId'],
};

export function withMembers(club: GameClub, members: readonly Member[]): GameClub {
  const added = members.map((member) => [pseudonymOf(member.id), member] as const);
  return { ...club, members: new Map([...club.members, ...added]) };
}

export function playersWrite(members: Iterable<Member>): Write {
  return { table: CLUB_PLAYERS, put: Array.from(members, ({ id }) => ({ memberId: id, reissues: null })) };
}

/** The id of the member who holds a seat. Null for a bot, a guest and a free seat. */
export function memberAt(club: GameClub | null | undefined, { players }: GameState, seat: number): string | null {
  return club?.members.get(players.find((player) => player.seat === seat)?.name ?? '')?.id ?? null;
}

export function clubFrom(stored: StoredClub | null): GameClub | null {
  return stored && withMembers({ ...stored, members: new Map() }, stored.members);
}

export async function readClub(prisma: Queryable, gameId: string): Promise<GameClub | null> {
  const [{ club }] = await prisma.$queryRaw<[{ club: StoredClub | null }]>`SELECT game_club(${gameId}::uuid) AS club`;
  return clubFrom(club);
}
