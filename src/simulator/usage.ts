import {
  holderOfAccount,
  type Board,
  type GameEvent,
  type Holder,
  type Reason,
  type Source,
  type Transfer,
} from '../domain/index.js';
import { paidByBank, split } from '../statement/dividends.js';
import type { Played } from './play-game.js';

/** Totals over all games on one edition. `net` is what the bank paid players there, less what they paid it. */
export interface Usage {
  squares: { square: number; landings: number; net: number }[];
  deeds: { square: number; bought: number; built: number; spent: number; rent: number }[];
  shares: { share: string; bought: number; granted: number; spent: number; dividends: number }[];
  cards: { card: string; drawn: number; net: number }[];
}

const FROM_EFFECTS: readonly Reason[] = ['income', 'expense', 'dividend', 'interest', 'profit', 'bond-prize'];

type Log = Pick<Played, 'events' | 'sources'>;

function rowsBy<Key, Row>(rows: Row[], keyOf: (row: Row) => Key): (key: Key) => Row {
  const byKey = new Map(rows.map((row) => [keyOf(row), row]));
  return (key) => byKey.get(key) as Row;
}

/** Gives empty totals, and the function that adds a game's log to them, part by part. */
export function countUsage(board: Board): { usage: Usage; add: (part: Log) => void } {
  const { edition } = board;
  const usage: Usage = {
    squares: edition.squares.map(({ number }) => ({ square: number, landings: 0, net: 0 })),
    deeds: edition.deeds.map(({ square }) => ({ square, bought: 0, built: 0, spent: 0, rent: 0 })),
    shares: edition.shares.map(({ id }) => ({ share: id, bought: 0, granted: 0, spent: 0, dividends: 0 })),
    cards: [...edition.news, ...edition.tips].map(({ id }) => ({ card: id, drawn: 0, net: 0 })),
  };
  const squares = rowsBy(usage.squares, ({ square }) => square);
  const deeds = rowsBy(usage.deeds, ({ square }) => square);
  const shares = rowsBy(usage.shares, ({ share }) => share);
  const cards = rowsBy(usage.cards, ({ card }) => card);
  const owners = new Map<string, Holder>();
  /** Where the effect that began last is printed. */
  let latest: Source = { square: edition.startSquare };

  /** The bank pays one sum for all of a holder's shares, so it is split by their printed dividends. */
  function addDividend(dividend: Transfer): void {
    const held = edition.shares.filter(({ id }) => owners.get(id) === holderOfAccount(dividend.to));
    for (const [id, part] of split(dividend.amount, paidByBank(board, dividend, held))) shares(id).dividends += part;
  }

  function addTransfer(transfer: Transfer): void {
    const { from, to, amount, reason, square = 0, card, share = '' } = transfer;
    const net = from === 'bank' ? amount : to === 'bank' ? -amount : 0;
    if (reason === 'rent') deeds(square).rent += amount;
    if (reason === 'plot-purchase' || reason === 'building-purchase') deeds(square).spent += amount;
    if (reason === 'share-purchase') shares(share).spent += amount;
    if (reason === 'dividend' && from === 'bank') addDividend(transfer);
    if (!FROM_EFFECTS.includes(reason)) return;
    // Profit and prizes do not name what set them off, but no other effect comes between that and the payment.
    const named: { square: number } | { card: string } = card === undefined ? { square } : { card };
    const source = reason === 'profit' || reason === 'bond-prize' ? latest : named;
    ('card' in source ? cards(source.card) : squares(source.square)).net += net;
  }

  function addEvent({ type, data }: GameEvent): void {
    if (type === 'money-moved') addTransfer(data);
    else if (type === 'piece-moved' && data.landed) squares(data.to).landings += 1;
    else if (type === 'card-drawn') cards(data.card).drawn += 1;
    else if (type === 'plot-bought') deeds(data.square).bought += 1;
    else if (type === 'building-erected') deeds(data.square).built += 1;
    else if (type === 'share-bought' || type === 'share-granted') {
      shares(data.share)[type === 'share-bought' ? 'bought' : 'granted'] += 1;
      owners.set(data.share, data.owner);
    } else if (type === 'share-returned') owners.delete(data.share);
    else if (type === 'holding-moved' && data.thing === 'share') owners.set(data.id, data.to);
    else if (type === 'holdings-pooled') for (const id of data.shares) owners.set(id, 'syndicate');
    else if (type === 'game-created') owners.clear();
  }

  function add({ events, sources }: Log): void {
    for (const event of events) {
      latest = sources.get(event.version) ?? latest;
      addEvent(event);
    }
  }

  return { usage, add };
}
