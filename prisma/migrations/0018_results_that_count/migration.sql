-- The defaults are for the games that are here already, and for those of an older backup.
ALTER TABLE club_games ADD COLUMN rated boolean NOT NULL DEFAULT true, ADD COLUMN struck boolean NOT NULL DEFAULT false;

-- It must agree with `StoredClub`.
CREATE OR REPLACE FUNCTION game_club(game uuid) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (
    SELECT json_build_object('id', club_id, 'season', season, 'rated', rated, 'struck', struck, 'members', ARRAY(
      SELECT (SELECT json_build_object('id', id, 'name', name) FROM club_members WHERE id = member_id)
      FROM club_players WHERE club_players.game_id = game
    )) FROM club_games WHERE club_games.game_id = game
  );
END
$$;

-- Each game is asked again whether it counts, and each table is counted from its first result.
DELETE FROM club_tables;
DELETE FROM club_table_steps;
INSERT INTO club_table_changes (club_id, place) SELECT club_id, min(place) FROM club_results GROUP BY club_id;
INSERT INTO stale_projections SELECT game_id, 'club_results' FROM club_results ON CONFLICT DO NOTHING;

ALTER TABLE club_table_steps
  ADD COLUMN season text,
  ADD COLUMN results integer NOT NULL,
  ADD COLUMN season_results integer;
CREATE INDEX club_table_steps_club_id_season_place_idx ON club_table_steps (club_id, season, place);
