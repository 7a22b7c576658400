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
