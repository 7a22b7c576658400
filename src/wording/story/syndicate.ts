import type { EventData, Purse, Text } from '../../domain/index.js';
import { ELECTED_BY } from '../purposes.js';
import type { Tellings } from './telling.js';

const DROPPED: Record<EventData['proposal-dropped']['cause'], Text> = {
  'too-few-members': { en: 'nobody else will join', da: 'ingen andre vil være med' },
  'player-out': { en: 'a player goes out', da: 'en spiller udgår' },
  'game-over': { en: 'the game is over', da: 'spillet er slut' },
};

const DISSOLVED: Record<EventData['syndicate-dissolved']['cause'], Text> = {
  laps: { en: 'the director has completed the last lap', da: 'direktøren har fuldført sin sidste omgang' },
  resignation: { en: 'a member resigns', da: 'et medlem giver op' },
  bankrupt: { en: 'it cannot pay', da: 'den ikke kan betale' },
};

export const SYNDICATE = {
  'syndicate-proposed': (w, { seat, election }) =>
    `${w.player(seat)} ${w.say('proposes a syndicate with', 'foreslår en sammenslutning med')} ${ELECTED_BY[election][w.language]}`,
  'syndicate-joined': (w, { seat }) =>
    `${w.player(seat)} ${w.say('joins the syndicate', 'går med i sammenslutningen')}`,
  'vote-cast': (w, { seat, candidate }) =>
    seat === candidate
      ? w.say(`${w.player(seat)} votes for themself`, `${w.player(seat)} stemmer på sig selv`)
      : `${w.player(seat)} ${w.say('votes for', 'stemmer på')} ${w.player(candidate)}`,
  'proposal-dropped': (w, { cause }) =>
    `${w.say('The syndicate comes to nothing, as', 'Sammenslutningen bliver ikke til noget, da')} ${DROPPED[cause][w.language]}`,
  'syndicate-formed': (w, { members, director }) =>
    w.say(
      `${w.all(w.players(members))} form a syndicate with ${w.player(director)} as director`,
      `${w.all(w.players(members))} danner en sammenslutning med ${w.player(director)} som direktør`,
    ),
  'holdings-pooled'(w, { seat, shares, bonds }) {
    const things = w.all([
      ...(shares.length > 0 ? [w.count(shares.length, 'share')] : []),
      ...(bonds.length > 0 ? [w.count(bonds.length, 'bond')] : []),
    ]);
    return w.say(
      `${w.player(seat)} hands ${things} to the syndicate`,
      `${w.player(seat)} overlader ${things} til sammenslutningen`,
    );
  },
  'parts-set'(w, { putIn, way }) {
    const sums = w.all(
      Object.entries(putIn).map(([member, amount]) => `${w.holder(member as Purse)} ${w.money(amount)}`),
    );
    if (way === 0) return w.say('The members’ parts are even', 'Medlemmernes andele er lige store');
    return w.say(
      `These sums stay the members’ own at first, and are shared evenly over the director’s next ${w.count(way, 'square')}: ${sums}`,
      `Disse beløb er til at begynde med medlemmernes egne og deles ligeligt i løbet af direktørens næste ${w.count(way, 'square')}: ${sums}`,
    );
  },
  'loan-taken-over': (w, { seat, square, loan }) =>
    w.say(
      `${w.player(seat)} owes the syndicate the loan of ${w.money(loan)} on ${w.place(square)} until it is wound up`,
      `${w.player(seat)} skylder sammenslutningen lånet på ${w.money(loan)} i ${w.place(square)}, indtil den opløses`,
    ),
  'member-credited'(w, { seat, amount }) {
    const [name, sum] = [w.player(seat), w.money(Math.abs(amount))];
    return amount > 0
      ? w.say(`${name} is credited with ${sum} in the syndicate`, `${name} får ${sum} til gode i sammenslutningen`)
      : w.say(`${name} is charged ${sum} in the syndicate`, `${name} kommer til at skylde sammenslutningen ${sum}`);
  },
  'member-resigned'(w, { seat, director }) {
    const [name, next] = [w.player(seat), w.player(director)];
    const leaves = w.say(
      `${name} leaves the syndicate, and that part goes to the bank`,
      `${name} forlader sammenslutningen, og andelen tilfalder banken`,
    );
    if (w.state?.syndicate?.director !== seat) return leaves;
    return `${leaves}. ${next} ${w.say('becomes director', 'bliver direktør')}`;
  },
  'syndicate-dissolved': (w, { cause }) =>
    `${w.say('The syndicate is dissolved, as', 'Sammenslutningen opløses, da')} ${DISSOLVED[cause][w.language]}`,
} satisfies Partial<Tellings>;
