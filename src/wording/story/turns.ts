import { THROW_PURPOSES } from '../purposes.js';
import { minor, type Tellings } from './telling.js';

/** Turns, dice, pieces, jail and cards. */
export const TURNS = {
  'turn-started'(w, { seat, round }) {
    const whose = w.genitive(w.player(seat));
    const opening =
      round === w.state?.round && w.state.turnSeat !== null ? '' : `${w.say('Round', 'Runde')} ${round}. `;
    return opening + w.say(`It is ${whose} turn`, `Det er ${whose} tur`);
  },
  'turn-missed': (w, { seat, round }) =>
    w.say(`${w.player(seat)} sits out round ${round}`, `${w.player(seat)} står over i runde ${round}`),
  'turns-forfeited': (w, { seat, turns }) =>
    w.say(
      `${w.player(seat)} must miss ${w.count(turns, 'turn')}`,
      `${w.player(seat)} skal stå over i ${w.count(turns, 'turn')}`,
    ),
  'dice-thrown'(w, { seat, dice, purpose }) {
    const thrower = purpose === 'bond-draw' ? w.subject('bank') : w.player(seat);
    const thrown = `${thrower} ${w.say('throws', 'slår')} ${w.all(dice)}`;
    if (purpose === 'jail-escape') return `${thrown} ${w.say('in jail', 'i fængslet')}`;
    return purpose === 'move' ? thrown : `${thrown} ${THROW_PURPOSES[purpose][w.language]}`;
  },
  'piece-moved'(w, { seat, to, cause }) {
    if (cause === 'banker') {
      return w.say(
        `The banker moves ${w.player(seat)} to ${w.square(to)}`,
        `Bankøren flytter ${w.player(seat)} til ${w.square(to)}`,
      );
    }
    const moves = cause === 'dice' ? w.say('lands on', 'lander på') : w.say('is sent to', 'bliver sendt til');
    return `${w.player(seat)} ${moves} ${w.square(to)}`;
  },
  'piece-placed': (w, { seat, square }) =>
    `${w.genitive(w.player(seat))} ${w.say('piece is put on', 'brik stilles på')} ${w.square(square)}`,
  'lap-earned': (w, { seat }) =>
    minor(
      w.say(
        `${w.player(seat)} now needs only to reach the start to complete a lap`,
        `${w.player(seat)} mangler nu kun at nå start for at fuldføre en omgang`,
      ),
    ),
  'lap-completed': (w, { seat, laps }) =>
    w.say(`${w.player(seat)} completes lap ${laps}`, `${w.player(seat)} fuldfører sin ${laps}. omgang`),
  'player-jailed': (w, { seat, turns }) =>
    `${w.player(seat)} ${w.say('is jailed for', 'skal sidde i fængsel i')} ${w.count(turns, 'turn')}`,
  'jail-turn-served': (w, { seat, turnsLeft }) =>
    turnsLeft === 0
      ? `${w.player(seat)} ${w.say('has served the sentence and is free', 'har udstået sin straf og er fri')}`
      : w.say(
          `${w.player(seat)} stays in jail with ${w.count(turnsLeft, 'turn')} to go`,
          `${w.player(seat)} bliver i fængslet og har ${w.count(turnsLeft, 'turn')} tilbage`,
        ),
  'player-freed': (w, { seat, cause }) =>
    cause === 'doubles'
      ? `${w.player(seat)} ${w.say('has thrown doubles and is free', 'har slået to ens og er fri')}`
      : `${w.player(seat)} ${w.say('is let out of jail', 'bliver løsladt')}`,
  'effects-lapsed': (w, { count }) =>
    w.say(
      `The roll has set off too much, and the game skips ${w.count(count, 'effect')}`,
      `Slaget har sat for meget i gang, og spillet springer ${w.count(count, 'effect')} over`,
    ),
  'card-drawn'(w, { seat, deck, card }) {
    const draws =
      deck === 'news' ? w.say('draws the news', 'trækker nyheden') : w.say('draws the tip', 'trækker børstipset');
    return `${w.player(seat)} ${draws} ${w.card(card)}: ${w.quoted(w.board.card(card).text[w.language])}`;
  },
  'card-kept': (w, { seat, card }) =>
    w.say(`${w.player(seat)} keeps ${w.card(card)} for later`, `${w.player(seat)} gemmer ${w.card(card)} til senere`),
  'card-returned': (w, { card }) =>
    minor(`${w.card(card)} ${w.say('goes to the bottom of the deck', 'lægges nederst i bunken')}`),
  'news-started': (w, { card }) =>
    `${w.card(card)} ${w.say('is in force until the next news', 'gælder indtil næste Finanstidende')}`,
  'news-ended': (w, { card }) => `${w.card(card)} ${w.say('is no longer in force', 'gælder ikke længere')}`,
  'permit-used': (w, { seat, card }) => `${w.player(seat)} ${w.say('uses', 'bruger')} ${w.card(card)}`,
  'waiver-used': (w, { seat, card }) =>
    w.say(
      `${w.player(seat)} uses ${w.card(card)} to set the ban aside`,
      `${w.player(seat)} bruger ${w.card(card)} til at se bort fra forbuddet`,
    ),
  'card-played': (w, { seat, card }) =>
    `${w.player(seat)} ${w.say('plays', 'spiller')} ${w.card(card)}: ${w.quoted(w.board.card(card).text[w.language])}`,
  'option-chosen': (w, { seat, option, of }) =>
    w.say(`${w.player(seat)} takes option ${option} of ${of}`, `${w.player(seat)} tager mulighed ${option} af ${of}`),
  'player-picked': (w, { seat, picked }) => `${w.player(seat)} ${w.say('picks', 'udpeger')} ${w.player(picked)}`,
  'text-applied': (w, { seat }) =>
    w.say(`The banker has applied the text for ${w.player(seat)}`, `Bankøren har udført teksten for ${w.player(seat)}`),
  'offer-declined'(w, { seat, offer }) {
    const declines = {
      'bond-offer': w.say('buys no bond', 'køber ingen obligation'),
      'note-offer': w.say('declines the note', 'siger nej til vekslen'),
      'syndicate-offer': w.say('stays out of the syndicate', 'bliver uden for sammenslutningen'),
    };
    return `${w.player(seat)} ${declines[offer]}`;
  },
} satisfies Partial<Tellings>;
