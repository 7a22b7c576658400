import type pg from 'pg';

/**
 * A feed goes on at the time of the restore, counted in hundredths of a millisecond. No feed grows that fast, so this is
 * above the positions of every other history, those of earlier restores included. It has 15 digits until the year 2286.
 */
const NOW_AS_POSITION = 'floor(extract(epoch FROM clock_timestamp()) * 100000)::bigint';
/** For a feed that is ahead of this machine's clock. */
const LEAP = 1_000_000_000;

/** The item is of no game, so it has the nil UUID and version 0. Every member's own feed has it too. */
const ADD_ITEMS = `
  WITH items AS (
    INSERT INTO feed_items (club_id, position, type, game_id, version, at, private, members)
    SELECT clubs.id, CASE WHEN feed.latest < clock.position THEN clock.position ELSE feed.latest + ${LEAP} END,
      'feed-restored', '00000000-0000-0000-0000-000000000000', 0, now(), false, '[]'
    FROM clubs, (SELECT ${NOW_AS_POSITION} AS position) AS clock,
      LATERAL (SELECT coalesce(max(position), 0) AS latest FROM feed_items WHERE club_id = clubs.id) AS feed
    RETURNING club_id, position
  ),
  indexed AS (
    INSERT INTO feed_members (member_id, position, private)
    SELECT club_members.id, position, false FROM items JOIN club_members USING (club_id) WHERE name IS NOT NULL
  )
  UPDATE webhooks SET latest = items.position FROM items WHERE webhooks.club_id = items.club_id AND due_at IS NOT NULL`;

/** The rebuild announces each turn that is still awaited. */
const DROP_PENDING_TURNS = `DELETE FROM outbox WHERE topic = 'feed' AND data->>'type' = 'your-turn'`;

/** Moves each club's feed past the positions that its followers may have had from the lost history. */
export async function restartFeeds(client: pg.Client): Promise<void> {
  for (const statement of [ADD_ITEMS, DROP_PENDING_TURNS]) await client.query(statement);
}
