import { findPlot, isMember, seatHolder, type Purse } from '../../domain/index.js';
import { paidForPlot } from '../../domain/rules/buy-back.js';
import { buildingProceeds } from '../../domain/rules/members-plots.js';
import { owed } from '../prompts.js';
import type { Words } from '../words.js';
import { dealerOf, minor, type Tellings } from './telling.js';

function buys(w: Words, owner: Purse, thing: string): string {
  return `${w.subject(owner)} ${w.say('buys', 'køber')} ${thing}`;
}

function handsBack(w: Words, owner: Purse, thing: string): string {
  return w.say(
    `${w.subject(owner)} hands ${thing} back to the bank`,
    `${w.subject(owner)} leverer ${thing} tilbage til banken`,
  );
}

/** A member's transfers name the syndicate, so they do not tell whose car it is. */
function paysForItself(w: Words, seat: number): boolean {
  return w.state === null || !isMember(w.state, seat);
}

/** What is bought, sold, borrowed and lost. Where money moves for it, the transfer tells the story. */
export const HOLDINGS = {
  'car-bought': (w, { seat }) =>
    minor(`${w.player(seat)} ${w.say('gets a car', 'får en bil')}`, paysForItself(w, seat)),
  'car-returned': (w, { seat, cause }) =>
    cause === 'lost' || cause === 'bankruptcy'
      ? `${w.player(seat)} ${w.say('loses the car', 'mister sin bil')}`
      : minor(handsBack(w, seatHolder(seat), w.say('the car', 'sin bil')), paysForItself(w, seat)),
  'plot-bought': (w, { owner, square }) => minor(buys(w, owner, w.place(square))),
  'plot-returned'(w, { owner, square, cause }) {
    const { state, board } = w;
    const plot = state && findPlot(state, square);
    return minor(handsBack(w, owner, w.place(square)), plot ? paidForPlot({ state, board }, plot, cause) > 0 : false);
  },
  'plot-mortgaged'(w, { owner, square }, cause) {
    const dealer = dealerOf(w, cause, { type: 'mortgage', square }) ?? w.subject(owner);
    return minor(`${dealer} ${w.say('mortgages', 'belåner')} ${w.place(square)}`);
  },
  'plot-redeemed': (w, { owner, square }) =>
    minor(`${w.subject(owner)} ${w.say('redeems', 'indløser')} ${w.place(square)}`),
  'building-erected': (w, { builder, square }) =>
    minor(`${w.subject(builder)} ${w.say('builds on', 'bygger på')} ${w.place(square)}`),
  'building-removed'(w, { square, cause }) {
    const { state, board } = w;
    const paidFor = cause === 'winding-up' && state !== null && buildingProceeds({ state, board }, square) > 0;
    const place = w.place(square);
    return minor(w.say(`The building on ${place} is pulled down`, `Bygningen på ${place} rives ned`), paidFor);
  },
  'sale-demanded'(w, { by, squares }) {
    const plots = w.all(squares.map((square) => w.place(square)));
    return `${w.subject(by)} ${w.say('demands a forced sale of', 'kræver tvangssalg af')} ${plots}`;
  },
  'share-bought': (w, { owner, share }) => minor(buys(w, owner, w.share(share))),
  'share-granted': (w, { owner, share }) =>
    w.say(`${w.subject(owner)} gets ${w.share(share)} for free`, `${w.subject(owner)} får ${w.share(share)} gratis`),
  'share-returned': (w, { owner, share, cause }) =>
    cause === 'lost'
      ? `${w.subject(owner)} ${w.say('loses', 'mister')} ${w.share(share)}`
      : minor(handsBack(w, owner, w.share(share)), Boolean(w.board.share(share).buyBack)),
  'bond-bought': (w, { owner, number }) => minor(buys(w, owner, w.bond(number))),
  'bond-granted': (w, { owner, number }) =>
    w.say(`${w.subject(owner)} gets ${w.bond(number)} for free`, `${w.subject(owner)} får ${w.bond(number)} gratis`),
  'bond-returned': (w, { owner, number, cause }) => minor(handsBack(w, owner, w.bond(number)), cause !== 'won'),
  'bonds-drawn'(w, { winners }) {
    const prizes = w.all(
      winners.map(({ number, prize }) => `${w.money(prize)} ${w.say('to no.', 'til nr.')} ${number}`),
    );
    const unclaimed = winners.every(({ owner }) => owner === null)
      ? w.say(', but nobody holds a winning bond', ', men ingen har en vindende obligation')
      : '';
    return `${w.say('The draw gives', 'Trækningen giver')} ${prizes}${unclaimed}`;
  },
  'holding-moved'(w, { thing, id, from, to }, { command }) {
    const what = w.thing(thing, id);
    if (command?.type === 'adjust-holding') {
      return w.say(
        `The banker moves ${what} from ${w.holder(from)} to ${w.holder(to)}`,
        `Bankøren flytter ${what} fra ${w.holder(from)} til ${w.holder(to)}`,
      );
    }
    return w.say(
      `${w.subject(from)} hands ${what} to ${w.holder(to)}`,
      `${w.subject(from)} overdrager ${what} til ${w.holder(to)}`,
    );
  },
  'note-taken': (w, { debtor, amount }) =>
    `${w.subject(debtor)} ${w.say('signs a note for', 'underskriver en veksel på')} ${w.money(amount)}`,
  'note-closed'(w, { seat, cause }) {
    const note = `${w.genitive(w.player(seat))} ${w.say('note', 'veksel')}`;
    return cause === 'repaid'
      ? minor(`${note} ${w.say('is repaid', 'er indløst')}`)
      : `${note} ${w.say('lapses', 'bortfalder')}`;
  },
  'bankruptcy-declared': (w, { debtor, claims }) =>
    w.say(
      `${w.subject(debtor)} owes ${owed(w, claims)}, cannot pay, and goes bankrupt`,
      `${w.subject(debtor)} skylder ${owed(w, claims)}, kan ikke betale og går konkurs`,
    ),
} satisfies Partial<Tellings>;
