import { depositOf, seatHolder, type GameState, type Purse } from '../domain/index.js';
import { byText, ofGame, plain, type Projection } from './projection.js';

export interface DepositRow {
  owner: Purse;
  balance: number;
  interestEarned: number;
}

/** Every player, and the syndicate once there has been one. */
export function pursesOf({ players, syndicatesFormed }: GameState): Purse[] {
  const purses: Purse[] = players.map(({ seat }) => seatHolder(seat));
  return syndicatesFormed > 0 ? [...purses, 'syndicate'] : purses;
}

export const deposits: Projection<DepositRow> = {
  table: { name: 'deposits', columns: { owner: 'text', balance: 'bigint', interestEarned: 'bigint' }, key: ['owner'] },
  inputs: (state) => [state.balances, state.interestEarned, state.players.length, state.syndicatesFormed],
  rows: ({ state }) =>
    pursesOf(state).map((owner) => ({
      owner,
      balance: depositOf(state, owner),
      interestEarned: state.interestEarned[owner] ?? 0,
    })),
  stored: async (prisma, gameId) => plain(await prisma.deposit.findMany(ofGame(gameId))),
  compare: (a, b) => byText(a.owner, b.owner),
};
