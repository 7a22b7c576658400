import type { GameState, Status } from '../domain/index.js';
import type { Table, Write } from '../event-store/table.js';
import { resultOf, type Result } from '../league/result.js';
import { memberAt, type GameClub } from './game-club.js';

interface ListRow {
  /** Whose list it is in: the club's id, or a member's. */
  holder: string;
  seat: number | null;
  season: string | null;
  status: Status;
  private: boolean;
  createdAt: string;
}

export const CLUB_LISTS: Table<ListRow> = {
  name: 'club_lists',
  columns: {
    holder: 'uuid',
    seat: 'integer',
    season: 'text',
    status: 'text',
    private: 'boolean',
    createdAt: 'timestamptz',
  },
  key: ['holder'],
};

/** Its members are named by id. A struck result keeps its row, and is passed over in the counting. */
export interface ResultRow extends Result {
  clubId: string;
  season: string | null;
}

export const CLUB_RESULTS: Table<ResultRow> = {
  name: 'club_results',
  columns: { clubId: 'uuid', season: 'text', place: 'text', members: 'json' },
  key: [],
};

function listRows(club: GameClub, state: GameState): ListRow[] {
  const { status, setup, createdAt } = state;
  const game = { season: club.season, status, private: setup.access === 'private', createdAt };
  const seated = state.players.flatMap(({ seat }) => {
    const holder = memberAt(club, state, seat);
    return holder === null ? [] : [{ ...game, holder, seat }];
  });
  return [{ ...game, holder: club.id, seat: null }, ...seated];
}

export function resultRows(club: GameClub, state: GameState): ResultRow[] {
  const result = club.rated && resultOf(state);
  if (!result) return [];
  const members = result.members.flatMap((player) => {
    const member = club.members.get(player.member);
    return member ? [{ ...player, member: member.id }] : [];
  });
  return [{ clubId: club.id, season: club.season, place: result.place, members }];
}

/** The rows of a club's game. With `before`, only what a command has changed, which is mostly nothing. */
export function projectClubGame(club: GameClub | null, before: GameState | null, after: GameState): Write[] {
  if (!club) return [];
  if (before?.status === after.status && before.players.length === after.players.length) return [];
  const [lists, results] = [listRows(club, after), resultRows(club, after)];
  const left = before ? listRows(club, before).filter((old) => !lists.some(({ holder }) => holder === old.holder)) : [];
  return [
    { table: CLUB_LISTS, put: lists, remove: left },
    { table: CLUB_RESULTS, put: results, remove: before && results.length === 0 ? resultRows(club, before) : [] },
  ];
}
