import type { Text } from '../../domain/index.js';

function notJson(en: string, da: string): Text {
  return { en: `The export is not JSON. ${en}`, da: `Eksporten er ikke JSON. ${da}` };
}

const OFFLINE: Text = {
  en: 'The command “finans verify” checks larger logs.',
  da: 'Kommandoen »finans verify« kontrollerer større logge.',
};

/** Why a file cannot be read as an export. */
export const EXPORT_TEXTS = {
  notText: (cause: string): Text => notJson(cause, cause),
  cutOff: notJson('It is empty or cut off.', 'Den er tom eller afkortet.'),
  outOfPlace: (place: number): Text =>
    notJson(`Character ${place} is out of place.`, `Tegn ${place} hører ikke til der.`),
  badPart: (start: number, cause: string): Text =>
    notJson(
      `Counting from the part that begins at character ${start}: ${cause}`,
      `Regnet fra den del, der begynder ved tegn ${start}: ${cause}`,
    ),
  partTooLarge: (start: number, most: number, spaced: number): Text => ({
    en: `The part at character ${start} is too large. An event or an edition is at most ${most} bytes, and ${spaced} with white space. ${OFFLINE.en}`,
    da: `Delen ved tegn ${start} er for stor. En hændelse eller en udgave fylder højst ${most} byte, og ${spaced} med mellemrum. ${OFFLINE.da}`,
  }),
  tooDeep: (most: number): Text => ({
    en: `A part of an export may be nested at most ${most} levels deep.`,
    da: `En del af en eksport må højst have ${most} niveauer.`,
  }),
  tooManyEvents: (most: number): Text => ({
    en: `A log holds at most ${most} events. ${OFFLINE.en}`,
    da: `En log rummer højst ${most} hændelser. ${OFFLINE.da}`,
  }),
  commandTooLong: (events: number, bytes: number): Text => ({
    en: `A command has at most ${events} events and ${bytes} bytes. ${OFFLINE.en}`,
    da: `En kommando har højst ${events} hændelser og ${bytes} byte. ${OFFLINE.da}`,
  }),

  // The last two follow their subject: a field's name, or `theFile`.
  theFile: { en: 'the file', da: 'filen' },
  notAnExport: {
    en: 'must be an export: a JSON object with format, edition, events (a list) and receipt, each once',
    da: 'skal være en eksport: et JSON-objekt med format, edition, events (en liste) og receipt, hver én gang',
  },
  otherFormat: (format: number): Text => ({
    en: `must be the number ${format}, the only format that this release reads`,
    da: `skal være tallet ${format}, det eneste format, som denne udgivelse læser`,
  }),
};
