import { playerAt, standings as standingsOf, type Standing } from '../domain/index.js';
import { ofGame, plain, type Projection } from './projection.js';

export interface StandingRow extends Standing {
  name: string;
}

export const standings: Projection<StandingRow> = {
  table: {
    name: 'standings',
    columns: {
      seat: 'integer',
      name: 'text',
      rank: 'integer',
      out: 'boolean',
      wealth: 'bigint',
      cash: 'bigint',
      deposit: 'bigint',
      shares: 'bigint',
      bonds: 'bigint',
      plots: 'bigint',
      buildings: 'bigint',
      syndicate: 'bigint',
      receivable: 'bigint',
      liabilities: 'bigint',
    },
    key: ['seat'],
  },
  inputs: ({ balances, plots, shares, bonds, syndicate, ending, players }) => [
    balances,
    plots,
    shares,
    bonds,
    syndicate,
    ending,
    // The members' parts follow the director's piece.
    syndicate?.putIn && players,
    ...players.map(({ note }) => note),
    ...players.map(({ outOrder }) => outOrder),
  ],
  rows: (game) =>
    standingsOf(game).map((standing) =>
      Object.assign({ seat: standing.seat, name: playerAt(game.state, standing.seat).name }, standing),
    ),
  stored: async (prisma, gameId) => plain(await prisma.standing.findMany(ofGame(gameId))),
  compare: (a, b) => a.rank - b.rank || a.seat - b.seat,
};
