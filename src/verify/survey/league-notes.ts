import type { Language } from '../../domain/index.js';
import { lookAlikesAmong } from '../../league/look-alike.js';
import { TABLE_TEXTS } from '../../wording/audit/table.js';
import { shown } from '../checks/check.js';
import { noteOn, type AuditNote, type NoteKind } from '../notes.js';
import type { Counted } from './examine.js';
import type { ShownLeague } from './shown-league.js';
import { isPinned, mayCount, type ClubGame } from './table-check.js';

// What deserves a question only in a game that decides a club's table.

/** Games that end at about the same time may reach the register in either order. */
const LEEWAY_MS = 60_000;

interface RatedGame extends Counted {
  id?: string;
  season: string | null;
  closedAt: number;
  finishedMs: number;
}

/** In the order in which the register closed them. Those that it does not pin have a note of their own. */
function ratedGames(games: readonly ClubGame[], league: ShownLeague): RatedGame[] {
  const seasons = new Map(league.games.map(({ id, season }) => [id, season]));
  return games
    .flatMap(({ registered, result: { counted } }) => {
      const { id, closedAt = 0 } = registered;
      if (!counted?.finishedAt || !mayCount(registered) || !isPinned(registered)) return [];
      const season = seasons.get(id ?? '') ?? null;
      return { ...counted, id, season, closedAt, finishedMs: Date.parse(counted.finishedAt) };
    })
    .sort((a, b) => a.closedAt - b.closedAt);
}

/** Those whose terms are not the commonest in their season. Of terms that are equally common, the first are the usual. */
function onOtherTerms(games: readonly RatedGame[]): RatedGame[] {
  const seasons = new Map<string | null, Map<string, number>>();
  for (const { season, terms } of games) {
    const counts = seasons.get(season) ?? new Map<string, number>();
    seasons.set(season, counts.set(terms, (counts.get(terms) ?? 0) + 1));
  }
  const usual = new Map(
    [...seasons].map(([season, counts]) => [season, [...counts].sort(([, a], [, b]) => b - a)[0]?.[0]]),
  );
  return games.filter(({ season, terms }) => terms !== usual.get(season));
}

function outOfOrder(games: readonly RatedGame[]): RatedGame[] {
  let latest = -Infinity;
  return games.filter(({ finishedMs }) => (latest = Math.max(latest, finishedMs)) - finishedMs > LEEWAY_MS);
}

/** Among the members who have a line, and among the seasons. */
function lookAlikes({ tables }: ShownLeague, language: Language): AuditNote[] {
  const members = tables.find(({ season }) => season === null)?.lines.map(({ name }) => String(name)) ?? [];
  const seasons = tables.flatMap(({ season, lines }) => (season !== null && lines.length > 0 ? season : []));
  return [
    ...lookAlikesAmong(members).map(([one, other]) => TABLE_TEXTS.membersAlike(shown(one), shown(other))),
    ...lookAlikesAmong(seasons).map(([one, other]) => TABLE_TEXTS.seasonsAlike(shown(one), shown(other))),
  ].map((text) => ({ kind: 'look-alike', game: null, detail: text[language] }));
}

export function leagueNotes(games: readonly ClubGame[], league: ShownLeague, language: Language): AuditNote[] {
  const rated = ratedGames(games, league);
  const counting = rated.filter(({ result }) => result !== null);
  const notes = (kind: NoteKind, found: RatedGame[]): AuditNote[] => found.map(({ id }) => noteOn(id, kind, language));
  const voided = rated.filter(({ result }) => result === null);
  const withOutsider = counting.filter(({ hasOutsider }) => hasOutsider);
  const withChosenStart = counting.filter(({ hasChosenStart }) => hasChosenStart);
  return [
    ...notes('not-counted', voided),
    ...notes('guest-or-bot', withOutsider),
    ...notes('first-turn', withChosenStart),
    ...notes('other-terms', onOtherTerms(counting)),
    ...notes('out-of-order', outOfOrder(counting)),
    ...lookAlikes(league, language),
  ];
}
