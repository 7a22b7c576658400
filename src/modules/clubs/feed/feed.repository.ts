import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../../config/injection.js';
import type { Database } from '../../../database/database.js';
import type { Awaiting, Language } from '../../../domain/index.js';
import type { Note } from '../../../event-store/outbox.js';
import type { Queryable } from '../../../event-store/row-changes.js';
import { Prisma } from '../../../generated/prisma/client.js';
import { clubFrom, type StoredClub } from '../../../projections/game-club.js';
import { promptAmong } from '../../../wording/prompts.js';
import { isNotHidden } from '../../auth/hidden-games.repository.js';
import { EditionsRepository } from '../../editions/editions.repository.js';
import type { Announcement, FeedType } from '../../games/announcements.js';
import { withName } from '../../games/shown-names.js';
import type { FeedItem } from './feed-item.js';

/** The part of a club's feed that somebody gets, and its language. */
export interface FeedView {
  club: string;
  /** One of that club. */
  member?: string;
  /** These have no index, so the stretch that is read must be short. */
  types?: readonly FeedType[];
  withPrivate: boolean;
  language: Language;
}

interface Row extends Required<Pick<FeedItem, 'position' | 'type' | 'game' | 'version'>> {
  at: Date;
  member: string;
  question: Awaiting | null;
}

/** What a prompt is worded from. */
interface Seating {
  game: string;
  edition: string;
  players: { seat: number; name: string }[];
  club: StoredClub | null;
}

/** Every query follows an index from a position on, so its cost does not grow with the club. */
@Injectable()
export class FeedRepository {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly editions: EditionsRepository,
  ) {}

  /** Adds the notes to the ends of their clubs' feeds, and tells those clubs' webhooks where that is. */
  async add(transaction: Queryable, notes: readonly Note<Announcement>[]): Promise<void> {
    const rows = notes.map(({ data, ...note }, place) => ({ ...note, ...data, place }));
    await transaction.$executeRaw`
    WITH items AS (
      INSERT INTO feed_items (club_id, position, type, game_id, version, at, private, members, question)
      SELECT club,
        (SELECT coalesce(max(position), 0) FROM feed_items WHERE club_id = club)
          + row_number() OVER (PARTITION BY club ORDER BY place),
        type, game, version, at, private, members, question
      FROM json_to_recordset(${JSON.stringify(rows)}::json) AS notes (
        place integer, club uuid, type text, game uuid, version integer, at timestamptz, private boolean,
        members json, question json
      )
      RETURNING club_id, position, private, members
    ),
    indexed AS (
      INSERT INTO feed_members (member_id, position, private)
      SELECT member::uuid, position, private FROM items, json_array_elements_text(members) AS member
    )
    UPDATE webhooks SET latest = (SELECT max(position) FROM items WHERE club_id = webhooks.club_id)
    WHERE club_id = ANY (ARRAY(SELECT club_id FROM items)) AND due_at IS NOT NULL`;
  }

  /** Where each club's feed ends: at 0 if it is empty. */
  async ends(clubs: readonly string[], prisma: Queryable = this.database.prisma): Promise<number[]> {
    const rows = await prisma.$queryRaw<{ latest: number }[]>`
      SELECT (SELECT coalesce(max(position), 0) FROM feed_items WHERE club_id = club)::float8 AS latest
      FROM unnest(${clubs}::uuid[]) WITH ORDINALITY AS clubs (club, place) ORDER BY place`;
    return rows.map(({ latest }) => latest);
  }

  /** The first items above `after`, and up to `upTo`. */
  async items(view: FeedView, after: number, upTo: number, limit: number): Promise<FeedItem[]> {
    const { club, member, types, withPrivate, language } = view;
    const isShown = member
      ? Prisma.sql`(SELECT ${isNotHidden('item.game_id')} FROM feed_items AS item
          WHERE item.club_id = ${club}::uuid AND item.position = feed_members.position)`
      : isNotHidden('feed_items.game_id');
    const first = Prisma.sql`position > ${after}::bigint AND position <= ${upTo}::bigint
      ${withPrivate ? Prisma.empty : Prisma.sql`AND private IS FALSE AND ${isShown}`} ORDER BY position LIMIT ${limit}`;
    const wanted = member
      ? Prisma.sql`position = ANY (ARRAY(SELECT position FROM feed_members WHERE member_id = ${member}::uuid AND ${first}))
          ORDER BY position`
      : first;
    const rows = await this.database.prisma.$queryRaw<Row[]>`
      SELECT position::float8, type, game_id AS game, version, at, members->>0 AS member, question FROM (
        SELECT * FROM feed_items
        WHERE club_id = ${club}::uuid ${types ? Prisma.sql`AND type = ANY (${types}::text[])` : Prisma.empty} AND ${wanted}
      ) AS items ORDER BY items.position`;
    return this.worded(rows, language);
  }

  /** The members whom the items of these stretches concern. */
  async concerned(stretches: readonly { club: string; after: number; upTo: number }[]): Promise<Set<string>> {
    const rows = await this.database.prisma.$queryRaw<{ member: string }[]>`
      SELECT DISTINCT member
      FROM json_to_recordset(${JSON.stringify(stretches)}::json) AS given (club uuid, after bigint, "upTo" bigint),
        LATERAL (
          SELECT json_array_elements_text(members) AS member FROM feed_items
          WHERE club_id = club AND position > after AND position <= "upTo"
        ) AS items`;
    return new Set(rows.map(({ member }) => member));
  }

  /** A prompt is worded as it is read, so that a forgotten name and a purged game leave nothing in the feed. */
  private async worded(rows: readonly Row[], language: Language): Promise<FeedItem[]> {
    const prompts = new Map<Row, string>();
    for (const { game, edition, players, club } of await this.seatings(rows.filter(({ question }) => question))) {
      const [board, members] = [await this.editions.board(edition), clubFrom(club)];
      const named = players.map((player) => withName(members, player));
      for (const row of rows) {
        if (row.game === game && row.question) prompts.set(row, promptAmong(named, board, row.question, language));
      }
    }
    return rows.map((row) => {
      const { position, type, game, version, at, member, question } = row;
      if (type === 'feed-restored') return { position, type, at: at.toISOString() };
      const item = { position, type, game, version, at: at.toISOString() };
      if (type === 'rematch-opened') return { ...item, member };
      return question ? { ...item, member, prompt: prompts.get(row) ?? null, deadline: question.deadline } : item;
    });
  }

  private async seatings(rows: readonly Row[]): Promise<Seating[]> {
    if (rows.length === 0) return [];
    return this.database.prisma.$queryRaw<Seating[]>`
      SELECT game_id AS game, edition, players, game_club(game_list.game_id) AS club
      FROM game_list WHERE game_id = ANY (${[...new Set(rows.map(({ game }) => game))]}::uuid[])`;
  }
}
