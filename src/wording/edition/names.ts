import { EDITION_LIMITS } from '../../domain/edition/limits.js';
import type { Language } from '../../domain/index.js';
import { withoutLineControls } from '../hidden-characters.js';
import { Grammar } from '../words.js';

type Fields = Record<string, unknown>;

const LONGEST_LIST = Math.max(EDITION_LIMITS.squares, EDITION_LIMITS.cardsInDeck);

function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

/** One line of bounded length, or nothing if the value is no text. */
function line(value: unknown): string {
  if (typeof value !== 'string') return '';
  const short = value.slice(0, 2 * EDITION_LIMITS.nameLength).toWellFormed();
  return withoutLineControls(short)
    .replace(/\p{Cc}+/gu, ' ')
    .normalize('NFC')
    .trim();
}

/** Names what is in an edition that may have faults. What has no readable name goes by its id or its number. */
export class DraftNames extends Grammar {
  private readonly byId = new Map<string, Map<unknown, string>>();

  constructor(
    private readonly draft: unknown,
    language: Language,
  ) {
    super(language);
  }

  entries(list: string): Fields[] {
    const given = fieldsOf(this.draft)[list];
    return Array.isArray(given) ? given.slice(0, LONGEST_LIST).map(fieldsOf) : [];
  }

  square(number: number): string {
    const name = this.nameOf(this.entry('squares', number - 1));
    return `${this.say('square', 'felt')} ${number}${name && ` (${name})`}`;
  }

  group(id: string): string {
    return this.withId('groups', id);
  }

  share(id: string): string {
    return this.withId('shares', id);
  }

  /** The entry that a path such as `deeds[3].price` leads into. */
  subjectAt(path: string): string | null {
    const [, list = '', digits] = /^(\w+)\[(\d+)\]/.exec(path) ?? [];
    const index = Number(digits);
    const entry = this.entry(list, index);
    const name = this.nameOf(entry) || line(entry.id);
    const called = name ? this.quoted(name) : this.say(`no. ${index + 1}`, `nr. ${index + 1}`);
    const plot = typeof entry.square === 'number' ? `${this.say('for', 'på')} ${this.square(entry.square)}` : called;
    const subjects = new Map([
      ['squares', this.square(index + 1)],
      ['deeds', `${this.say('deed', 'skøde')} ${plot}`],
      ['groups', `${this.say('group', 'gruppe')} ${called}`],
      ['shares', `${this.say('share', 'aktie')} ${called}`],
      ['news', `${this.say('news card', 'Finanstidende')} ${called}`],
      ['tips', `${this.say('tip', 'børstip')} ${called}`],
    ]);
    return subjects.get(list) ?? null;
  }

  private entry(list: string, index: number): Fields {
    return fieldsOf(fieldsOf(fieldsOf(this.draft)[list])[index]);
  }

  private nameOf({ name, title }: Fields): string {
    const text = fieldsOf(name ?? title);
    return line(text[this.language]) || line(text.en) || line(text.da);
  }

  private withId(list: string, id: string): string {
    const names = this.byId.get(list) ?? new Map(this.entries(list).map((entry) => [entry.id, this.nameOf(entry)]));
    this.byId.set(list, names);
    return names.get(id) || id;
  }
}
