import type { Action } from 'finans/client';

/** The answers that choose nothing. The service lists the answer to the question first. */
const PLAIN = ['roll', 'end-turn', 'pass'];
/** Ways to give something up. They are on offer nearly always, so they are no reason to stop. */
const PARTINGS = ['sell-plot', 'sell-share', 'sell-car', 'mortgage', 'resign', 'finish', 'undo'];
/** Each chance to make one of these is a decision of its own, however many were passed over before. */
const PURCHASES = ['buy-plot', 'buy-share', 'buy-bond', 'build'];

/** The kinds of action that are on offer beside the first. */
export function offersIn(actions: Action[]): string[] {
  return actions.slice(1).flatMap(({ command: { type } }) => (PARTINGS.includes(type) ? [] : type));
}

/** The move to make if there is nothing to decide. The player has seen the `declined` offers and rolled on. */
export function routineMove(actions: Action[], declined: string[] = []): Action | undefined {
  const [first] = actions;
  const isNews = (type: string): boolean => PURCHASES.includes(type) || !declined.includes(type);
  return first && PLAIN.includes(first.command.type) && !offersIn(actions).some(isNews) ? first : undefined;
}
