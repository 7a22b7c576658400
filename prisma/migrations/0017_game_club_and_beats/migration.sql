-- A game's club, with the members who have had a seat, or null. It must agree with `StoredClub`.
CREATE FUNCTION game_club(game uuid) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (
    SELECT json_build_object('id', club_id, 'season', season, 'members', ARRAY(
      SELECT (SELECT json_build_object('id', id, 'name', name) FROM club_members WHERE id = member_id)
      FROM club_players WHERE club_players.game_id = game
    )) FROM club_games WHERE club_games.game_id = game
  );
END
$$;

-- An instance of 0.2.0 takes no commands from here on, so its heartbeat would hide an outage. It does not count its beats.
ALTER TABLE heartbeat ADD COLUMN beats bigint NOT NULL DEFAULT 0;

CREATE FUNCTION refuse_heartbeat() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE 'The database has been upgraded. Stop this instance.' USING ERRCODE = 'check_violation';
END
$$;

CREATE TRIGGER heartbeat_counted BEFORE UPDATE ON heartbeat FOR EACH ROW
  WHEN (NEW.at > OLD.at AND NEW.beats = OLD.beats) EXECUTE FUNCTION refuse_heartbeat();

CREATE OR REPLACE FUNCTION set_heartbeat_by_log() RETURNS void LANGUAGE sql AS $$
  UPDATE heartbeat SET beats = beats + 1, at = coalesce((
    SELECT max(events.at) FROM games JOIN events ON events.game_id = games.id AND events.version = games.version
    WHERE events.at <= now()
  ), heartbeat.at)
$$;
