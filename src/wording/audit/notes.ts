import type { Text } from '../../domain/index.js';

/** What an audit notes, by its kind, in the order in which it is printed. */
export const NOTE_TEXTS = {
  'table-game': { en: 'A banker entered the dice and the moves.', da: 'En bankør indtastede terningerne og trækkene.' },
  'no-entropy': {
    en: 'No player’s entropy is in the dice, so the operator’s seed alone settled them.',
    da: 'Ingen spillers entropi indgår i terningerne, så operatørens frø alene afgjorde dem.',
  },
  cancelled: {
    en: 'The game was cancelled, which lets an operator choose among seeds.',
    da: 'Spillet blev aflyst, hvilket lader en operatør vælge mellem frø.',
  },
  'token-replaced': {
    en: 'The host or the organiser replaced a seat’s token.',
    da: 'Værten eller arrangøren udskiftede en plads’ token.',
  },
  'organisers-token': {
    en: 'A seat was played with a token that the organiser has seen.',
    da: 'En plads blev spillet med et token, som arrangøren har set.',
  },
  reseeded: {
    en: 'A restore gave the game a new seed, which lets an operator choose among seeds.',
    da: 'En gendannelse gav spillet et nyt frø, hvilket lader en operatør vælge mellem frø.',
  },
  'host-control': {
    en: 'The host set a stand-in, or finished the game.',
    da: 'Værten indsatte en afløser eller afsluttede spillet.',
  },
  unattended: {
    en: 'A player made no move, or stayed away, while the game went on.',
    da: 'En spiller trak aldrig eller blev væk, mens spillet fortsatte.',
  },
  struck: { en: 'The result was struck from the table.', da: 'Resultatet blev slettet fra stillingen.' },
  'not-pinned': {
    en: 'The season is not pinned: the game is older than the register’s record of seasons.',
    da: 'Sæsonen er ikke fastlåst: spillet er ældre end registrets oplysninger om sæsoner.',
  },
  renamed: {
    en: 'A member has another name than at the earlier audit.',
    da: 'Et medlem har et andet navn end ved den tidligere revision.',
  },
} satisfies Record<string, Text>;
