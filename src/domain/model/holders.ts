export type SeatHolder = `seat:${1 | 2 | 3 | 4 | 5 | 6}`;
/** Whoever has money of their own: a player, or the syndicate in its members' place. */
export type Purse = SeatHolder | 'syndicate';
export type Holder = Purse | 'bank';
export type Account = 'bank' | 'salary' | `${Purse}:cash` | `${Purse}:deposit`;
/** Who sent a command. A guest has no seat yet; `host` also creates, forks and imports. */
export type Actor = 'host' | 'guest' | 'clock' | SeatHolder | `bot:${number}`;

export const SEATS: readonly number[] = [1, 2, 3, 4, 5, 6];

// Tables rather than templates: these names are looked up several times for every action listed.
const SEAT_HOLDERS: readonly SeatHolder[] = ['seat:1', 'seat:2', 'seat:3', 'seat:4', 'seat:5', 'seat:6'];
export const PURSES: readonly Purse[] = [...SEAT_HOLDERS, 'syndicate'];
const CASH = new Map<Holder, Account>(PURSES.map((purse) => [purse, `${purse}:cash`]));
const DEPOSITS = new Map<Purse, Account>(PURSES.map((purse) => [purse, `${purse}:deposit`]));

export const ACCOUNTS: readonly Account[] = [
  'bank',
  ...PURSES.flatMap((purse) => [cashAccount(purse), depositAccount(purse)]),
  'salary',
];

export function seatHolder(seat: number): SeatHolder {
  const holder = SEAT_HOLDERS[seat - 1];
  if (!holder) throw new Error(`There is no seat ${seat}`);
  return holder;
}

export function cashAccount(holder: Holder): Account {
  return CASH.get(holder) ?? 'bank';
}

export function depositAccount(purse: Purse): Account {
  return DEPOSITS.get(purse) ?? `${purse}:deposit`;
}

export function holderOfAccount(account: Account): Holder {
  return account === 'bank' || account === 'salary' ? 'bank' : (account.slice(0, account.lastIndexOf(':')) as Purse);
}

/** The seat in `seat:2`, `bot:2` or `seat:2:cash`; null for the bank, the syndicate, the host and the clock. */
export function seatIn(name: Holder | Account | Actor): number | null {
  if (name.startsWith('seat:')) return Number(name[5]);
  return name.startsWith('bot:') ? Number(name[4]) : null;
}
