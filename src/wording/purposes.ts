import type { BotKind, Election, Text, ThrowPurpose } from '../domain/index.js';

/** What dice are thrown for, to follow "throws two dice". */
export const THROW_PURPOSES: Record<ThrowPurpose, Text> = {
  move: { en: 'to move', da: 'for at flytte' },
  'jail-term': { en: 'for the time in jail', da: 'om tiden i fængsel' },
  'jail-escape': { en: 'to get out of jail', da: 'for at slippe ud af fængslet' },
  profit: { en: 'for the profit', da: 'om overskuddet' },
  'bond-draw': { en: 'for the bond draw', da: 'i obligationstrækningen' },
  condition: { en: 'to settle the outcome', da: 'for at afgøre udfaldet' },
  outcome: { en: 'to settle the outcome', da: 'for at afgøre udfaldet' },
  lot: { en: 'for the post of director', da: 'om direktørposten' },
  'first-turn': { en: 'for the first turn', da: 'om at begynde' },
};

export const ELECTED_BY: Record<Election, Text> = {
  vote: { en: 'a director chosen by vote', da: 'en direktør valgt ved afstemning' },
  lot: { en: 'a director chosen by lot', da: 'en direktør valgt ved lodtrækning' },
};

export const BOT_NAMES: Record<BotKind, Text> = {
  random: { en: 'the random bot', da: 'den tilfældige bot' },
  cautious: { en: 'the cautious bot', da: 'den forsigtige bot' },
  investor: { en: 'the investor bot', da: 'investorbotten' },
  expert: { en: 'the expert bot', da: 'ekspertbotten' },
};
