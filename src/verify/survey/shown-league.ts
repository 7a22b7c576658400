import type { Language } from '../../domain/index.js';
import { TABLE_TEXTS } from '../../wording/audit/table.js';
import { membersOf, shown, type Fields } from '../checks/check.js';
import type { AuditNote } from '../notes.js';

/** One table as a server shows it. A `season` of null is the table of all seasons. */
export interface ShownTable {
  season: string | null;
  /** The `place` of the last result that the server had counted. */
  through: string | null;
  lines: Fields[];
}

/** What a server says of a club's league. `--save` keeps it as it is. */
export interface ShownLeague {
  /** The size of the register just before it was read. */
  asOf: number;
  tables: ShownTable[];
  games: { id: string; season: string | null; rated: boolean }[];
  members: { id: string; name: string }[];
}

function textOrNull(value: unknown): string | null {
  return typeof value === 'string' ? value : null;
}

function itemsOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(membersOf) : [];
}

/** Takes what is not trusted. Whatever is misshapen comes out as something that the logs will not bear out. */
export function shownLeagueIn(value: unknown): ShownLeague {
  const { asOf, tables, games, members } = membersOf(value);
  return {
    asOf: typeof asOf === 'number' ? asOf : Infinity,
    tables: itemsOf(tables).map(({ season, through, lines }) => ({
      season: textOrNull(season),
      through: textOrNull(through),
      lines: itemsOf(lines),
    })),
    games: itemsOf(games).map(({ id, season, rated }) => ({
      id: textOrNull(id) ?? '',
      season: textOrNull(season),
      rated: rated === true,
    })),
    members: itemsOf(members).map(({ id, name }) => ({ id: textOrNull(id) ?? '', name: textOrNull(name) ?? '' })),
  };
}

/** A forgotten member is named by the id alone, so that no report brings the name back. */
export function renamings(earlier: ShownLeague, now: ShownLeague, language: Language): AuditNote[] {
  const names = new Map(now.members.map(({ id, name }) => [id, name]));
  return earlier.members.flatMap(({ id, name: before }): AuditNote[] => {
    const name = names.get(id);
    if (name === before) return [];
    const text =
      name === undefined
        ? TABLE_TEXTS.forgotten(shown(id))
        : TABLE_TEXTS.renamed(shown(id), shown(before), shown(name));
    return [{ kind: 'renamed', game: null, detail: text[language] }];
  });
}
