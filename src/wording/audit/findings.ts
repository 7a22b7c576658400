import type { Text } from '../../domain/index.js';
import { Grammar } from '../words.js';

const [EN, DA] = [new Grammar('en'), new Grammar('da')];

function accountName(account: string): Text {
  if (account === 'bank') return { en: 'the bank', da: 'banken' };
  if (account === 'salary') return { en: 'the director’s salary', da: 'direktørlønnen' };
  const [holder, seat] = account.split(':');
  const owner =
    holder === 'seat' ? { en: `seat ${seat}`, da: `plads ${seat}` } : { en: 'the syndicate', da: 'sammenslutningen' };
  return account.endsWith(':deposit')
    ? { en: `the deposit of ${owner.en}`, da: `indskuddet for ${owner.da}` }
    : { en: `the cash of ${owner.en}`, da: `kassen for ${owner.da}` };
}

/** A value from a log, with its accounts and seats in words. */
function inWords(value: string): Text {
  const worded = (language: keyof Text): string =>
    value
      .replace(/"((?:seat:\d+|syndicate):(?:cash|deposit))"/g, (_, account: string) => accountName(account)[language])
      .replace(/"seat:(\d+)"|^seat:(\d+)$/g, language === 'en' ? 'seat $1$2' : 'plads $1$2');
  return { en: worded('en'), da: worded('da') };
}

