import { FinansError } from 'finans/client';
import { figure, say } from './language.js';
import { labelOf } from './parts/form.js';

/** How long the page waits before it tries a server again that could not be reached. */
export const RETRY_MS = 3000;

/** None of this browser's tokens opens a game any more. */
export class DeadLink extends Error {}

/** None of them opens a club any more. */
export class DeadClubLink extends DeadLink {}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof FinansError && codes.includes(error.problem?.code ?? '');
}

/** What a token gets that is no longer good. A private game or club is then not found. */
export function isTurnedAway(error: unknown): boolean {
  return hasCode(error, 'unknown-token', 'game-not-found', 'club-not-found');
}

/** No answer came, or a proxy or the service answered that it is away. */
export function isOutage(error: unknown): boolean {
  return error instanceof FinansError
    ? error.status > 500 && !hasCode(error, 'database-full')
    : !(error instanceof DeadLink);
}

/** The service writes a limit as it must be sent. */
function withFigures(detail: string): string {
  return detail.replace(/(?<= )\d{4,}(?![\w-])/g, (digits) => figure(Number(digits)));
}

export function detailOf(error: unknown): string {
  if (error instanceof DeadClubLink) {
    return say(
      'Your link to this club has stopped working. Ask the organiser for a new one.',
      'Dit link til denne klub virker ikke længere. Bed arrangøren om et nyt.',
    );
  }
  if (error instanceof DeadLink) {
    return say(
      'Your link to this game has stopped working. You have been removed, the link has been replaced, or the game is deleted. Ask the host for a new link.',
      'Dit link til dette spil virker ikke længere. Du er blevet fjernet, linket er skiftet ud, eller spillet er slettet. Bed værten om et nyt link.',
    );
  }
  if (hasCode(error, 'unknown-token', 'token-required')) {
    return say(
      'That needs a link that works. Ask the host or the organiser for a new one.',
      'Det kræver et link, der virker. Bed værten eller arrangøren om et nyt.',
    );
  }
  if (hasCode(error, 'key-required')) {
    return say(
      'On this server, that needs a key. Ask whoever runs the server for one.',
      'På denne server kræver det en nøgle. Bed den, der driver serveren, om en.',
    );
  }
  if (!(error instanceof FinansError) || (!error.problem && isOutage(error)))
    return say('The server cannot be reached.', 'Serveren kan ikke nås.');
  const faults = error.problem?.code === 'validation-failed' ? (error.problem.errors ?? []) : [];
  const labelled = faults.flatMap(({ field, detail }) => {
    const label = labelOf(field);
    return label ? `${say(`“${label}”`, `”${label}”`)} ${withFigures(detail)}.` : [];
  });
  return labelled.length > 0 && labelled.length === faults.length ? labelled.join(' ') : error.message;
}
