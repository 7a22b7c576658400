import { holderOfAccount, type Command, type Reason, type Transfer } from '../../domain/index.js';
import type { Words } from '../words.js';
import { dealerOf, minor, type Cause, type Sentence } from './telling.js';

/** A transfer's parts, in words. `payer` and `payee` can begin a sentence; `from` and `to` stand inside one. */
interface Parts {
  payer: string;
  payee: string;
  from: string;
  to: string;
  sum: string;
  /** The share, bond or square that it is about, if any. */
  thing: string;
}

type Tell = (w: Words, parts: Parts, transfer: Transfer, cause: Cause) => string | Sentence;

function thingIn(w: Words, { share, bond, square }: Transfer): string {
  if (share !== undefined) return w.share(share);
  if (bond !== undefined) return w.bond(bond);
  return square === undefined ? '' : w.place(square);
}

const purchase: Tell = (w, { payer, thing, sum, to }, transfer) =>
  transfer.to === 'bank'
    ? `${payer} ${w.say('buys', 'køber')} ${thing} for ${sum}`
    : w.say(`${payer} pays ${to} ${sum} for ${thing}`, `${payer} betaler ${sum} til ${to} for ${thing}`);

function saleIn({ square, share }: Transfer): Partial<Command> {
  if (share !== undefined) return { type: 'sell-share', share };
  return square === undefined ? { type: 'sell-car' } : { type: 'sell-plot', square };
}

const sale: Tell = (w, { payee, to, thing, sum }, transfer, cause) => {
  const { rule } = transfer;
  const dealer = rule === 'R5' || rule === 'H' ? dealerOf(w, cause, saleIn(transfer)) : null;
  if (dealer) {
    return w.say(
      `${dealer} sells ${thing} for ${sum} on ${w.genitive(to)} behalf`,
      `${dealer} sælger ${thing} for ${sum} på ${w.genitive(to)} vegne`,
    );
  }
  const sells = rule === 'R14' || rule === 'R15' ? w.say('has to sell', 'må sælge') : w.say('sells', 'sælger');
  return `${payee} ${sells} ${thing} ${w.say('to the bank', 'til banken')} for ${sum}`;
};

const mortgage: Tell = (w, { payee, to, thing, sum }, { rule, square }, cause) => {
  if (rule === 'S6') {
    return w.say(
      `The mortgage on ${thing} comes back, and ${to} gets the loan of ${sum}`,
      `${thing} belånes igen, og ${to} får lånet på ${sum}`,
    );
  }
  const dealer = dealerOf(w, cause, { type: 'mortgage', square });
  const mortgages = `${dealer ?? payee} ${w.say('mortgages', 'belåner')} ${thing} for ${sum}`;
  return dealer ? `${mortgages} ${w.say(`on ${w.genitive(to)} behalf`, `på ${w.genitive(to)} vegne`)}` : mortgages;
};

const withdrawal: Tell = (w, { payee, to, sum }, { rule }, cause) => {
  if (rule !== 'R7' && rule !== 'R4') {
    return w.say(`${payee} has to take ${sum} out of the deposit`, `${payee} må tage ${sum} fra sin bankkuvert`);
  }
  const dealer = rule === 'R7' ? dealerOf(w, cause, { type: 'withdraw' }) : null;
  const withdraws = `${dealer ?? payee} ${w.say('withdraws', 'hæver')} ${sum}`;
  return dealer
    ? `${withdraws} ${w.say(`from ${w.genitive(to)} deposit`, `fra ${w.genitive(to)} bankkuvert`)}`
    : withdraws;
};

const salary: Tell = (w, { payer, payee, sum }, { from, to }) => {
  if (from !== 'salary') {
    return w.say(`${payer} pays ${sum} towards the director’s salary`, `${payer} betaler ${sum} til direktørlønnen`);
  }
  if (to === 'bank') {
    return w.say(`The bank keeps the director’s salary of ${sum}`, `Banken beholder direktørlønnen på ${sum}`);
  }
  return to === 'syndicate:cash'
    ? w.say(
        `${payee} takes the director’s salary of ${sum} for its debt`,
        `${payee} bruger direktørlønnen på ${sum} til sin gæld`,
      )
    : w.say(`${payee} gets the director’s salary of ${sum}`, `${payee} får direktørlønnen på ${sum}`);
};

