import { ACCOUNTS, cashAccount, depositAccount, type Account } from '../domain/index.js';
import { pursesOf } from './deposits.js';
import { ofGame, plain, type Projection } from './projection.js';

export interface BalanceRow {
  account: Account;
  balance: number;
}

export const balances: Projection<BalanceRow> = {
  table: { name: 'balances', columns: { account: 'text', balance: 'bigint' }, key: ['account'] },
  inputs: (state) => [state.balances, state.players.length, state.syndicatesFormed],
  rows({ state }) {
    const accounts: Account[] = ['bank'];
    for (const purse of pursesOf(state)) accounts.push(cashAccount(purse), depositAccount(purse));
    if (state.syndicatesFormed > 0) accounts.push('salary');
    return accounts.map((account) => ({ account, balance: state.balances[account] }));
  },
  stored: async (prisma, gameId) => plain(await prisma.balance.findMany(ofGame(gameId))),
  compare: (a, b) => ACCOUNTS.indexOf(a.account) - ACCOUNTS.indexOf(b.account),
};
