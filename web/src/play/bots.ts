import type { Schemas } from 'finans/client';

export const BOTS: Record<Schemas['BotKind'], [string, string]> = {
  investor: ['Investor', 'Investor'],
  expert: ['Expert', 'Ekspert'],
  cautious: ['Cautious', 'Forsigtig'],
  random: ['Random', 'Tilfældig'],
};

/** Long enough to see a piece walk. */
export const BOT_PAUSE_MS = 900;

const BOT_NAMES = ['Holm', 'Krag', 'Bang', 'Friis', 'Juul', 'Munk', 'Skov'];

/** The service takes names that differ only in case to be the same. */
export function freeBotNames(taken: string[]): string[] {
  return BOT_NAMES.filter((name) => taken.every((other) => other.trim().toLowerCase() !== name.toLowerCase()));
}
