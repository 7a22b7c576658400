-- What commands have announced, until it is numbered. A note commits with its command's events.
CREATE TABLE outbox (
  game_id uuid NOT NULL,
  topic   text NOT NULL,
  version integer NOT NULL,
  place   integer NOT NULL,
  at      timestamptz(3) NOT NULL,
  data    json NOT NULL,
  PRIMARY KEY (game_id, topic, version, place)
);
CREATE INDEX outbox_topic_at_game_id_version_place_idx ON outbox (topic, at, game_id, version, place);

-- No row is ever changed or removed, so a club's positions have no gap. None holds a name.
CREATE TABLE feed_items (
  club_id  uuid NOT NULL,
  position bigint NOT NULL,
  type     text NOT NULL,
  game_id  uuid NOT NULL,
  version  integer NOT NULL,
  at       timestamptz(3) NOT NULL,
  private  boolean NOT NULL,
  members  json NOT NULL,
  question json,
  PRIMARY KEY (club_id, position)
);
CREATE INDEX feed_items_club_id_position_idx ON feed_items (club_id, position) WHERE private IS FALSE;

-- The feed's index by member.
CREATE TABLE feed_members (
  member_id uuid NOT NULL,
  position  bigint NOT NULL,
  private   boolean NOT NULL,
  PRIMARY KEY (member_id, position)
);
CREATE INDEX feed_members_member_id_position_idx ON feed_members (member_id, position) WHERE private IS FALSE;

-- A saved position in a feed that ends at `latest`. It is disabled when `due_at` is null.
CREATE TABLE webhooks (
  id            uuid PRIMARY KEY,
  club_id       uuid NOT NULL,
  url           text NOT NULL,
  types         json NOT NULL,
  language      text NOT NULL,
  secret        text NOT NULL,
  created_at    timestamptz(3) NOT NULL,
  position      bigint NOT NULL,
  latest        bigint NOT NULL,
  due_at        timestamptz(3),
  lease         uuid,
  failures      integer NOT NULL DEFAULT 0,
  failing_since timestamptz(3),
  last_error    json
);
CREATE INDEX webhooks_club_id_idx ON webhooks (club_id);
CREATE INDEX webhooks_due_at_idx ON webhooks (due_at) WHERE "position" < latest;
