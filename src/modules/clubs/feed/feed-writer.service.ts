import { Injectable } from '@nestjs/common';
import { ApplicationEvent, ApplicationEvents } from '../../../common/application-events.js';
import type { Note } from '../../../event-store/outbox.js';
import type { Queryable } from '../../../event-store/row-changes.js';
import { CLUB_FEED, type Announcement } from '../../games/announcements.js';
import { OutboxService, type Numbering } from '../../outbox/outbox.service.js';

/** Nobody notices so short a wait, and on a busy server it saves most transactions. */
const GATHER_MS = 50;

/** This process has added items to some club's feed. */
export const FEED_ITEMS_ADDED = new ApplicationEvent('feed-items-added');

/** Adds the notes to the ends of their clubs' feeds, and tells those clubs' webhooks where that is. */
async function addItems(transaction: Queryable, notes: readonly Note<Announcement>[]): Promise<void> {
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

/** The outbox's consumer for the clubs' feeds. */
@Injectable()
export class FeedWriterService {
  readonly numbering: Numbering;

  constructor(outbox: OutboxService, events: ApplicationEvents) {
    this.numbering = outbox.consume(CLUB_FEED, {
      gatherMs: GATHER_MS,
      number: addItems,
      numbered: () => events.emit(FEED_ITEMS_ADDED, undefined),
    });
  }
}
