import type { Text } from '../../domain/index.js';

/** What `finans verify` says of many games, and of a register. */
export const SURVEY_TEXTS = {
  unsigned: {
    en: 'The checkpoint is not signed by a key that you trust.',
    da: 'Kontrolpunktet er ikke signeret med en nøgle, som du stoler på.',
  },
  badEntry: (index: number): Text => ({
    en: `Entry ${index} is left out or malformed.`,
    da: `Post ${index} er udeladt eller misdannet.`,
  }),
  otherRoot: (entries: number, size: number): Text => ({
    en: `The ${entries} entries that were given are not the ${size} that the checkpoint signs.`,
    da: `De ${entries} udleverede poster er ikke de ${size}, som kontrolpunktet signerer.`,
  }),
  otherRegister: {
    en: 'The earlier checkpoint is of another register. It is another server’s, or this one has begun anew.',
    da: 'Det tidligere kontrolpunkt hører til et andet register. Det er en anden servers, eller denne er begyndt forfra.',
  },
  earlierUnsigned: {
    en: 'The earlier checkpoint is not signed by a key that you trust. If the key has changed, give both with --key.',
    da: 'Det tidligere kontrolpunkt er ikke signeret med en nøgle, som du stoler på. Er nøglen skiftet, så angiv begge med --key.',
  },
  shrunk: (before: number, now: number): Text => ({
    en: `The register has shrunk from ${before} entries to ${now}. It was rewritten, or restored to an earlier point.`,
    da: `Registret er skrumpet fra ${before} poster til ${now}. Det er skrevet om eller gendannet til et tidligere tidspunkt.`,
  }),
  rewritten: (size: number): Text => ({
    en: `The first ${size} entries are not those of the earlier checkpoint. The register was rewritten, or restored to an earlier point.`,
    da: `De første ${size} poster er ikke det tidligere kontrolpunkts. Registret er skrevet om eller gendannet til et tidligere tidspunkt.`,
  }),

  otherHistory: {
    en: 'The register has another hash for this event, so this is another history.',
    da: 'Registret har en anden hash for denne hændelse, så dette er et andet forløb.',
  },
  cutShort: (length: number): Text => ({
    en: `The register has this event, but the log stops at version ${length}.`,
    da: `Registret har denne hændelse, men loggen stopper ved version ${length}.`,
  }),
  otherGame: { en: 'The export is of another game.', da: 'Eksporten er af et andet spil.' },
  unregistered: {
    en: 'The game exists, but the register has no entry for it.',
    da: 'Spillet findes, men registret har ingen post om det.',
  },
  endedLater: {
    en: 'Its log has ended, but the register did not have that end at this checkpoint.',
    da: 'Loggen er slut, men registret havde ikke den slutning ved dette kontrolpunkt.',
  },
  notServed: (status: number): Text => ({
    en: `It is in the register, but the server answers ${status} for its export.`,
    da: `Det står i registret, men serveren svarer ${status} på dets eksport.`,
  }),
  notSaved: {
    en: 'It is in the register, but the folder has no export of it.',
    da: 'Det står i registret, men mappen har ingen eksport af det.',
  },
  notInClub: {
    en: 'The register has it as a game of the club, but the club’s games do not include it.',
    da: 'Registret har det som et af klubbens spil, men det er ikke blandt klubbens spil.',
  },

  register: (origin: string, size: number, root: string): Text => ({
    en: `Register ${origin}: ${size} entries, root ${root}`,
    da: `Register ${origin}: ${size} poster, rod ${root}`,
  }),
  privateGames: {
    en: 'Private games were not verified. For a club’s, give --club and --token.',
    da: 'Private spil er ikke kontrolleret. Angiv --club og --token for at få en klubs med.',
  },
  ownKeys: {
    en: 'The keys are those that came with the register. To insist on one that you know, use --key.',
    da: 'Nøglerne er dem, der fulgte med registret. Brug --key for at kræve en, som du kender.',
  },
  totals: (games: number, events: number): Text => ({
    en: `${games} game(s), ${events} events`,
    da: `${games} spil, ${events} hændelser`,
  }),
  diceColumns: {
    en: ['Seat', 'Dice', 'χ²', 'p', 'Adjusted p'],
    da: ['Plads', 'Terninger', 'χ²', 'p', 'Justeret p'],
  },
  allSeats: { en: 'all', da: 'alle' },
  tooFewDice: (fewest: number): Text => ({
    en: `There are too few proved dice to test: it takes ${fewest}.`,
    da: `Der er for få beviste terningslag til en test: der skal ${fewest} til.`,
  }),
  evenDice: (dice: number, level: number): Text => ({
    en: `The ${dice} dice show no sign of bias: no adjusted p is below ${level}.`,
    da: `De ${dice} terningslag viser ingen tegn på skævhed: intet justeret p er under ${level}.`,
  }),
  unevenDice: (level: number): Text => ({
    en: `The dice are uneven: an adjusted p is below ${level}. Fair dice do that in up to 1 audit of ${1 / level}, so test new games before you conclude.`,
    da: `Terningerne er skæve: et justeret p er under ${level}. Det sker for ærlige terninger i op til 1 af ${1 / level} revisioner, så test nye spil, før du konkluderer.`,
  }),
  notes: (count: number): Text => ({ en: `${count} game(s)`, da: `${count} spil` }),
  andMore: (count: number): Text => ({ en: `and ${count} more`, da: `og ${count} til` }),
  hidden: { en: 'The operator has hidden it.', da: 'Operatøren har skjult det.' },
  proved: { en: 'Verdict: proved. Every game is proved.', da: 'Konklusion: bevist. Alle spil er bevist.' },
  provedWithTables: {
    en: 'Verdict: proved. Every game and every table is proved.',
    da: 'Konklusion: bevist. Alle spil og alle stillinger er bevist.',
  },
  incomplete: {
    en: 'Verdict: incomplete. What is named above is not proved.',
    da: 'Konklusion: ufuldstændig. Det, der er nævnt ovenfor, er ikke bevist.',
  },
  failed: { en: 'Verdict: failed. See above.', da: 'Konklusion: ikke bestået. Se ovenfor.' },
  entriesRead: (done: number, all: number): Text => ({
    en: `Read ${done} of ${all} entries`,
    da: `Har læst ${done} af ${all} poster`,
  }),
  gamesDone: (done: number, all: number): Text => ({
    en: `Verified ${done} of ${all} games`,
    da: `Har kontrolleret ${done} af ${all} spil`,
  }),
  resuming: (games: number): Text => ({
    en: `Resuming an interrupted run, which had verified ${games} game(s).`,
    da: `Fortsætter en afbrudt kørsel, som havde kontrolleret ${games} spil.`,
  }),
  waiting: (seconds: number): Text => ({
    en: `The server asks for a pause of ${seconds} s`,
    da: `Serveren beder om en pause på ${seconds} s`,
  }),
};
