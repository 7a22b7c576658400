import type { Text } from '../domain/index.js';

/** What `finans review` prints. */
export const REPORT_TEXTS = {
  unfinished: { en: 'The game has not ended.', da: 'Spillet er ikke slut.' },
  cancelled: { en: 'The game was cancelled.', da: 'Spillet blev aflyst.' },
  duplicate: (file: string): Text => ({ en: `It is the same game as ${file}.`, da: `Det er samme spil som ${file}.` }),
  failed: (check: string, detail: string): Text => ({
    en: `It fails the audit’s check ${check}. ${detail}`,
    da: `Det består ikke revisionens kontrol ${check}. ${detail}`,
  }),
  progress: (done: number, all: number): Text => ({
    en: `Read ${done} of ${all} games.`,
    da: `Har læst ${done} af ${all} spil.`,
  }),
  playerColumns: {
    en: ['Player', 'Games', 'Start', 'Luck', 'Play', 'Others', 'Rest', 'Result'],
    da: ['Spiller', 'Spil', 'Start', 'Held', 'Egne valg', 'Andres valg', 'Rest', 'Resultat'],
  },
  unit: {
    en: 'The figures are in wins: start + luck + play + others + rest = result.',
    da: 'Tallene er i sejre: start + held + egne valg + andres valg + rest = resultat.',
  },
  gifts: {
    en: 'What one player’s mistakes gave another. It is a reason to look at the games, and no proof of intent.',
    da: 'Hvad én spillers fejl gav en anden. Det er en grund til at se på spillene, men ikke et bevis på hensigt.',
  },
  giftColumns: { en: ['From', 'To', 'Games', 'Gift'], da: ['Fra', 'Til', 'Spil', 'Gave'] },
  moment: (round: number, version: number): Text => ({
    en: `Round ${round}, version ${version}`,
    da: `Runde ${round}, version ${version}`,
  }),
  totals: (reviewed: number, skipped: number, model: string): Text => ({
    en: `${reviewed} ${reviewed === 1 ? 'game' : 'games'} reviewed and ${skipped} skipped, by the model ${model}.`,
    da: `${reviewed} spil gennemgået og ${skipped} sprunget over, med modellen ${model}.`,
  }),
};
