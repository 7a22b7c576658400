import type { Game, RefusalCode, RefusalFacts, RefusalOf, Text } from '../domain/index.js';
import type { Words } from './words.js';

/** A fixed text, or one that needs the refusal's facts. */
export type Explanation<C extends RefusalCode> = Text | ((w: Words, refusal: RefusalOf<C>, game: Game) => string);

const SENDERS: Record<RefusalFacts['forbidden']['needs'], Text> = {
  host: { en: 'Only the host may do this: use the host token.', da: 'Kun værten må gøre dette. Brug værtens token.' },
  seat: {
    en: 'Only a player may do this: use the seat’s token. Where the host may act for a player, it is by adding “seat”.',
    da: 'Kun en spiller må gøre dette. Brug pladsens token. Hvor værten må handle for en spiller, sker det ved at tilføje ”seat”.',
  },
  'own-seat': {
    en: 'You may act only for your own seat: leave out “seat”.',
    da: 'Du må kun handle for din egen plads. Udelad ”seat”.',
  },
  clock: {
    en: 'Only the clock may do this, and it does so by itself when the time is up.',
    da: 'Kun uret må gøre dette, og det sker af sig selv, når tiden er gået.',
  },
};

export function seatsNamed(w: Words, seats: readonly number[]): string {
  return w.either(seats.map((seat) => `${seat} (${w.player(seat)})`));
}

/** Refusals about the sender, the lobby, the clocks and the controls. */
export const COURSE_REFUSALS = {
  forbidden: (w, { needs }) => SENDERS[needs][w.language],
  'not-a-table-game': {
    en: 'This is possible only in a table game, one created with “chance” set to “table”. Here the server throws the dice and draws the cards, and “finish” needs “hostControls”.',
    da: 'Det kan kun lade sig gøre i et bordspil, oprettet med ”chance” sat til ”table”. Her slår serveren med terningerne og trækker kortene, og ”finish” kræver ”hostControls”.',
  },
  'game-not-started': {
    en: 'The game has not started. The host starts it with “start”.',
    da: 'Spillet er ikke begyndt. Værten sætter det i gang med ”start”.',
  },
  'game-already-started': {
    en: 'The game has already started, and this is possible only in the lobby. A player who wants to stop can send “resign”.',
    da: 'Spillet er allerede begyndt, og det kan kun lade sig gøre i lobbyen. En spiller, der vil stoppe, kan sende ”resign”.',
  },
  'game-over': (w, { status }) =>
    status === 'cancelled'
      ? w.say('The game was cancelled. Create a new one to play.', 'Spillet er aflyst. Opret et nyt for at spille.')
      : w.say(
          'The game is over. You can still read it, or fork it from an earlier version.',
          'Spillet er slut. Du kan stadig se det eller spille videre på en kopi fra en tidligere version.',
        ),
  'game-full': (w, { max }) =>
    w.say(
      `All ${max} seats are taken. You can join if somebody leaves.`,
      `Alle ${max} pladser er optaget. Du kan komme med, hvis nogen går.`,
    ),
  'name-taken': (w, { name }) =>
    w.say(
      `The name ${w.quoted(name)} is taken in this game, or looks like one that is. Choose one that is easy to tell apart, by more than upper and lower case.`,
      `Navnet ${w.quoted(name)} er optaget i dette spil eller ligner et, der er. Vælg et, der tydeligt adskiller sig ved mere end store og små bogstaver.`,
    ),
  'already-seated': (w, { seat }) =>
    w.say(
      `You already have seat ${seat} in this game. Before the start you can still add entropy.`,
      `Du har allerede plads nr. ${seat} i dette spil. Før starten kan du stadig tilføje entropi.`,
    ),
  'too-much-entropy': (w, { max }) =>
    w.say(
      `You have added entropy ${max} times, which is the limit. All of it counts.`,
      `Du har tilføjet entropi ${max} gange, og det er grænsen. Det hele tæller med.`,
    ),
  'too-few-players': (w, { min }, { state }) =>
    w.say(
      `The game needs at least ${w.count(min, 'player')} and has ${state.players.length}. Invite somebody or add a bot.`,
      `Spillet kræver mindst ${w.count(min, 'player')} og har ${state.players.length}. Inviter nogen, eller tilføj en bot.`,
    ),
  'no-such-seat': (w, { seats }) =>
    seats.length === 0
      ? w.say('Nobody has joined the game yet.', 'Ingen har meldt sig til spillet endnu.')
      : `${w.say('Nobody sits in that seat. Choose', 'Der sidder ingen på den plads. Vælg')} ${seatsNamed(w, seats)}`,
  'nothing-to-undo': {
    en: 'There is nothing to undo. Only commands sent after the start can be taken back.',
    da: 'Der er intet at fortryde. Kun kommandoer sendt efter starten kan tages tilbage.',
  },
  'event-limit-reached': (w, { max }) =>
    w.say(
      `The game has reached its limit of ${w.number(max)} events, so its result stands. Create a new game to play on.`,
      `Spillet har nået sin grænse på ${w.number(max)} hændelser, så resultatet står fast. Opret et nyt spil for at spille videre.`,
    ),
  'time-is-up': {
    en: 'The playing time is up. The final standings follow in a moment.',
    da: 'Spilletiden er udløbet. Slutstillingen kommer om et øjeblik.',
  },
  'not-due': {
    en: 'The clock acts only when a time limit has run out, and none has.',
    da: 'Uret griber kun ind, når en tidsfrist er udløbet, og det er ingen.',
  },
  'game-paused': {
    en: 'The game is paused. Play goes on when the host sends “resume”.',
    da: 'Spillet er sat på pause. Det fortsætter, når værten sender ”resume”.',
  },
  'not-paused': {
    en: 'The game is not paused, so there is nothing to resume.',
    da: 'Spillet er ikke sat på pause, så der er intet at sætte i gang.',
  },
  'no-host-controls': {
    en: 'The host may do this only in a game that was created with “hostControls”. A fork with “paused” has them.',
    da: 'Det må værten kun i et spil, der er oprettet med ”hostControls”. En forgrening med ”paused” har dem.',
  },
  'too-many-controls': (w, { max }) =>
    w.say(
      `In one game you may pause, ask for a stand-in or replace a seat’s token ${max} times in all. To resume, take over or finish is always allowed.`,
      `I ét spil må du i alt ${max} gange sætte på pause, bede om en stedfortræder eller udskifte en plads’ token. Du må altid sætte i gang igen, overtage eller afslutte.`,
    ),
  'played-by-bot': {
    en: 'A bot plays that seat. If it is a stand-in, the player ends it with “take-over”.',
    da: 'En bot spiller på den plads. Er den stedfortræder, afløser spilleren den med ”take-over”.',
  },
  'advice-off': {
    en: 'This game is played without advice. It gives no hints until it has ended, and the expert bot cannot stand in.',
    da: 'Dette spil spilles uden råd. Det giver ingen råd, før det er slut, og ekspertbotten kan ikke være stedfortræder.',
  },
  'nothing-to-take-over': {
    en: 'The seat has no stand-in and is not away, so there is nothing to take over.',
    da: 'Pladsen har ingen stedfortræder og er ikke fraværende, så der er intet at overtage.',
  },
  'first-seat-and-dice': {
    en: 'Either the host or the dice say who goes first. Give “firstSeat” or “byDice”, not both.',
    da: 'Enten værten eller terningerne afgør, hvem der begynder. Angiv ”firstSeat” eller ”byDice”, ikke begge.',
  },
} satisfies { [C in RefusalCode]?: Explanation<C> };
