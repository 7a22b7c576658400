import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../../config/injection.js';
import type { Database } from '../../../database/database.js';
import { writeInBulk, type Queryable } from '../../../event-store/row-changes.js';
import type { Write } from '../../../event-store/table.js';
import type { ResultRow } from '../../../projections/club-games.js';
import { plain } from '../../../projections/projection.js';
import { ClubsRepository } from '../clubs.repository.js';
import type { Tally } from '../../../league/lines.js';

/** The `season` of the league that counts every game. */
export const ALL_SEASONS = '';

const RESULTS_AT_ONCE = 200;
const CHANGES_AT_ONCE = 5000;

interface Key {
  season: string;
  memberId: string;
}

/** One with no games is not stored. */
type Row = Key & Tally;

function idOf({ season, memberId }: Key): string {
  return memberId + season;
}

function seasonsOf({ season }: ResultRow): string[] {
  return season === null ? [ALL_SEASONS] : [ALL_SEASONS, season];
}

/** The results that are not struck, in the order of counting. */
function resultsFrom(prisma: Queryable, clubId: string, from: string): Promise<ResultRow[]> {
  return prisma.$queryRaw<ResultRow[]>`
    SELECT club_id AS "clubId", season, place, members FROM club_results
    WHERE club_id = ${clubId}::uuid AND place >= ${from}
      AND (SELECT struck FROM club_games WHERE game_id = club_results.game_id) IS NOT TRUE
    ORDER BY place LIMIT ${RESULTS_AT_ONCE + 1}`;
}

/** How many results have been counted so far in each of the tables that these results go into. */
async function readCounts(transaction: Queryable, clubId: string, results: ResultRow[]): Promise<Map<string, number>> {
  const seasons = [...new Set(results.flatMap(seasonsOf))];
  const counts = await transaction.$queryRaw<{ name: string; results: number | null }[]>`
    SELECT name, CASE name WHEN ${ALL_SEASONS}
      THEN (SELECT results FROM club_table_steps WHERE club_id = ${clubId}::uuid ORDER BY place DESC LIMIT 1)
      ELSE (SELECT season_results FROM club_table_steps
        WHERE club_id = ${clubId}::uuid AND season = name ORDER BY place DESC LIMIT 1) END AS results
    FROM unnest(${seasons}::text[]) AS name`;
  return new Map(counts.map(({ name, results: counted }) => [name, counted ?? 0]));
}

async function readRows(transaction: Queryable, clubId: string, results: ResultRow[]): Promise<Map<string, Row>> {
  const keys = results.flatMap((result) =>
    seasonsOf(result).flatMap((season) => result.members.map(({ member }) => ({ season, memberId: member }))),
  );
  const rows = await transaction.$queryRaw<Row[]>`
    SELECT given.*, games, wins, ranks, wealth::float8, mu, sigma, rating
    FROM (SELECT DISTINCT * FROM json_to_recordset(${JSON.stringify(keys)}::json) AS _ (season text, "memberId" uuid)) AS given,
      LATERAL (SELECT * FROM club_tables
        WHERE club_id = ${clubId}::uuid AND season = given.season AND member_id = "memberId" LIMIT 1) AS stored`;
  return new Map(rows.map((row) => [idOf(row), row]));
}

async function writeRows(transaction: Queryable, clubId: string, rows: Map<string, Row>): Promise<void> {
  await transaction.$executeRaw`
    WITH given AS (
      SELECT * FROM json_to_recordset(${JSON.stringify([...rows.values()])}::json) AS _ (season text, "memberId" uuid,
        games integer, wins integer, ranks integer, wealth bigint, mu float8, sigma float8, rating float8)
    ), emptied AS (
      DELETE FROM club_tables
      WHERE club_id = ${clubId}::uuid AND (season, member_id) IN (SELECT season, "memberId" FROM given WHERE games = 0)
    )
    INSERT INTO club_tables SELECT ${clubId}::uuid, * FROM given WHERE games > 0
    ON CONFLICT (club_id, season, member_id) DO UPDATE
    SET (games, wins, ranks, wealth, mu, sigma, rating) =
      (excluded.games, excluded.wins, excluded.ranks, excluded.wealth, excluded.mu, excluded.sigma, excluded.rating)`;
}

/** Takes back the latest of the results that were counted from a place on. False if there are none. */
async function takeBack(transaction: Queryable, clubId: string, from: string): Promise<boolean> {
  const steps = await transaction.clubTableStep.findMany({
    where: { clubId, place: { gte: from } },
    orderBy: { place: 'desc' },
    take: RESULTS_AT_ONCE,
  });
  const earliest = steps.at(-1);
  if (!earliest) return false;
  const rows = plain<{ replaced: Row[] }>(steps).flatMap(({ replaced }) => replaced);
  await writeRows(transaction, clubId, new Map(rows.map((row) => [idOf(row), row])));
  await transaction.clubTableStep.deleteMany({ where: { clubId, place: { gte: earliest.place } } });
  return true;
}

