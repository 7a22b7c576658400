import type { Text } from '../domain/index.js';

/** Why `finans/engine` refuses its input. */
export const ENGINE_TEXTS = {
  notJson: (cause: string): Text => ({
    en: `The input cannot be read as JSON. ${cause}`,
    da: `Inddata kan ikke læses som JSON. ${cause}`,
  }),
  tooLarge: (most: number): Text => ({
    en: `The input may be at most ${most} bytes.`,
    da: `Inddata må højst fylde ${most} byte.`,
  }),
  options: (names: string): Text => ({
    en: `The options must be an object with no other keys than ${names}.`,
    da: `Indstillingerne skal være et objekt uden andre nøgler end ${names}.`,
  }),
  oneOf: (name: string, values: readonly unknown[]): Text => ({
    en: `${name} must be one of ${values.join(', ')}.`,
    da: `${name} skal være en af ${values.join(', ')}.`,
  }),
  wholeNumber: (name: string, min: number, max: number): Text => ({
    en: `${name} must be a whole number from ${min} to ${max}.`,
    da: `${name} skal være et helt tal fra ${min} til ${max}.`,
  }),
  players: (min: number, max: number, length: number): Text => ({
    en: `players must be a list of ${min} to ${max} names, each one line of 1 to ${length} characters.`,
    da: `players skal være en liste med ${min} til ${max} navne, hvert på én linje med 1 til ${length} tegn.`,
  }),
  badEdition: (faults: string): Text => ({
    en: `The edition is not valid.\n${faults}`,
    da: `Udgaven er ikke gyldig.\n${faults}`,
  }),
  notAnExport: (format: number): Text => ({
    en: `An export is a JSON object with format ${format}, an edition and a list of events.`,
    da: `En eksport er et JSON-objekt med format ${format}, en udgave (edition) og en liste af hændelser (events).`,
  }),
  notEvents: {
    en: 'The events must be a list, such as the items of GET /v1/games/{id}/events.',
    da: 'Hændelserne skal være en liste, f.eks. items fra GET /v1/games/{id}/events.',
  },
  damagedAt: (version: number, { en, da }: Text): Text => ({
    en: `The log cannot be read at version ${version}. ${en}`,
    da: `Loggen kan ikke læses ved version ${version}. ${da}`,
  }),
  unchained: {
    en: 'The event does not have the hash that it and the events before it give.',
    da: 'Hændelsen har ikke den hash, som den og hændelserne før den giver.',
  },
  notAPosition: (format: number): Text => ({
    en: `A position is a JSON object with format ${format}, an edition and a state, as toJSON gives it.`,
    da: `En stilling er et JSON-objekt med format ${format}, en udgave (edition) og en tilstand (state), som toJSON giver det.`,
  }),
  misshapenPosition: (place: string): Text => ({
    en: `The position has a missing or wrong value at ${place}.`,
    da: `Stillingen har en manglende eller forkert værdi ved ${place}.`,
  }),
  impossiblePosition: (cause: string): Text => ({
    en: `No game can stand like this: ${cause}.`,
    da: `Intet spil kan stå sådan: ${cause}.`,
  }),
  noCommand: (given: string): Text => ({
    en: `${given} is not a well-formed command. Take one from actions() or outcomes().`,
    da: `${given} er ikke en velformet kommando. Tag en fra actions() eller outcomes().`,
  }),
  dice: (faces: number): Text => ({
    en: `enter-dice takes dice: a list of one or two whole numbers from 1 to ${faces}.`,
    da: `enter-dice tager dice: en liste med et eller to hele tal fra 1 til ${faces}.`,
  }),
  notPlayed: (type: string): Text => ({
    en: `The engine takes a seat’s commands, start, finish and the banker’s adjustments, and not ${type}.`,
    da: `Motoren tager en plads’ kommandoer, start, finish og bankørens rettelser, men ikke ${type}.`,
  }),
  noLog: {
    en: 'A review needs the game from its start. Load an export, or start a new game.',
    da: 'En gennemgang kræver spillet fra dets begyndelse. Indlæs en eksport, eller start et nyt spil.',
  },
  offTheLog: {
    en: 'Only a position of a server’s log can follow that log. Use the engine that no command was applied to.',
    da: 'Kun en stilling fra en servers log kan følge den log. Brug den motor, der ikke har udført nogen kommando.',
  },
};
