import type { Text } from '../../domain/index.js';

/** Who may store things here, and how much. */
export const STORAGE_TEXTS = {
  keyRequired: {
    en: 'On this server, that needs a key. Ask whoever runs the server for one, and send it as X-API-Key.',
    da: 'På denne server kræver det en nøgle. Bed den, der driver serveren, om en, og send den som X-API-Key.',
  },
  unknownKey: {
    en: 'The key in X-API-Key is not one of this server’s keys. Ask whoever runs the server for one.',
    da: 'Nøglen i X-API-Key er ikke en af denne servers nøgler. Bed den, der driver serveren, om en.',
  },
  databaseFull: {
    en: 'The server has reached its limit on storage, so nothing new can be created. Running games go on.',
    da: 'Serveren har nået sin grænse for lagerplads, så der kan ikke oprettes noget nyt. Igangværende spil fortsætter.',
  },
  pastWholeQuota: (bytes: number, limit: number): Text => ({
    en: `This would take about ${bytes} bytes on disk, and an address may store ${limit} an hour. It needs an API key.`,
    da: `Det ville fylde omkring ${bytes} byte på disken, og en adresse må gemme ${limit} i timen. Det kræver en API-nøgle.`,
  }),
  builtInEdition: {
    en: 'is that of the built-in edition, which cannot be removed',
    da: 'tilhører den indbyggede udgave, som ikke kan fjernes',
  },
};
