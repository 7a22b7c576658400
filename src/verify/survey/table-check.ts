import type { Language, Text } from '../../domain/index.js';
import type { Line } from '../../league/lines.js';
import { pseudonymOf } from '../../league/pseudonyms.js';
import type { Result } from '../../league/result.js';
import { tableOf } from '../../league/table.js';
import { idHash, seasonHashOf } from '../../log/register/entry.js';
import { TABLE_TEXTS } from '../../wording/audit/table.js';
import { failed, harmless, shown, unverifiable, type Fields, type Finding } from '../checks/check.js';
import type { GameResult } from './outcomes.js';
import type { RegisteredGame } from './register-copy.js';
import type { ShownLeague, ShownTable } from './shown-league.js';

// A club's tables, worked out from the verified logs and the register, against those that the server shows.

const FIGURES = ['place', 'games', 'wins', 'meanRank', 'wealth', 'rating'] as const satisfies (keyof Line)[];

/** A game of the club, with what its audit found. */
export interface ClubGame {
  registered: RegisteredGame;
  result: GameResult;
}

export interface TableEvidence {
  club: string;
  games: readonly ClubGame[];
  league: ShownLeague;
  /** What an earlier audit saved. */
  earlier: ShownLeague | null;
}

interface CountedGame {
  result: Result;
  season: string | null;
  /** Whether it ended while the tables were being read, so that they need not have it. */
  isLate: boolean;
  isPinned: boolean;
}

/** An entry from before `rated` was pinned is of a rated game. */
export function mayCount({ opened, struck, closedAt }: RegisteredGame): boolean {
  return (opened?.rated ?? true) && !struck && closedAt !== undefined;
}

export function isPinned({ opened }: RegisteredGame): boolean {
  return opened?.rated !== undefined;
}

/** The first way in which the server's list of games departs from the register, the logs or the earlier audit. */
function faultInTerms({ club, games, league, earlier }: TableEvidence): Text | undefined {
  const listed = new Map(league.games.map((game) => [game.id, game]));
  const seasonsBefore = new Map(earlier?.games.map(({ id, season }) => [id, season]));
  const pinnedFrom = games.reduce(
    (first, { registered }) => (isPinned(registered) ? Math.min(first, registered.opened?.index ?? first) : first),
    Infinity,
  );
  for (const { registered, result } of games) {
    const { id, opened, closedAt = Infinity } = registered;
    if (id === undefined || !opened) continue;
    if (result.counted?.isCopy) return TABLE_TEXTS.copied(id);
    if (!isPinned(registered) && opened.index > pinnedFrom) return TABLE_TEXTS.leftUnpinned(id);
    const game = listed.get(id);
    if (!game && result.counted?.result && mayCount(registered) && closedAt < league.asOf)
      return TABLE_TEXTS.unlisted(id);
    if (!game) continue;
    const { clubHash, rated = true, seasonHash } = opened;
    const isSeasonRight = !isPinned(registered) || seasonHash === seasonHashOf(club, id, game.season);
    if (clubHash !== idHash(club) || rated !== game.rated || !isSeasonRight) return TABLE_TEXTS.otherTerms(id);
    if (seasonsBefore.has(id) && seasonsBefore.get(id) !== game.season) return TABLE_TEXTS.moved(id);
  }
  return undefined;
}

function countedGames({ games, league }: TableEvidence): CountedGame[] {
  const seasons = new Map(league.games.map(({ id, season }) => [id, season]));
  return games.flatMap(({ registered, result: { counted } }) => {
    const season = seasons.get(registered.id ?? '');
    if (!counted?.result || !mayCount(registered) || season === undefined) return [];
    const isLate = (registered.closedAt ?? 0) >= league.asOf;
    return { result: counted.result, season, isLate, isPinned: isPinned(registered) };
  });
}

function inShort(line: Fields | undefined): string {
  if (!line) return '-';
  return `${shown(line.name)} (${FIGURES.map((figure) => `${figure} ${shown(line[figure])}`).join(', ')})`;
}

