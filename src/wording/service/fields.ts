import type { Text } from '../../domain/index.js';

/** What is wrong with a field. Each follows the field’s name. */
export const FIELD_TEXTS = {
  onlyForSeat: { en: 'goes only with the role seat', da: 'hører kun til rollen seat' },
  noLooser: (access: string): Text => ({
    en: `must be at least as strict as the game's, ${access}`,
    da: `skal være mindst lige så streng som spillets, ${access}`,
  }),
  randomKey: {
    en: 'must be a random UUID (version 4, with hyphens), since the answer holds a token',
    da: 'skal være et tilfældigt UUID (version 4, med bindestreger), da svaret indeholder et token',
  },
  printableKey: { en: 'must be 1 to 255 printable ASCII characters', da: 'skal være 1 til 255 synlige ASCII-tegn' },
  cursor: {
    en: 'must be the next of an earlier page',
    da: 'skal være next fra en tidligere side',
  },
  noLineControl: {
    en: 'must have no hidden character that sets the direction of text or breaks the line, such as U+202E',
    da: 'må ikke have skjulte tegn, der styrer tekstens retning eller bryder linjen, såsom U+202E',
  },
  visible: { en: 'must have a visible character', da: 'skal have et synligt tegn' },
  atMostCarPrice: (carPrice: number): Text => ({
    en: `must be at most the car's price, ${carPrice}`,
    da: `må højst være bilens pris, ${carPrice}`,
  }),
  needsBanker: {
    en: 'must be table, since the edition has a text that the banker applies by hand',
    da: 'skal være table, for udgaven har en tekst, som bankøren udfører i hånden',
  },
  needsRules: (version: number): Text => ({
    en: `must be at least ${version}, since the edition uses parts that earlier rules do not know`,
    da: `skal være mindst ${version}, for udgaven bruger dele, som ældre regler ikke kender`,
  }),
  messageId: { en: 'must be the id of a message of this stream', da: 'skal være id for en besked i denne strøm' },
  jsonObject: { en: 'must be a JSON object', da: 'skal være et JSON-objekt' },
  manyValues: (most: number): Text => ({
    en: `may hold at most ${most} values, those in lists and objects included`,
    da: `må højst rumme ${most} værdier, iberegnet dem i lister og objekter`,
  }),
  repeated: { en: 'is given more than once', da: 'er angivet mere end én gang' },
  thousandsPoint: (written: string): Text => ({
    en: `is written ${written}, but in JSON a point begins the decimals: for thousands, write ${written.replace('.', '')}`,
    da: `er skrevet ${written}, men i JSON er punktum decimaltegn: skriv ${written.replace('.', '')}, hvis det er tusinder`,
  }),
  notWith: (other: string): Text => ({
    en: `cannot be given together with ${other}`,
    da: `kan ikke angives sammen med ${other}`,
  }),
  noFields: { en: 'is unknown; the body has no fields', da: 'er ukendt; indholdet har ingen felter' },
  unknown: (known: string): Text => ({
    en: `is unknown; the fields are ${known}`,
    da: `er ukendt; felterne er ${known}`,
  }),
  missing: ({ en, da }: Text): Text => ({ en: `is missing: give ${en}`, da: `mangler: angiv ${da}` }),
  invalid: ({ en, da }: Text): Text => ({ en: `must be ${en}`, da: `skal være ${da}` }),
};

function upTo(maximum: number): string {
  return maximum < Number.MAX_SAFE_INTEGER ? String(maximum) : '2^53 - 1';
}

/** What a field takes. */
export const VALUE_TEXTS = {
  wholeNumber: (minimum: number, maximum: number): Text => ({
    en: `a whole number from ${minimum} to ${upTo(maximum)}`,
    da: `et helt tal fra ${minimum} til ${upTo(maximum)}`,
  }),
  line: (minLength: number, maxLength: number): Text => ({
    en: `text of ${minLength} to ${maxLength} characters, with no line break, tab or other unprintable character`,
    da: `tekst på ${minLength} til ${maxLength} tegn uden linjeskift, tabulator eller andre tegn, der ikke kan skrives`,
  }),
  oneOf: (values: string): Text => ({ en: `one of ${values}`, da: `en af ${values}` }),
  someOf: (values: string): Text => ({ en: `one or more of ${values}`, da: `en eller flere af ${values}` }),
  list: (minItems: number, maxItems: number, { en, da }: Text): Text => ({
    en: `a list of ${minItems} to ${maxItems} items, each ${en}`,
    da: `en liste med ${minItems} til ${maxItems} elementer, hvert ${da}`,
  }),
  flag: { en: 'true or false', da: 'true eller false' },
  moment: {
    en: 'a date such as 2026-01-31, or a time with its zone, such as 2026-01-31T19:30Z or 2026-01-31T20:30:00+01:00',
    da: 'en dato som 2026-01-31 eller et tidspunkt med tidszone, som 2026-01-31T19:30Z eller 2026-01-31T20:30:00+01:00',
  },
  object: { en: 'an object', da: 'et objekt' },
};
