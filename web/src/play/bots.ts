import type { Action, Schemas } from 'finans/client';

export const BOTS: Record<Schemas['BotKind'], [string, string]> = {
  investor: ['Investor', 'Investor'],
  expert: ['Expert', 'Ekspert'],
  cautious: ['Cautious', 'Forsigtig'],
  random: ['Random', 'Tilfældig'],
};

const STRONGEST_FIRST: Schemas['BotKind'][] = ['expert', 'investor', 'cautious', 'random'];

/** Whoever picks the first stand-in gets the one that takes best care of the seat. Other actions keep their order. */
export function withBestStandInFirst(actions: Action[]): Action[] {
  const weakness = ({ command }: Action): number => ('bot' in command ? STRONGEST_FIRST.indexOf(command.bot) : -1);
  const standIns = actions.filter((action) => weakness(action) >= 0).sort((a, b) => weakness(a) - weakness(b));
  return actions.map((action) => (weakness(action) >= 0 ? (standIns.shift() ?? action) : action));
}
