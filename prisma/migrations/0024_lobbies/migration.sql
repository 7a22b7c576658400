ALTER TABLE game_list ADD COLUMN seats integer;
CREATE INDEX game_list_listed_access_idx ON game_list (access, created_at, game_id) WHERE access <> 'private';
CREATE INDEX game_list_access_status_created_at_game_id_idx ON game_list (access, status, created_at, game_id)
  WHERE access <> 'private';

-- A game gets another rematch once the last is cancelled.
ALTER TABLE rematches ADD COLUMN attempt integer NOT NULL DEFAULT 1;
DROP INDEX rematches_previous_key;
CREATE UNIQUE INDEX rematches_previous_attempt_key ON rematches (previous, attempt);

CREATE TABLE presence (
  game_id uuid NOT NULL,
  instance uuid NOT NULL,
  players integer[],
  expires_at timestamptz(3) NOT NULL,
  PRIMARY KEY (game_id, instance)
);
CREATE TRIGGER refuse_old_writer BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON presence FOR EACH STATEMENT
WHEN (current_setting('finans.writer', true) IS DISTINCT FROM '3' AND current_setting('application_name') = 'finans')
EXECUTE FUNCTION refuse_old_writer();