/** Counts some results from a place on, and gives the place of the next, if there is one. */
async function countOn(transaction: Queryable, clubId: string, from: string): Promise<string | undefined> {
  // On demand, since the library takes 0.2 s to load.
  const { afterGame, NO_GAMES } = await import('../../../league/ratings.js');
  // So a rebuild mends a league, whatever has been done to it.
  if (!(await transaction.clubTableStep.findFirst({ where: { clubId }, select: { place: true } }))) {
    await transaction.clubTableRow.deleteMany({ where: { clubId } });
  }
  const found = await resultsFrom(transaction, clubId, from);
  const results = found.slice(0, RESULTS_AT_ONCE);
  const counts = await readCounts(transaction, clubId, results);
  const countIn = (season: string): number => counts.get(season) ?? 0;
  const rows = await readRows(transaction, clubId, results);
  const rowAt = (key: Key): Row => rows.get(idOf(key)) ?? { ...key, ...NO_GAMES };
  const steps = results.map((result) => {
    const replaced = seasonsOf(result).flatMap((season) => {
      const players = result.members.map((player) => [rowAt({ season, memberId: player.member }), player] as const);
      for (const row of afterGame(players)) rows.set(idOf(row), row);
      counts.set(season, countIn(season) + 1);
      return players.map(([before]) => ({ ...before }));
    });
    const { place, season } = result;
    const seasonResults = season === null ? null : countIn(season);
    return { clubId, place, replaced, season, results: countIn(ALL_SEASONS), seasonResults };
  });
  await writeRows(transaction, clubId, rows);
  await transaction.clubTableStep.createMany({ data: steps });
  return found[RESULTS_AT_ONCE]?.place;
}

export interface Progress {
  /** The earliest place that had changed. */
  from: string;
  /** Where to go on. */
  next: string;
}

/** Does a bounded part of what the changed results call for. Null if no more is left. If some is, a change stands for it. */
async function advance(transaction: Queryable, clubId: string): Promise<Progress | null> {
  // Before the results are read, so that one which commits meanwhile keeps its change.
  const [{ from, taken }] = await transaction.$queryRaw<[{ from: string | null; taken: number }]>`
    WITH taken AS (
      DELETE FROM club_table_changes WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM club_table_changes WHERE club_id = ${clubId}::uuid LIMIT ${CHANGES_AT_ONCE}
      )) RETURNING place
    ) SELECT min(place) AS "from", count(*)::integer AS taken FROM taken`;
  if (from === null) return null;
  const isReady = taken < CHANGES_AT_ONCE && !(await takeBack(transaction, clubId, from));
  const place = isReady ? await countOn(transaction, clubId, from) : from;
  if (place === undefined) return null;
  await transaction.clubTableChange.createMany({ data: { clubId, place } });
  return { from, next: place };
}

@Injectable()
export class LeagueRepository {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly clubs: ClubsRepository,
  ) {}

  async hasChanges(clubId: string): Promise<boolean> {
    const { prisma } = this.database;
    const changes = await prisma.$queryRaw<unknown[]>`
      SELECT place FROM club_table_changes WHERE club_id = ${clubId}::uuid LIMIT 1`;
    return changes.length > 0;
  }

  advance(clubId: string): Promise<Progress | null> {
    return this.clubs.underLock(clubId, (transaction) => advance(transaction, clubId));
  }

  /** The transaction must hold the club's lock. `entry` is written exactly when the game is struck. */
  async strike(
    transaction: Queryable,
    { clubId, gameId, place }: { clubId: string; gameId: string; place: string },
    entry: Write,
  ): Promise<void> {
    const { count } = await transaction.clubGame.updateMany({
      where: { gameId, struck: false },
      data: { struck: true },
    });
    if (count === 0) return;
    // If the game has ended anew since it was read, that end has a later place.
    await transaction.clubTableChange.createMany({ data: { clubId, place } });
    await writeInBulk(transaction, gameId, [entry]);
  }

  async *results(clubId: string): AsyncGenerator<ResultRow> {
    for (let from: string | undefined = ''; from !== undefined;) {
      const found: ResultRow[] = await resultsFrom(this.database.prisma, clubId, from);
      yield* found.slice(0, RESULTS_AT_ONCE);
      from = found[RESULTS_AT_ONCE]?.place;
    }
  }
}
