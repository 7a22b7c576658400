import type { Language, Text } from '../../domain/index.js';

/** Why a request cannot be read or routed. */
export const REQUEST_TEXTS = {
  callerGone: { en: 'The caller has gone.', da: 'Den, der spurgte, er gået.' },
  keyReused: {
    en: 'This Idempotency-Key was used for another request. Use a new key for each request.',
    da: 'Denne Idempotency-Key er brugt til en anden forespørgsel. Brug en ny nøgle til hver forespørgsel.',
  },
  unreadableBody: (cause: string): Text => ({
    en: `The body cannot be read. ${cause}`,
    da: `Indholdet kan ikke læses. ${cause}`,
  }),
  tooDeep: (levels: number): Text => ({
    en: `JSON may be nested at most ${levels} levels deep.`,
    da: `JSON må højst have ${levels} niveauer.`,
  }),
  noRoute: {
    en: 'No route has this method and path. /docs lists them all.',
    da: 'Ingen rute har denne metode og sti. /docs viser dem alle.',
  },
  wrongMethod: (allow: string): Text => ({ en: `This path takes only ${allow}.`, da: `Denne sti tager kun ${allow}.` }),
  bodyTooLarge: (limit: number): Text => ({
    en: `The body may be at most ${limit} bytes.`,
    da: `Indholdet må højst fylde ${limit} byte.`,
  }),
  notJson: {
    en: 'Send the body as JSON, with Content-Type: application/json.',
    da: 'Send indholdet som JSON med Content-Type: application/json.',
  },
  malformed: {
    en: 'The address, the headers or the length of the request cannot be read.',
    da: 'Forespørgslens adresse, headere eller længde kan ikke læses.',
  },
  invalid: (list: (language: Language) => string): Text => ({
    en: `The request is not valid: ${list('en')}.`,
    da: `Forespørgslen er ugyldig: ${list('da')}.`,
  }),
  headTooLarge: (bytes: number): Text => ({
    en: `The address and the headers may be at most ${bytes} bytes in all.`,
    da: `Adressen og headerne må højst fylde ${bytes} byte i alt.`,
  }),
  tooSlow: (head: number, whole: number): Text => ({
    en: `The headers must arrive within ${head} s, and the whole request within ${whole} s.`,
    da: `Headerne skal nå frem inden ${head} s og hele forespørgslen inden ${whole} s.`,
  }),
};
