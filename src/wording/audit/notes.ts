import type { Text } from '../../domain/index.js';

/** What an audit notes, by its kind, in the order in which it is printed. */
export const NOTE_TEXTS = {
  'table-game': { en: 'A banker entered the dice and the moves.', da: 'En bankør indtastede terningerne og trækkene.' },
  'no-entropy': {
    en: 'No player’s entropy is in the dice, so the operator’s seed alone settled them.',
    da: 'Ingen spillers entropi indgår i terningerne, så operatørens frø alene afgjorde dem.',
  },
  'some-entropy': {
    en: 'A member has no entropy in the dice, and so must trust those who have.',
    da: 'Et medlem har ingen entropi i terningerne og må derfor stole på dem, der har.',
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
    en: 'The host removed a player, set a stand-in, or paused or finished the game.',
    da: 'Værten fjernede en spiller, indsatte en afløser, satte spillet på pause eller afsluttede det.',
  },
  unattended: {
    en: 'A player made no move, or stayed away, while the game went on.',
    da: 'En spiller trak aldrig eller blev væk, mens spillet fortsatte.',
  },
  'time-given': {
    en: 'The server reported an outage, and put off the game’s end.',
    da: 'Serveren meldte et nedbrud og udsatte spillets afslutning.',
  },
  'cut-short': {
    en: 'The game was scored early, because its log was full.',
    da: 'Spillet blev gjort op før tid, fordi loggen var fuld.',
  },
  'not-counted': {
    en: 'The game is rated and finished, but does not count: it ended in the first round, or had no member.',
    da: 'Spillet skulle tælle og er slut, men tæller ikke: det sluttede i første runde eller havde intet medlem.',
  },
  'guest-or-bot': {
    en: 'A guest or a bot had a seat in a game that counts.',
    da: 'En gæst eller en bot havde en plads i et spil, der tæller.',
  },
  'first-turn': {
    en: 'The host, and not the dice, said who went first.',
    da: 'Værten, og ikke terningerne, afgjorde, hvem der begyndte.',
  },
  'other-terms': {
    en: 'The edition, the rules or the length is not the season’s usual one.',
    da: 'Udgaven, reglerne eller længden er ikke som sædvanligt i sæsonen.',
  },
  'out-of-order': {
    en: 'The end is dated before that of a game which the register closed earlier. Ratings depend on the order.',
    da: 'Afslutningen er dateret før et spil, som registret lukkede tidligere. Ratingen afhænger af rækkefølgen.',
  },
  struck: { en: 'The result was struck from the table.', da: 'Resultatet blev slettet fra stillingen.' },
  'not-pinned': {
    en: 'The season is not pinned: the game is older than the register’s record of seasons.',
    da: 'Sæsonen er ikke fastlåst: spillet er ældre end registrets oplysninger om sæsoner.',
  },
  'look-alike': {
    en: 'Two members, or two seasons, have names that look alike.',
    da: 'To medlemmer eller to sæsoner har navne, der ligner hinanden.',
  },
  renamed: {
    en: 'A member has another name than at the earlier audit.',
    da: 'Et medlem har et andet navn end ved den tidligere revision.',
  },
} satisfies Record<string, Text>;