const TRANSFERS: Record<Reason, Tell> = {
  'starting-cash': (w, { payee, sum }) =>
    w.say(`${payee} gets ${sum} to start with`, `${payee} får ${sum} i startkapital`),
  'car-purchase': (w, parts, ...rest) => purchase(w, { ...parts, thing: w.say('a car', 'en bil') }, ...rest),
  'car-sale': (w, parts, ...rest) => sale(w, { ...parts, thing: w.say('a car', 'en bil') }, ...rest),
  'plot-purchase': purchase,
  'plot-sale': sale,
  'building-purchase': (w, { payer, thing, sum }) => `${payer} ${w.say('builds on', 'bygger på')} ${thing} for ${sum}`,
  'building-sale': (w, parts, ...rest) =>
    sale(w, { ...parts, thing: `${w.say('the building on', 'bygningen på')} ${parts.thing}` }, ...rest),
  mortgage,
  redemption: (w, { payer, thing, sum }) => `${payer} ${w.say('redeems', 'indløser')} ${thing} for ${sum}`,
  'share-purchase': purchase,
  'share-sale': sale,
  'bond-purchase': purchase,
  'bond-sale': sale,
  'bond-prize': (w, { payee, thing, sum }) =>
    w.say(`${payee} wins ${sum} on ${thing}`, `${payee} vinder ${sum} på ${thing}`),
  'note-loan': (w, { to, sum }) => w.say(`The bank lends ${to} ${sum}`, `Banken låner ${to} ${sum}`),
  'note-repayment': (w, { payer, sum }) =>
    w.say(`${payer} pays back ${sum} on a note`, `${payer} betaler ${sum} tilbage på en veksel`),
  deposit: (w, { payer, sum }) => w.say(`${payer} deposits ${sum}`, `${payer} sætter ${sum} i banken`),
  withdrawal,
  interest: (w, { payee, sum }) => w.say(`${payee} earns ${sum} in interest`, `${payee} får ${sum} i rente`),
  profit: (w, { payee, sum }) => w.say(`${payee} makes a profit of ${sum}`, `${payee} får et overskud på ${sum}`),
  dividend: (w, { payee, from, sum }) =>
    w.say(`${payee} gets ${sum} in dividends from ${from}`, `${payee} får ${sum} i udbytte fra ${from}`),
  rent: (w, { payer, to, sum, thing }) =>
    w.say(`${payer} pays ${to} ${sum} in rent for ${thing}`, `${payer} betaler ${sum} til ${to} i leje for ${thing}`),
  income: (w, { payee, from, sum }) => w.say(`${payee} gets ${sum} from ${from}`, `${payee} får ${sum} af ${from}`),
  expense: (w, { payer, to, sum }) => w.say(`${payer} pays ${sum} to ${to}`, `${payer} betaler ${sum} til ${to}`),
  estate: (w, { from, to, sum }, transfer) =>
    transfer.from === 'bank'
      ? w.say(`The bank pays ${sum} towards ${w.genitive(to)} debts`, `Banken betaler ${sum} af ${w.genitive(to)} gæld`)
      : w.say(
          `The bank keeps the remaining ${sum} of ${w.genitive(from)} estate`,
          `Banken beholder de sidste ${sum} af ${w.genitive(from)} bo`,
        ),
  salary,
  pooling(w, { payer, sum }, { to }) {
    const money = to === 'syndicate:deposit' ? `${w.say('a deposit of', 'et indestående på')} ${sum}` : sum;
    return w.say(`${payer} hands ${money} to the syndicate`, `${payer} overlader ${money} til sammenslutningen`);
  },
  'share-out'(w, { payer, payee, to, sum }, { from }) {
    if (from === 'bank')
      return w.say(`The bank bears ${sum} of the syndicate’s loss`, `Banken bærer ${sum} af sammenslutningens tab`);
    return from === 'syndicate:cash'
      ? w.say(`${payee} gets ${sum} of the syndicate’s money`, `${payee} får ${sum} af sammenslutningens penge`)
      : w.say(
          `${payer} pays ${to} ${sum} of what the syndicate lacked`,
          `${payer} betaler ${sum} til ${to} af det, sammenslutningen manglede`,
        );
  },
  adjustment: (w, { sum, from, to }) =>
    w.say(`The banker moves ${sum} from ${from} to ${to}`, `Bankøren flytter ${sum} fra ${from} til ${to}`),
  undo: (w, { sum }, { from, to }) =>
    minor(
      w.say(
        `The undo moves ${sum} back from ${w.account(from)} to ${w.account(to)}`,
        `Fortrydelsen fører ${sum} tilbage fra ${w.account(from)} til ${w.account(to)}`,
      ),
    ),
};

export function tellTransfer(w: Words, transfer: Transfer, cause: Cause): string | Sentence {
  const [from, to] = [holderOfAccount(transfer.from), holderOfAccount(transfer.to)];
  const parts = {
    payer: w.subject(from),
    payee: w.subject(to),
    from: w.holder(from),
    to: w.holder(to),
    sum: w.money(transfer.amount),
    thing: thingIn(w, transfer),
  };
  return TRANSFERS[transfer.reason](w, parts, transfer, cause);
}
