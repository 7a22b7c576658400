-- What a migration cannot fill in by SQL, it lists here. The service makes those rows again before it listens.
CREATE TABLE stale_projections (
  game_id    uuid NOT NULL,
  table_name text NOT NULL,
  PRIMARY KEY (game_id, table_name)
);

-- With no default, a release that knows nothing of `words` cannot write a row, and its rebuild rolls back.
ALTER TABLE game_list ADD COLUMN source json, ADD COLUMN words text NOT NULL DEFAULT '';
ALTER TABLE game_list ALTER COLUMN words DROP DEFAULT;

INSERT INTO stale_projections SELECT id, 'game_list' FROM games;

CREATE INDEX game_list_origin_created_at_game_id_idx ON game_list (origin, created_at, game_id) WHERE origin IS NOT NULL;

-- The words come ready cut and folded, so no locale or dictionary has a say. Without fastupdate, no one command has to
-- flush what others have left pending.
CREATE INDEX game_list_words_idx ON game_list USING gin (array_to_tsvector(string_to_array(words, ' ')))
  WITH (fastupdate = off);
