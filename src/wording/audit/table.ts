import type { Text } from '../../domain/index.js';

/** One table, by its season's name in quotes. Null is the table of all seasons. */
function tableOf(season: string | null): Text {
  return season === null
    ? { en: 'the table of all seasons', da: 'stillingen for alle sæsoner' }
    : { en: `the table of ${season}`, da: `stillingen for ${season}` };
}

/** What `finans verify --club` says of a club's tables. */
export const TABLE_TEXTS = {
  passed: (tables: number, games: number): Text => ({
    en: `${tables} table(s) follow from the ${games} game(s) that count.`,
    da: `${tables} stilling(er) følger af de ${games} spil, der tæller.`,
  }),
  notPinned: (seasons: string): Text => ({
    en: `Not pinned, and taken on the server’s word: ${seasons}.`,
    da: `Ikke fastlåst, og taget på serverens ord: ${seasons}.`,
  }),
  noSeason: { en: 'games with no season', da: 'spil uden sæson' },
  otherLine: (season: string | null, line: number, due: string, shown: string): Text => ({
    en: `The logs give ${due} as line ${line} of ${tableOf(season).en}, but the server has ${shown}.`,
    da: `Loggene giver ${due} som linje ${line} i ${tableOf(season).da}, men serveren har ${shown}.`,
  }),
  otherTerms: (game: string): Text => ({
    en: `The server lists game ${game} with another club, season or \`rated\` than the register has pinned.`,
    da: `Serveren viser spillet ${game} med en anden klub, sæson eller \`rated\`, end registret har fastlåst.`,
  }),
  unlisted: (game: string): Text => ({
    en: `Game ${game} counts, but the club’s list of games leaves it out.`,
    da: `Spillet ${game} tæller, men klubbens liste over spil udelader det.`,
  }),
  moved: (game: string): Text => ({
    en: `Game ${game} was in another season at the earlier audit.`,
    da: `Spillet ${game} lå i en anden sæson ved den tidligere revision.`,
  }),
  leftUnpinned: (game: string): Text => ({
    en: `The register does not pin the season of game ${game}, although it pins that of an earlier game.`,
    da: `Registret fastlåser ikke sæsonen for spillet ${game}, selv om det gør det for et tidligere spil.`,
  }),
  copied: (game: string): Text => ({
    en: `Game ${game} is a fork or an import, which never belongs to a club.`,
    da: `Spillet ${game} er en forgrening eller en import, og de hører aldrig til en klub.`,
  }),
  unread: (games: number): Text => ({
    en: `${games} rated game(s) could not be read, so the tables cannot be worked out.`,
    da: `${games} spil, der tæller, kunne ikke læses, så stillingerne kan ikke regnes ud.`,
  }),
  purged: (games: number): Text => ({
    en: `The tables follow from the games that are left, but ${games} rated game(s) have been purged.`,
    da: `Stillingerne følger af de spil, der er tilbage, men ${games} spil, der talte, er slettet.`,
  }),
  unsettled: {
    en: 'The results kept changing while the tables were read. Run the audit again.',
    da: 'Resultaterne blev ved med at ændre sig, mens stillingerne blev læst. Kør revisionen igen.',
  },
  notSaved: { en: 'The folder has no copy of the tables.', da: 'Mappen har ingen kopi af stillingerne.' },
  renamed: (member: string, before: string, now: string): Text => ({
    en: `Member ${member} was called ${before}, and is now called ${now}.`,
    da: `Medlemmet ${member} hed ${before} og hedder nu ${now}.`,
  }),
  samePseudonym: (pseudonym: string): Text => ({
    en: `The server lists two members whom the logs would both call ${pseudonym}.`,
    da: `Serveren viser to medlemmer, som loggene begge ville kalde ${pseudonym}.`,
  }),
  membersAlike: (one: string, other: string): Text => ({
    en: `The members ${one} and ${other} can be taken for each other.`,
    da: `Medlemmerne ${one} og ${other} kan forveksles.`,
  }),
  seasonsAlike: (one: string, other: string): Text => ({
    en: `The seasons ${one} and ${other} can be taken for each other.`,
    da: `Sæsonerne ${one} og ${other} kan forveksles.`,
  }),
  forgotten: (member: string): Text => ({
    en: `Member ${member} has been forgotten.`,
    da: `Medlemmet ${member} er blevet glemt.`,
  }),
};
