import type { Text } from '../../domain/index.js';

/** What comes before the detail of a failed check. */
export const SCENES = {
  beforePlay: { en: 'Before the first turn.', da: 'Før den første tur.' },
  turn: (round: number, name: string): Text => ({
    en: `In round ${round}, on ${name}’s turn.`,
    da: `I runde ${round}, da ${name} havde tur.`,
  }),
  logged: (sentence: string): Text => ({ en: `In the log: ${sentence}`, da: `I loggen: ${sentence}` }),
  lawful: (sentence: string): Text => ({ en: `By the rules: ${sentence}`, da: `Efter reglerne: ${sentence}` }),
};
