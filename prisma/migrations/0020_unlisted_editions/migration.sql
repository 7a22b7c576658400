-- `earlier` marks the rows of an upgrade or of an older backup, until `list_earlier_editions` has seen them.
ALTER TABLE editions ADD COLUMN listing text NOT NULL DEFAULT 'earlier';
ALTER TABLE editions ALTER COLUMN listing SET DEFAULT 'unlisted';

-- Lists each but those that only private games use. It reads the logs, since a restore has no projections yet.
-- A fork may be less open than its parent, so the last event that names an access decides.
CREATE FUNCTION list_earlier_editions() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM editions WHERE listing = 'earlier') THEN RETURN; END IF;
  UPDATE editions SET listing = CASE WHEN hash IN (
    SELECT edition FROM (
      SELECT max(data ->> 'edition') FILTER (WHERE version = 1) AS edition,
        (array_agg(data ->> 'access' ORDER BY version DESC) FILTER (WHERE data ->> 'access' IS NOT NULL))[1] AS access
      FROM events
      WHERE type IN ('game-created', 'game-forked') AND game_id IN (SELECT id FROM games)
      GROUP BY game_id
    ) AS uses
    GROUP BY edition HAVING bool_and(access = 'private')
  ) THEN 'unlisted' ELSE 'listed' END
  WHERE listing = 'earlier';
END
$$;

SELECT list_earlier_editions();

DROP INDEX editions_created_at_hash_idx;
CREATE INDEX editions_created_at_hash_idx ON editions (created_at, hash) WHERE listing = 'listed';
CREATE INDEX game_list_edition_idx ON game_list (edition);

-- A new game holds its edition until it commits, as a foreign key would. So a removal either waits and then sees the
-- game, or comes first and makes the creation fail, whatever an instance has cached.
CREATE FUNCTION hold_edition() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  wanted text := (SELECT data ->> 'edition' FROM events WHERE game_id = NEW.id AND version = 1 AND type = 'game-created');
BEGIN
  PERFORM FROM editions WHERE hash = wanted FOR KEY SHARE;
  IF NOT FOUND AND wanted IS NOT NULL THEN
    RAISE 'The edition of a new game is not stored.' USING ERRCODE = 'foreign_key_violation';
  END IF;
  RETURN NULL;
END
$$;

CREATE TRIGGER games_hold_edition AFTER INSERT ON games FOR EACH ROW EXECUTE FUNCTION hold_edition();
