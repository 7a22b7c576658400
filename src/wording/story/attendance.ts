import { isAway } from '../../domain/index.js';
import { BOT_NAMES } from '../purposes.js';
import { minor, type Tellings } from './telling.js';

/** Pauses, stand-ins and players who are away. */
export const ATTENDANCE = {
  'game-paused': (w) => w.say('The host pauses the game', 'Værten sætter spillet på pause'),
  'game-resumed': (w) => w.say('The host resumes the game', 'Værten sætter spillet i gang igen'),
  'time-given'(w, { milliseconds }) {
    const time = w.count(Math.max(1, Math.round(milliseconds / 1000)), 'second');
    return w.say(
      `The service could take no moves for ${time}, and the game gets that time back`,
      `Tjenesten kunne ikke tage imod træk i ${time}, og spillet får den tid tilbage`,
    );
  },
  'stand-in-started'(w, { seat, bot }, { actor }) {
    const [name, { en, da }] = [w.player(seat), BOT_NAMES[bot]];
    return actor === 'host'
      ? w.say(`The host lets ${en} play for ${name}`, `Værten lader ${da} spille for ${name}`)
      : w.say(`${name} lets ${en} stand in`, `${name} lader ${da} spille for sig`);
  },
  'stand-in-ended': (w, { seat }) =>
    `${w.player(seat)} ${w.say('takes over from the stand-in', 'overtager pladsen fra botten igen')}`,
  'answer-missed': (w, { seat }) => minor(`${w.player(seat)} ${w.say('has missed one answer', 'har forsømt ét svar')}`),
  'player-away': (w, { seat }) =>
    w.say(
      `${w.player(seat)} has missed two answers in a row, and counts as away`,
      `${w.player(seat)} har forsømt to svar i træk og regnes for fraværende`,
    ),
  'player-back': (w, { seat }) =>
    minor(`${w.player(seat)} ${w.say('is back', 'er tilbage')}`, !(w.state && isAway(w.state, seat))),
  'token-replaced'(w, { seat }, { actor, command }) {
    const name = w.player(seat);
    if (command?.type === 'reissue-token') {
      return w.say(
        `The organiser replaces the token for ${w.genitive(name)} seat`,
        `Arrangøren udskifter token til ${w.genitive(name)} plads`,
      );
    }
    return actor === 'host'
      ? w.say(
          `The host replaces the token for ${w.genitive(name)} seat`,
          `Værten udskifter token til ${w.genitive(name)} plads`,
        )
      : w.say(`${name} gets a new token for the seat`, `${name} får et nyt token til sin plads`);
  },
  'organisers-token-used': (w, { seat }) =>
    w.say(
      `${w.genitive(w.player(seat))} seat is played with a token that the organiser has seen`,
      `${w.genitive(w.player(seat))} plads spilles med et token, som arrangøren har set`,
    ),
} satisfies Partial<Tellings>;
