const GAME_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** As a log has it: a UUID in lower case. */
export function isGameId(text: string): boolean {
  return GAME_ID.test(text);
}

/** The id that a caller means, whatever its case. Null if the text can name no game. */
export function gameIdIn(text: string): string | null {
  const id = text.toLowerCase();
  return isGameId(id) ? id : null;
}