/** A line must have the figures, and the name that the club's list of members has. */
function faultInTable(table: ShownTable, games: readonly CountedGame[], names: Map<string, string>): Text | undefined {
  const { season, through, lines } = table;
  const results = games.filter(({ result, isLate }) => !isLate || result.place <= (through ?? ''));
  const due = tableOf(results.map(({ result }) => result)).lines;
  for (let index = 0; index < Math.max(due.length, lines.length); index++) {
    const [line, given] = [due[index], lines[index]];
    const expected = line && { ...line, name: names.get(line.member) ?? line.member };
    const found = given && { ...given, member: pseudonymOf(String(given.member)) };
    const isSame = (field: keyof Line | 'name'): boolean =>
      expected?.[field] === (found as Fields | undefined)?.[field];
    if ((['member', 'name', ...FIGURES] as const).every(isSame)) continue;
    return TABLE_TEXTS.otherLine(season === null ? null : shown(season), index + 1, inShort(expected), inShort(found));
  }
  return undefined;
}

/** A season that the server does not show is held to be shown as empty. */
function faultInTables({ tables, members }: ShownLeague, games: readonly CountedGame[]): Text | undefined {
  const bySeason = new Map<string | null, CountedGame[]>([[null, [...games]]]);
  for (const game of games) {
    if (game.season !== null && !bySeason.get(game.season)?.push(game)) bySeason.set(game.season, [game]);
  }
  const names = new Map(members.map(({ id, name }) => [pseudonymOf(id), name]));
  const shownSeasons = new Set(tables.map(({ season }) => season));
  const empty = [...bySeason.keys()].filter((season) => !shownSeasons.has(season));
  for (const table of [...tables, ...empty.map((season) => ({ season, through: null, lines: [] }))]) {
    const fault = faultInTable(table, bySeason.get(table.season) ?? [], names);
    if (fault) return fault;
  }
  return undefined;
}

function passed({ tables }: ShownLeague, games: readonly CountedGame[]): Finding {
  const loose = [...new Set(games.filter((game) => !game.isPinned).map(({ season }) => season))];
  const inWords = (language: Language): string => {
    const seasons = loose.map((season) => (season === null ? TABLE_TEXTS.noSeason[language] : shown(season)));
    const notPinned = loose.length > 0 ? ` ${TABLE_TEXTS.notPinned(harmless(seasons.join(', ')))[language]}` : '';
    return TABLE_TEXTS.passed(tables.length, games.length)[language] + notPinned;
  };
  return { status: 'passed', detail: { en: inWords('en'), da: inWords('da') } };
}

/** The service gives no two members one pseudonym. A second would lend its name to the first one's results. */
function faultInMembers({ members }: ShownLeague): Text | undefined {
  const ids = new Map(members.map(({ id }) => [pseudonymOf(id), id]));
  const shadowed = members.find(({ id }) => ids.get(pseudonymOf(id)) !== id);
  return shadowed && TABLE_TEXTS.samePseudonym(shown(pseudonymOf(shadowed.id)));
}

export function checkTables(evidence: TableEvidence): Finding {
  const wrongTerms = faultInTerms(evidence) ?? faultInMembers(evidence.league);
  if (wrongTerms) return failed(undefined, wrongTerms);
  // A table game whose end was undone is unfinished again, and counts for nothing.
  const unread = evidence.games.filter(
    ({ registered, result }) => mayCount(registered) && !result.counted && result.outcome !== 'unfinished',
  );
  const purged = unread.filter(({ result }) => result.outcome === 'purged').length;
  if (unread.length > purged) return unverifiable(undefined, TABLE_TEXTS.unread(unread.length - purged));
  const games = countedGames(evidence);
  const fault = faultInTables(evidence.league, games);
  if (fault) return failed(undefined, fault);
  return purged > 0 ? unverifiable(undefined, TABLE_TEXTS.purged(purged)) : passed(evidence.league, games);
}
