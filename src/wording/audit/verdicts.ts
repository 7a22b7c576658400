/** The last line of `finans verify`. */
export const VERDICT_TEXTS = {
  proved: {
    en: 'Verdict: proved. Every check that applies has passed.',
    da: 'Konklusion: bevist. Alle kontroller, der gælder her, er bestået.',
  },
  incomplete: {
    en: 'Verdict: incomplete. A check that applies could not be made, so the log is not proved.',
    da: 'Konklusion: ufuldstændig. En kontrol, der gælder her, kunne ikke udføres, så loggen er ikke bevist.',
  },
  failed: { en: 'Verdict: failed. Do not trust this log.', da: 'Konklusion: ikke bestået. Stol ikke på denne log.' },
};
