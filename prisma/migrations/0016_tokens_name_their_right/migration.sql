-- `member_id`: the token dies when that member is forgotten. `replaces`: the token that it came from.
ALTER TABLE tokens ADD COLUMN member_id uuid, ADD COLUMN replaces bytea;
-- Of two replacements that are made at the same time, one fails here and is made again.
CREATE UNIQUE INDEX tokens_game_id_replaces_key ON tokens (game_id, replaces) WHERE replaces IS NOT NULL;

ALTER TABLE club_tokens ADD COLUMN read_only boolean NOT NULL DEFAULT false;

-- The one test of a token: 'live', 'replaced' (good only for repeating a request), or null. `game` is null at a club.
CREATE FUNCTION token_status(game uuid, token bytea) RETURNS text LANGUAGE plpgsql STABLE AS $$
DECLARE
  is_replaced boolean;
  member uuid;
BEGIN
  SELECT replaced, member_id INTO is_replaced, member FROM tokens WHERE game_id = game AND hash = token;
  IF NOT FOUND THEN
    SELECT replaced INTO is_replaced FROM club_tokens WHERE hash = token;
  END IF;
  -- A token of the game before is an invite to its rematch, until the rematch's own invite is replaced.
  IF NOT FOUND THEN
    SELECT replaced OR EXISTS (SELECT FROM tokens WHERE game_id = game AND role = 'invite' AND replaced), member_id
    INTO is_replaced, member
    FROM tokens WHERE game_id = (SELECT previous FROM rematches WHERE game_id = game) AND hash = token;
  END IF;
  IF NOT FOUND THEN
    RETURN NULL;
  END IF;
  IF member IS NOT NULL THEN
    IF NOT EXISTS (SELECT FROM club_members WHERE id = member AND name IS NOT NULL) THEN
      RETURN NULL;
    END IF;
  END IF;
  RETURN CASE WHEN is_replaced THEN 'replaced' ELSE 'live' END;
END
$$;

-- These kept cached tokens and names true. Neither is trusted from a cache any more.
ALTER TABLE games DROP COLUMN revision;
ALTER TABLE club_lists DROP COLUMN live;
DROP TABLE club_revocations;
