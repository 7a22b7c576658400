import type { Language, Text } from '../../domain/index.js';

/** Refusals about games, logs and editions that no rule of the game gives. */
export const GAME_TEXTS = {
  notOver: {
    en: 'A game can be played again once it is finished or cancelled.',
    da: 'Et spil kan spilles om, når det er slut eller aflyst.',
  },
  reviewComesLater: {
    en: 'A game can be reviewed once it is finished. Until then, /chances tells who is winning.',
    da: 'Et spil kan gennemgås, når det er slut. Indtil da viser /chances, hvem der fører.',
  },
  nothingToReview: {
    en: 'The game was cancelled before it began, so there is nothing to review.',
    da: 'Spillet blev aflyst, før det begyndte, så der er intet at gennemgå.',
  },
  rematchExists: {
    en: 'The game has a rematch already. Your token is an invite to it.',
    da: 'Spillet har allerede en omkamp. Dit token er en invitation til den.',
  },
  failedAudit: (list: (language: Language) => string): Text => ({
    en: `The log fails its audit. ${list('en')}`,
    da: `Loggen består ikke revisionen. ${list('da')}`,
  }),
  tooLargeToCopy: (bytes: number, eventBytes: number): Text => ({
    en: `A log to copy has at most ${bytes} bytes, and ${eventBytes} in one event. Fork the game at an earlier version.`,
    da: `En log, der skal kopieres, har højst ${bytes} byte, og ${eventBytes} i én hændelse. Forgren spillet ved en tidligere version.`,
  }),
  copiedTooOften: (most: number): Text => ({
    en: `A log can be forked or imported at most ${most} times in a row. Fork from an earlier version.`,
    da: `En log kan højst forgrenes eller importeres ${most} gange i træk. Forgren fra en tidligere version.`,
  }),
  fromTheFuture: (at: string, hours: number): Text => ({
    en: `The log ends at ${at}, more than ${hours} hour ahead of this server's clock.`,
    da: `Loggen slutter ${at}, mere end ${hours} time foran denne servers ur.`,
  }),
  faultyEdition: (faults: number, list: string): Text => ({
    en: `The edition has ${faults} fault(s), all listed in faults. ${list}`,
    da: `Udgaven har ${faults} fejl, som alle står i faults. ${list}`,
  }),
  noEdition: {
    en: 'There is no such edition. GET /v1/editions lists them.',
    da: 'Udgaven findes ikke. GET /v1/editions viser dem, der findes.',
  },
  notFound: {
    en: 'There is no such game, or it is private and you have no access to it.',
    da: 'Spillet findes ikke, eller det er privat, og du har ikke adgang til det.',
  },
  noSuchMoment: (version: number): Text => ({
    en: `The game has no such moment. Its versions run from 1 to ${version}.`,
    da: `Spillet har ikke dette øjeblik. Dets versioner går fra 1 til ${version}.`,
  }),
  staleVersion: (version: number, expected: number): Text => ({
    en: `The game is at version ${version}, not ${expected}. Fetch its actions and choose again.`,
    da: `Spillet er ved version ${version}, ikke ${expected}. Hent dets handlinger, og vælg igen.`,
  }),
};
