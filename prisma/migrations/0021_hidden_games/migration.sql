CREATE TABLE hidden_games (
  game_id uuid PRIMARY KEY
);
CREATE TRIGGER refuse_old_writer BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON hidden_games FOR EACH STATEMENT
WHEN (current_setting('finans.writer', true) IS DISTINCT FROM '3' AND current_setting('application_name') = 'finans')
EXECUTE FUNCTION refuse_old_writer();

-- A copy's log names the games that it has been, and those that it was copied from. A purge finds copies by these.
CREATE INDEX events_game_idx ON events ((data ->> 'game'), game_id)
  WHERE type IN ('game-created', 'game-forked', 'game-imported');
CREATE INDEX events_source_idx ON events ((data -> 'source' ->> 'game'), game_id)
  WHERE type IN ('game-forked', 'game-imported');

-- For the admin's lists and purges.
CREATE INDEX game_list_access_created_at_game_id_idx ON game_list (access, created_at, game_id) WHERE access = 'private';
CREATE INDEX game_list_ended_at_game_id_idx ON game_list (ended_at, game_id) WHERE ended_at IS NOT NULL;
CREATE INDEX clubs_created_at_id_idx ON clubs (created_at, id);
