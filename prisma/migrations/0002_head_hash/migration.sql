-- After a failover two histories can reach the same version, so the head also names its last event.
-- The column has no default on purpose: release 0.1.0 does not write it, so its appends fail from here on.
ALTER TABLE games ADD COLUMN hash bytea, ADD COLUMN background boolean NOT NULL DEFAULT false;
UPDATE games SET hash = coalesce((SELECT hash FROM events WHERE game_id = games.id AND version = games.version), '');
ALTER TABLE games ALTER COLUMN hash SET NOT NULL;

DROP INDEX games_due_at_idx;
CREATE INDEX games_background_due_at_idx ON games (background, due_at) WHERE due_at IS NOT NULL;

-- Long logs that are being written part by part, and have no head yet.
CREATE TABLE drafts (
  game_id    uuid PRIMARY KEY,
  parts      integer NOT NULL,
  touched_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);
