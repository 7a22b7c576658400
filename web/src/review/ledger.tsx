import type { Game, Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readerOf, saveFile } from '../api.js';
import { useLoaded, useTask } from '../hooks.js';
import { figure, money, say, wordsFor } from '../language.js';
import { Select } from '../parts/form.js';
import { ErrorNotice } from '../parts/notices.js';
import { Pages } from '../parts/pages.js';
import { nameAt, syndicateName } from '../table.js';

type Entry = Schemas['LedgerEntry'];
type Account = Entry['from'];

const PAGE = 200;

const REASONS: Record<Entry['reason'], [string, string]> = {
  'starting-cash': ['Starting cash', 'Startkapital'],
  'car-purchase': ['Car bought', 'Køb af bil'],
  'car-sale': ['Car sold', 'Salg af bil'],
  'plot-purchase': ['Plot bought', 'Køb af grund'],
  'plot-sale': ['Plot sold', 'Salg af grund'],
  'building-purchase': ['Building', 'Byggeri'],
  'building-sale': ['Building sold', 'Salg af bygning'],
  mortgage: ['Mortgage', 'Belåning'],
  redemption: ['Redemption', 'Indløsning'],
  'share-purchase': ['Share bought', 'Køb af aktie'],
  'share-sale': ['Share sold', 'Salg af aktie'],
  'bond-purchase': ['Bond bought', 'Køb af obligation'],
  'bond-sale': ['Bond sold', 'Salg af obligation'],
  'bond-prize': ['Bond prize', 'Obligationspræmie'],
  'note-loan': ['Note taken', 'Veksellån'],
  'note-repayment': ['Note paid', 'Veksel indfriet'],
  deposit: ['Deposit', 'Indskud'],
  withdrawal: ['Withdrawal', 'Hævning'],
  interest: ['Interest', 'Rente'],
  profit: ['Profit', 'Fortjeneste'],
  dividend: ['Dividend', 'Udbytte'],
  rent: ['Rent', 'Leje'],
  income: ['Income', 'Indtægt'],
  expense: ['Expense', 'Udgift'],
  estate: ['Estate', 'Konkursbo'],
  salary: ['Salary', 'Direktørløn'],
  pooling: ['Pooling', 'Sammenlægning'],
  'share-out': ['Share-out', 'Udlodning'],
  adjustment: ['The banker’s adjustment', 'Bankørens regulering'],
  undo: ['Undone', 'Fortrudt'],
};

function accountName(game: Game, account: Account): string {
  const [holder = '', seat] = account.split(':');
  const owner = holder === 'seat' ? nameAt(game, Number(seat)) : holder === 'syndicate' && syndicateName();
  if (!owner) return wordsFor(account, { bank: ['The bank', 'Banken'], salary: ['Director’s salary', 'Direktørløn'] });
  return account.endsWith(':deposit') ? `${owner} (${say('deposit', 'indskud')})` : owner;
}

function Entries({ game, entries, account }: { game: Game; entries: Entry[]; account?: Account }): JSX.Element {
  return (
    <table class="ledger">
      <thead>
        <tr>
          <th>{say('No.', 'Nr.')}</th>
          <th>{say('Entry', 'Postering')}</th>
          <th>{say('Amount', 'Beløb')}</th>
          {account && <th>{say('Balance', 'Saldo')}</th>}
        </tr>
      </thead>
      <tbody>
        {entries.map(({ version, from, to, amount, reason, rule, balance }) => (
          <tr key={version}>
            <td>{version}</td>
            <td>
              <b>{wordsFor(reason, REASONS)}</b>{' '}
              <small>
                {accountName(game, from)} → {accountName(game, to)} · {rule}
              </small>
            </td>
            <td class={from === account ? 'debit' : ''}>{figure(from === account ? -amount : amount)}</td>
            {balance !== undefined && <td>{figure(balance)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Ledger({ game }: { game: Game }): JSX.Element {
  const path = { id: game.id };
  const reader = readerOf(game.id);
  const [account, setAccount] = useState<Account>();
  const balances = useLoaded(() => reader.get('/v1/games/{id}/balances', { params: { path } }), []);
  const task = useTask();
  const download = async (): Promise<void> => {
    const query = { account, format: 'csv' as const };
    saveFile(
      `ledger-${game.id}.csv`,
      await reader.get('/v1/games/{id}/ledger', { params: { path, query }, parseAs: 'blob' }),
    );
  };
  const page = async (after = '0'): Promise<Schemas['LedgerPage']> =>
    reader.get('/v1/games/{id}/ledger', { params: { path, query: { account, after: Number(after), limit: PAGE } } });
  const accounts = (balances.value?.items ?? []).map((row): [string, string] => [
    row.account,
    `${accountName(game, row.account)}: ${money(row.balance)}`,
  ]);
  return (
    <section class="panel stack page">
      <h1>{say('The ledger', 'Hovedbogen')}</h1>
      <div class="row">
        <Select
          label={say('Account', 'Konto')}
          name="account"
          options={[['', say('All accounts', 'Alle konti')], ...accounts]}
          onPick={(picked) => setAccount((picked || undefined) as Account | undefined)}
        />
        <button type="button" onClick={() => task.run(download)}>
          {say('Save as CSV', 'Gem som CSV')}
        </button>
      </div>
      <ErrorNotice error={task.error ?? balances.error} />
      <Pages key={account} load={page}>
        {(entries) => <Entries game={game} entries={entries} account={account} />}
      </Pages>
    </section>
  );
}
