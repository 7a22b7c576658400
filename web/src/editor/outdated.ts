// When one language of a text is rewritten, the other may have become false. The draft marks such a text until its
// owner has looked at it. The mark is in the text itself, so that it follows a move, a copy and an undo.
import type { Language } from '../language.js';
import { fieldsOf, itemsOf, type Fields, type Path } from './values.js';

export const MARK = '$outdated';

interface Mark {
  /** The one that was left as it was. */
  language?: Language;
  /** What the rewritten one said when the two agreed. */
  was?: unknown;
}

export function otherThan(language: Language): Language {
  return language === 'en' ? 'da' : 'en';
}

/** A text with new words in one language. Empty words take the language away. */
export function rewritten(text: Fields, language: Language, words: string): Fields {
  const other = otherThan(language);
  const mark: Mark = text[MARK] ? fieldsOf(text[MARK]) : { language: other, was: text[language] };
  const isOutdated = mark.language === other && text[other] && mark.was && mark.was !== words;
  const fields = { ...text, [language]: words || undefined, [MARK]: isOutdated ? mark : undefined };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/** The paths of the outdated words. A text that has only one language cannot disagree with itself. */
export function outdatedIn(value: unknown, path: Path = []): Path[] {
  const fields = fieldsOf(value);
  const { language }: Mark = fieldsOf(fields[MARK]);
  if (language) return fields.en && fields.da ? [[...path, language]] : [];
  const parts = Array.isArray(value) ? [...itemsOf(value).entries()] : Object.entries(fields);
  return parts.flatMap(([key, part]) => outdatedIn(part, [...path, key]));
}

/** The draft as the service and a file get it. */
export function unmarked(draft: Fields): Fields {
  return JSON.parse(JSON.stringify(draft, (key, value: unknown) => (key === MARK ? undefined : value))) as Fields;
}
