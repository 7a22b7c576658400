const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** As a log and the tables have an id: in lower case. */
export function isUuid(text: string): boolean {
  return UUID.test(text);
}

/** The id that a caller means, whatever its case. Null if the text is none. */
export function uuidIn(text: string): string | null {
  const id = text.toLowerCase();
  return isUuid(id) ? id : null;
}
