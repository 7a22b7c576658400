import type { Text } from '../../domain/index.js';

/** The limits, and the units that they count in. */
export const LIMIT_TEXTS = {
  tokens: (limit: number): Text => ({
    en: `A role or a seat gets at most ${limit} tokens in one game. Fork the game to get new ones.`,
    da: `En rolle eller en plads får højst ${limit} tokens i ét spil. Forgren spillet for at få nye.`,
  }),
  unreadBytes: { en: 'bytes of unread answers', da: 'byte ulæste svar' },
  downloads: { en: 'downloads under way', da: 'filhentninger i gang' },
  stalledBody: (bytes: number, seconds: number): Text => ({
    en: `The body has stalled. It must grow by ${bytes} bytes every ${seconds} s until it is whole.`,
    da: `Indholdet er gået i stå. Det skal vokse med ${bytes} byte hvert ${seconds}. sekund, til det er helt.`,
  }),
  atATime: (limit: number, unit: Text): Text => ({
    en: `An address may have ${limit} ${unit.en} at a time. Wait for some of them.`,
    da: `En adresse må have ${limit} ${unit.da} ad gangen. Vent på nogle af dem.`,
  }),
  newGames: { en: 'new games, forks and imports', da: 'nye spil, forgreninger og importer' },
  newEditions: { en: 'new editions', da: 'nye udgaver' },
  newClubs: { en: 'new clubs', da: 'nye klubber' },
  newMembers: { en: 'new members', da: 'nye medlemmer' },
  newClubTokens: { en: 'replaced tokens of clubs and members', da: 'udskiftede tokens til klubber og medlemmer' },
  storedBytes: { en: 'bytes on disk', da: 'byte på disken' },
  overdrawnBytes: { en: 'bytes of play beyond its quota', da: 'byte spil ud over sin kvote' },
  newWebhooks: { en: 'new webhooks or secrets for them', da: 'nye webhooks eller hemmeligheder til dem' },
  playedEvents: { en: 'events of play in its games', da: 'hændelser i sine spil' },
  anHour: (limit: number, unit: Text, seconds: number): Text => ({
    en: `An address may store ${limit} ${unit.en} an hour. There is room again in ${seconds} s.`,
    da: `En adresse må gemme ${limit} ${unit.da} i timen. Der er plads igen om ${seconds} s.`,
  }),
  aSecond: (limit: number): Text => ({
    en: `A token, or an address without one, may send ${limit} requests a second. Wait a moment.`,
    da: `Et token, eller en adresse uden et, må sende ${limit} forespørgsler i sekundet. Vent et øjeblik.`,
  }),
  bodyBytes: { en: 'bytes of other request bodies here', da: 'byte indhold i andre forespørgsler her' },
  jobs: {
    en: 'audits, statements, forks, imports and tables under way',
    da: 'revisioner, opgørelser, forgreninger, importer og stillinger i gang',
  },
  trials: { en: 'trials under way', da: 'prøvespil i gang' },
  analyses: { en: 'requests for chances or advice under way', da: 'forespørgsler om chancer eller råd i gang' },
  reviews: { en: 'reviews under way', da: 'gennemgange i gang' },
  heavyReads: { en: 'heavy reads under way', da: 'tunge opslag i gang' },
  listeners: (limit: number): Text => ({
    en: `The limit of ${limit} open streams and long polls is reached. Close one, or try again shortly.`,
    da: `Grænsen på ${limit} åbne strømme og ventende forespørgsler er nået. Luk en, eller prøv igen om lidt.`,
  }),
};
