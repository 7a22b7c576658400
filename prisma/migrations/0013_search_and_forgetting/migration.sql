-- The list of editions reads these, and not the content. A trigger fills them in, also in a restore of an older backup.
ALTER TABLE editions ADD COLUMN name json, ADD COLUMN description json;
UPDATE editions SET (name, description) = (SELECT * FROM json_to_record(content) AS _ (name json, description json));

CREATE FUNCTION summarise_edition() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  SELECT * INTO NEW.name, NEW.description FROM json_to_record(NEW.content) AS _ (name json, description json);
  RETURN NEW;
END
$$;

CREATE TRIGGER editions_summarise BEFORE INSERT ON editions FOR EACH ROW EXECUTE FUNCTION summarise_edition();

-- A B-tree keeps deleted values as the bounds of its pages, so a member's name and ref are indexed only by hashes.
-- The club's lock keeps a ref unique. The service fills in `terms` and `search_keys`.
DROP TABLE club_member_words;
DROP INDEX club_members_name_key_idx, club_members_club_id_ref_key, game_list_words_idx;
ALTER TABLE club_members ADD COLUMN terms text, ADD COLUMN search_keys integer[];

-- ANALYZE copies values into pg_statistic. A change of type, even to the same one, removes what it has copied.
ALTER TABLE club_members ALTER name TYPE text, ALTER name_key TYPE text, ALTER ref TYPE text;
ALTER TABLE club_members ALTER name SET STATISTICS 0, ALTER name_key SET STATISTICS 0, ALTER ref SET STATISTICS 0,
  ALTER terms SET STATISTICS 0, ALTER search_keys SET STATISTICS 0;

CREATE INDEX club_members_ref_idx ON club_members USING hash (ref);
CREATE INDEX club_members_search_keys_idx ON club_members USING gin (search_keys) WITH (fastupdate = off);
CREATE INDEX club_members_id_idx ON club_members (id) WHERE name IS NOT NULL AND terms IS NULL;

-- A folded search term for each suffix of each of `words`. A private game has none.
ALTER TABLE game_list ADD COLUMN terms text NOT NULL DEFAULT '';
ALTER TABLE game_list ALTER terms DROP DEFAULT;
INSERT INTO stale_projections SELECT game_id, 'game_list' FROM game_list WHERE words <> '' ON CONFLICT DO NOTHING;

-- The names that a purge removes stay out of pg_statistic too.
ALTER TABLE game_list ALTER name TYPE text, ALTER words TYPE text;
ALTER TABLE game_list ALTER name SET STATISTICS 0, ALTER words SET STATISTICS 0, ALTER terms SET STATISTICS 0;
ALTER TABLE game_players ALTER name_key TYPE text;
ALTER TABLE game_players ALTER name_key SET STATISTICS 0;
ALTER TABLE standings ALTER name TYPE text;
ALTER TABLE standings ALTER name SET STATISTICS 0;

CREATE INDEX game_list_terms_idx ON game_list USING gin (array_to_tsvector(string_to_array(terms, ' ')))
  WITH (fastupdate = off);
ALTER INDEX game_list_terms_idx ALTER COLUMN 1 SET STATISTICS 0;
