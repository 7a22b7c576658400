-- Earlier releases did not record who asked for a token, so none of theirs can be shown to be a member's own.
ALTER TABLE club_tokens ADD COLUMN seen_by_organiser boolean NOT NULL DEFAULT true;

-- How often the organiser has replaced a member's token, and how many of those times each game has dealt with.
ALTER TABLE club_members ADD COLUMN reissues integer NOT NULL DEFAULT 0;
ALTER TABLE club_players ADD COLUMN reissues integer DEFAULT 0;
ALTER TABLE club_players ALTER COLUMN reissues DROP DEFAULT;

-- A game owes nothing for the time before the member was seated. As the function is STABLE, it has the snapshot in which
-- the statement found the member's token live. So a replacement that commits in between is still owed.
CREATE FUNCTION count_earlier_reissues() RETURNS trigger LANGUAGE plpgsql STABLE AS $$
BEGIN
  NEW.reissues := (SELECT reissues FROM club_members WHERE id = NEW.member_id);
  RETURN NEW;
END
$$;
CREATE TRIGGER count_earlier_reissues BEFORE INSERT ON club_players FOR EACH ROW
WHEN (NEW.reissues IS NULL) EXECUTE FUNCTION count_earlier_reissues();

-- A member's replacement that a game has yet to log, with its number, or null. It must agree with `Reissue`.
CREATE FUNCTION owed_reissue(game uuid) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (
    SELECT json_build_object('memberId', member_id, 'reissues', reissues + 1) FROM club_players
    WHERE game_id = game AND reissues < (SELECT club_members.reissues FROM club_members WHERE id = member_id) LIMIT 1
  );
END
$$;

-- A public club shows a stranger only these members. `hidden_games` is looked up when it is called, not now.
CREATE FUNCTION has_played_in_public(member uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN EXISTS (
    SELECT FROM club_lists WHERE holder = member AND status IN ('playing', 'finished') AND NOT private
      AND (SELECT true FROM hidden_games WHERE hidden_games.game_id = club_lists.game_id) IS NULL
  );
END
$$;