/** What the checks of an audit find. */
export const FINDINGS = {
  noTables: {
    en: 'An export holds no projections. Only the server that keeps the game can check them.',
    da: 'En eksport rummer ingen projektioner. Kun den server, der har spillet, kan kontrollere dem.',
  },
  impossibleValue: {
    en: 'The event holds something that no log can.',
    da: 'Hændelsen rummer noget, som ingen log kan.',
  },
  unreadFromHere: { en: 'The log cannot be read from here on.', da: 'Loggen kan ikke læses herfra.' },

  // well-formed
  badTime: (time: string): Text => ({
    en: `The time ${time} is not of the form 2025-01-31T19:00:00.000Z. If a tool has rewritten it, use the file as it was exported.`,
    da: `Tiden ${time} har ikke formen 2025-01-31T19:00:00.000Z. Har et værktøj skrevet den om, så brug filen, som den blev eksporteret.`,
  }),
  misshapen: (type: string, place: string): Text => ({
    en: `The event of type ${type} is not as the contract describes it, at ${place}.`,
    da: `Hændelsen af typen ${type} er ikke, som kontrakten beskriver den, ved ${place}.`,
  }),

  // hash-chain
  decomposed: {
    en: 'Letters such as å have been split into two characters since the event was hashed. Save the file in Unicode NFC.',
    da: 'Bogstaver som å er delt i to tegn, efter at hændelsen blev hashet. Gem filen i Unicode NFC.',
  },
  brokenChain: {
    en: 'The hash does not follow from this event and the one before it.',
    da: 'Hashen følger ikke af denne hændelse og den foregående.',
  },

  // complete-log
  misnumbered: (due: number, found: string): Text => ({
    en: `Version ${due} should come here, but ${found} does.`,
    da: `Her skulle version ${due} komme, men der står ${found}.`,
  }),
  outOfPlace: (type: string): Text => ({
    en: `An event of type ${type} cannot come here: a log is game-created and then whole commands.`,
    da: `En hændelse af typen ${type} kan ikke stå her: en log er game-created og derefter hele kommandoer.`,
  }),
  emptyLog: { en: 'The log is empty.', da: 'Loggen er tom.' },
  stopsInCommand: { en: 'The log stops in the middle of a command.', da: 'Loggen stopper midt i en kommando.' },
  shorterThanReceipt: (length: number, receipted: number): Text => ({
    en: `The log stops at version ${length}, but its receipt is for version ${receipted}.`,
    da: `Loggen stopper ved version ${length}, men kvitteringen gælder version ${receipted}.`,
  }),

  // edition
  invalidEdition: (code: string, path: string): Text => ({
    en: `The edition is missing or not valid (${code} at ${path}).`,
    da: `Udgaven mangler eller er ugyldig (${code} ved ${path}).`,
  }),
  otherEdition: (hash: string, bound: string): Text => ({
    en: `The edition has the hash "${hash}", but the game was created with ${bound}.`,
    da: `Udgaven har hashen "${hash}", men spillet blev oprettet med ${bound}.`,
  }),
  noEdition: { en: 'No event names an edition.', da: 'Ingen hændelse nævner en udgave.' },

  // books
  unbookable: (amount: number, from: string, to: string): Text => ({
    en: `A transfer of ${EN.money(amount)} from ${accountName(from).en} to ${accountName(to).en} cannot be booked.`,
    da: `En overførsel på ${DA.money(amount)} fra ${accountName(from).da} til ${accountName(to).da} kan ikke bogføres.`,
  }),
  overdrawn: (from: string, amount: number, held: number): Text => ({
    en: `A sum of ${EN.money(amount)} is paid from ${accountName(from).en}, which holds only ${EN.money(held)}.`,
    da: `Der betales ${DA.money(amount)} fra ${accountName(from).da}, hvor der kun er ${DA.money(held)}`,
  }),
  noReversal: (version: number): Text => ({
    en: `This is not the reverse of a standing transfer at version ${version}.`,
    da: `Dette er ikke tilbageførslen af en gældende overførsel i version ${version}.`,
  }),
  misscored: (seat: number, cash: number, deposit: number, inHand: number, inBank: number): Text => ({
    en: `Seat ${seat} is scored with ${EN.money(cash)} in cash and ${EN.money(deposit)} on deposit. The transfers give ${EN.money(inHand)} and ${EN.money(inBank)}.`,
    da: `Plads ${seat} er opgjort med ${DA.money(cash)} kontant og ${DA.money(deposit)} i indskud. Overførslerne giver ${DA.money(inHand)} og ${DA.money(inBank)}`,
  }),

  // projections
  otherRow: (table: string, path: string, expected: string, found: string): Text => ({
    en: `The table ${table} has ${inWords(found).en} at ${path}, where the log gives ${inWords(expected).en}. A rebuild mends it.`,
    da: `Tabellen ${table} har ${inWords(found).da} ved ${path}, hvor loggen giver ${inWords(expected).da}. En genopbygning retter det.`,
  }),
  strayRow: (version: number): Text => ({
    en: `The ledger or the snapshots have a row for version ${version}, which the log does not have.`,
    da: `Hovedbogen eller øjebliksbillederne har en række for version ${version}, som loggen ikke har.`,
  }),
  unfoldable: { en: 'The log cannot be folded.', da: 'Loggen kan ikke afspilles.' },

  // seed
  seedSecret: { en: 'The seed is secret until the game ends.', da: 'Frøet er hemmeligt, indtil spillet er slut.' },
  seedWithheld: {
    en: 'The game ends without revealing the seed that it committed to.',
    da: 'Spillet slutter uden at afsløre det frø, som det bandt sig til.',
  },
  inheritedDraws: (first: number, last: number): Text => ({
    en: `The draws in versions ${first} to ${last} were made before a fork or an import, under a seed that this log does not reveal. The later ones follow from its own seed.`,
    da: `Trækningerne i version ${first} til ${last} skete før en forgrening eller import, med et frø, som denne log ikke afslører. De senere følger af dens eget frø.`,
  }),
  noSeedAtTable: {
    en: 'A table game has no seed: its dice and cards were entered by the people who played.',
    da: 'Et bordspil har intet frø: terninger og kort blev tastet ind af dem, der spillede.',
  },
  unknownScheme: (scheme: string): Text => ({
    en: `This release does not know the chance scheme ${scheme}.`,
    da: `Denne udgivelse kender ikke trækningsmetoden ${scheme}.`,
  }),
  cardOutOfTurn: (card: string): Text => ({
    en: `The card ${card} could not come next from its deck.`,
    da: `Kortet ${card} kunne ikke være det næste i sin bunke.`,
  }),
  wrongDraw: (draw: number, due: string, found: string): Text => ({
    en: `The seed gives ${due} for draw ${draw}, but the log has ${found}.`,
    da: `Frøet giver ${due} i trækning ${draw}, men loggen har ${found}.`,
  }),

  // refereeing
  unknownRules: (named: number, newest: number): Text => ({
    en: `The log names version ${named} of the rules, and the newest in this release is ${newest}. Upgrade Finans, and audit it again.`,
    da: `Loggen nævner version ${named} af reglerne, og den nyeste i denne udgivelse er ${newest}. Opgradér Finans, og revidér den igen.`,
  }),
  inadmissible: {
    en: 'The service would not have taken this request, or not from this sender.',
    da: 'Tjenesten ville ikke have taget imod denne forespørgsel, eller ikke fra denne afsender.',
  },
  needsEdition: { en: 'It takes the game’s own edition to referee it.', da: 'Det kræver spillets egen udgave.' },
  timeBackwards: { en: 'Time runs backwards.', da: 'Tiden går baglæns.' },
  inTheFuture: (at: string): Text => ({
    en: `It is dated ${at}, which has not come yet. Either the log is false, or the server’s or the auditor’s clock is wrong.`,
    da: `Den er dateret ${at}, som ligger i fremtiden. Enten er loggen falsk, eller også går serverens eller revisorens ur forkert.`,
  }),
  uncommanded: (type: string): Text => ({
    en: `No command gave this ${type}.`,
    da: `Ingen kommando gav denne ${type}.`,
  }),
  refused: (why: Text, command: string, actor: string, code: string): Text => ({
    en: `${why.en} The rules refuse ${command} from ${inWords(actor).en} here: ${code}.`,
    da: `${why.da} Reglerne afviser ${command} fra ${inWords(actor).da} her: ${code}.`,
  }),
  otherEvent: (type: string, path: string, expected: string, found: string): Text => ({
    en: `The rules give ${type} with ${inWords(expected).en} at ${path}, but the log has ${inWords(found).en}.`,
    da: `Reglerne giver ${type} med ${inWords(expected).da} ved ${path}, men loggen har ${inWords(found).da}.`,
  }),

  // receipt
  badReceipt: { en: 'The receipt is missing or malformed.', da: 'Kvitteringen mangler eller har forkert form.' },
  badSignature: { en: 'The signature does not fit the receipt.', da: 'Signaturen passer ikke til kvitteringen.' },
  otherHead: (field: string, signed: string, logged: string): Text => ({
    en: `The receipt has ${field} ${signed}, but the log ends with ${logged}.`,
    da: `Kvitteringen har ${field} ${signed}, men loggen slutter med ${logged}.`,
  }),
  untrustedKey: (keyId: string): Text => ({
    en: `The receipt is signed by the key ${keyId}, which is not one that was given.`,
    da: `Kvitteringen er signeret med nøglen ${keyId}, som ikke er blandt de angivne.`,
  }),
  importedUnderUnknownKey: (keyId: string): Text => ({
    en: `The game was imported from a file signed by an unknown key, ${keyId}. No known key vouches for what happened before.`,
    da: `Spillet er importeret fra en fil, der var signeret med en ukendt nøgle, ${keyId}. Ingen kendt nøgle står inde for det, der skete før.`,
  }),
  forkedFromUnknownKey: {
    en: 'The game was forked from one that was imported under an unknown key. No known key vouches for what happened before.',
    da: 'Spillet er forgrenet fra et spil, der blev importeret med en ukendt nøgle. Ingen kendt nøgle står inde for det, der skete før.',
  },
  unknownKey: (keyId: string): Text => ({
    en: `The signature fits, but it is by an unknown key, ${keyId}. Anybody can make a key and sign a log with it.`,
    da: `Signaturen passer, men den er lavet med en ukendt nøgle, ${keyId}. Enhver kan lave en nøgle og signere en log.`,
  }),
};
