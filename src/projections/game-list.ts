import { nameKey, type Access, type BotKind, type ChanceSource, type Origin, type Status } from '../domain/index.js';
import { ofGame, plain, type Projection } from './projection.js';
import { searchTerms, wordsOf } from './search-words.js';

export interface ListingRow {
  name: string | null;
  access: Access;
  status: Status;
  chance: ChanceSource;
  edition: string;
  seats: number | null;
  origin: Origin['kind'] | null;
  source: Pick<Origin, 'game' | 'version'> | null;
  /** `rank` once the game is finished. */
  players: { seat: number; name: string; bot: BotKind | null; rank: number | null }[];
  createdAt: string;
  startedAt: string | null;
  endedAt: string | null;
  /** Those of the game's and the players' names, with spaces between. A private game has none. */
  words: string;
  /** What a search finds in those words. */
  terms: string;
}

function searchColumns(access: Access, named: readonly { name: string | null }[]): Pick<ListingRow, 'words' | 'terms'> {
  const names = access === 'private' ? [] : named.map(({ name }) => name ?? '');
  return { words: wordsOf(names.join(' ')).join(' '), terms: searchTerms(names) };
}

export const gameList: Projection<ListingRow> = {
  table: {
    name: 'game_list',
    columns: {
      name: 'text',
      access: 'text',
      status: 'text',
      chance: 'text',
      edition: 'text',
      seats: 'integer',
      origin: 'text',
      source: 'json',
      players: 'json',
      createdAt: 'timestamptz',
      startedAt: 'timestamptz',
      endedAt: 'timestamptz',
      words: 'text',
      terms: 'text',
    },
    key: [],
  },
  inputs: (state) => [state.status, state.players.length, state.ending],
  rows: ({ state: { setup, status, origin, players, createdAt, startedAt, ending } }) => [
    {
      name: setup.name,
      access: setup.access,
      status,
      chance: setup.chance,
      edition: setup.edition,
      seats: setup.seats ?? null,
      origin: origin?.kind ?? null,
      source: origin && { game: origin.game, version: origin.version },
      players: players.map(({ seat, name, bot }) => ({
        seat,
        name,
        bot,
        rank: ending?.standings?.find((standing) => standing.seat === seat)?.rank ?? null,
      })),
      createdAt,
      startedAt,
      endedAt: ending?.at ?? null,
      ...searchColumns(setup.access, [setup, ...players]),
    },
  ],
  stored: async (prisma, gameId) => plain(await prisma.gameListing.findMany(ofGame(gameId))),
  compare: () => 0,
};

export interface PlayerRow {
  seat: number;
  nameKey: string;
  createdAt: string;
}

/** The game list's index by player. A private game has no rows here. */
export const gamePlayers: Projection<PlayerRow> = {
  table: {
    name: 'game_players',
    columns: { seat: 'integer', nameKey: 'text', createdAt: 'timestamptz' },
    key: ['seat'],
  },
  inputs: (state) => [state.players.length],
  rows: ({ state: { setup, players, createdAt } }) =>
    setup.access === 'private' ? [] : players.map(({ seat, name }) => ({ seat, nameKey: nameKey(name), createdAt })),
  stored: async (prisma, gameId) => plain(await prisma.gamePlayer.findMany(ofGame(gameId))),
  compare: (a, b) => a.seat - b.seat,
};
