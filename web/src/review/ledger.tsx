import type { Edition, Game, Schemas } from 'finans/client';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useInAddress, useVersionInAddress } from '../address.js';
import { api, readerOf, saveFile } from '../api.js';
import { useLoaded, useTask } from '../hooks.js';
import { figure, money, printed, say, wordsFor } from '../language.js';
import { Select } from '../parts/form.js';
import { ErrorNotice, Pending } from '../parts/notices.js';
import { Pages } from '../parts/pages.js';
import { currentPlace } from '../place.js';
import { cardWithId, nameAt, squareAt, syndicateName } from '../table.js';
import { useCurrentNames } from './glances.js';
import { momentHref, readTurns, roundsIn } from './turns.js';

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
  profit: ['Profit throw', 'Overskudsslag'],
  dividend: ['Dividend', 'Udbytte'],
  rent: ['Rent', 'Leje'],
  income: ['Card or square', 'Kort eller felt'],
  expense: ['Card or square', 'Kort eller felt'],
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

/** The card, share, bond or square that an entry is about. */
function subjectOf(edition: Edition, { card, share, bond, square }: Entry): string {
  const names = [
    printed(cardWithId(edition, card)?.title),
    printed(edition.shares.find(({ id }) => id === share)?.name),
    bond && say(`bond no.\u00a0${bond}`, `obligation nr.\u00a0${bond}`),
    square && printed(squareAt(edition, square)?.name),
  ];
  return [...new Set(names.filter(Boolean))].join(', ');
}

interface Shown {
  game: Game;
  edition: Edition;
  rules: Schemas['RuleSummary'][];
  account?: Account;
  /** The moment that the ledger was opened at. */
  at?: number;
}

function Entries({ game, edition, rules, entries, account, at = 0 }: Shown & { entries: Entry[] }): JSX.Element {
  const current = entries.findLast(({ version }) => version <= at)?.version;
  const row = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (currentPlace().scroll === 0) row.current?.scrollIntoView({ block: 'center' });
  }, [current]);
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
        {entries.map((entry) => {
          const { version, round, from, to, amount, reason, rule, balance } = entry;
          const subject = subjectOf(edition, entry);
          return (
            <tr key={version} ref={version === current ? row : undefined} aria-current={version === current}>
              <td>
                <a
                  href={momentHref(game.id, 'replay', version)}
                  title={say('See it on the board', 'Se det på brættet')}
                >
                  {figure(version)}
                </a>
              </td>
              <td>
                <b>{wordsFor(reason, REASONS)}</b>
                {subject && `: ${subject}`}{' '}
                <small>
                  {accountName(game, from)} → {accountName(game, to)}
                  {round > 0 && ` · ${say('round', 'runde')}\u00a0${figure(round)}`}
                </small>
                <small class="rule">
                  {rules.find((one) => one.rule === rule)?.text} ({say('rule', 'regel')}&nbsp;{rule})
                </small>
              </td>
              <td class={from === account ? 'debit' : ''}>{figure(from === account ? -amount : amount)}</td>
              {balance !== undefined && <td>{figure(balance)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Ledger({ game: opened }: { game: Game }): JSX.Element {
  const game = useCurrentNames(opened);
  const path = { id: game.id };
  const reader = readerOf(game.id);
  const [picked, setAccount] = useInAddress('account');
  const account = picked as Account | undefined;
  const [at, setAt] = useVersionInAddress();
  const { value, error } = useLoaded(
    () =>
      Promise.all([
        reader.get('/v1/games/{id}/balances', { params: { path } }),
        readTurns(game.id),
        api().get('/v1/rules'),
        api().get('/v1/editions/{id}', { params: { path: { id: game.edition } } }),
      ]),
    [],
  );
  const task = useTask();
  if (!value) return <Pending error={error} />;

  const [balances, turns, rules, edition] = value;
  const rounds = roundsIn(turns);
  const round = rounds.findLast(({ version }) => version <= (at ?? 0)) ?? rounds[0];
  // From the turn before, since the command that begins a round may also make its first entries.
  const start = turns.findLast(({ version }) => version < (round?.version ?? 0))?.version ?? 0;
  const isEarlier = (entry: Entry): boolean =>
    start > 0 && !!round && entry.version < round.version && entry.round < round.round;
  /** The first page reaches the moment that the ledger was opened at, however long its round is. */
  const page = async (after = String(start)): Promise<Schemas['LedgerPage']> => {
    const query = { account, after: Number(after), limit: PAGE };
    const { items, next } = await reader.get('/v1/games/{id}/ledger', { params: { path, query } });
    const rest = next !== null && Number(next) < (at ?? 0) ? await page(next) : { items: [], next };
    return { items: [...items.filter((entry) => !isEarlier(entry)), ...rest.items], next: rest.next };
  };
  const download = async (): Promise<void> => {
    const [first] = (await page()).items;
    const query = { account, fromVersion: first?.version ?? round?.version, format: 'csv' as const };
    saveFile(
      `ledger-${game.id}.csv`,
      await reader.get('/v1/games/{id}/ledger', { params: { path, query }, parseAs: 'blob' }),
    );
  };
  const list = `${account} ${start}`;
  const accounts = balances.items.map((row): [string, string] => [
    row.account,
    `${accountName(game, row.account)}: ${money(row.balance)}`,
  ]);
  return (
    <section class="panel stack page">
      <h1>{say('The ledger', 'Hovedbogen')}</h1>
      <div class="row ledger-filters">
        <Select
          label={say('Account', 'Konto')}
          name="account"
          options={[['', say('All accounts', 'Alle konti')], ...accounts]}
          value={account ?? ''}
          onPick={(chosen) => setAccount(chosen || undefined)}
        />
        {round && (
          <Select
            label={say('From round', 'Fra runde')}
            name="round"
            options={rounds.map((first) => [String(first.version), String(first.round)])}
            value={String(round.version)}
            onPick={(version) => setAt(Number(version))}
          />
        )}
        <button type="button" onClick={() => task.run(download)}>
          {say('Save as CSV', 'Gem som CSV')}
        </button>
      </div>
      <ErrorNotice error={task.error} />
      <Pages key={list} name={list} load={page}>
        {(entries) => (
          <Entries game={game} edition={edition} rules={rules.items} entries={entries} account={account} at={at} />
        )}
      </Pages>
    </section>
  );
}
