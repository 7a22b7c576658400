-- One row: the name under which checkpoints are signed. It is random, so that no two databases sign for one name.
CREATE TABLE register (
  id     integer PRIMARY KEY,
  origin text NOT NULL
);
INSERT INTO register VALUES (1, 'finans/' || gen_random_uuid());

-- `leaf` is the entry as it was hashed. `subtrees` has 32 bytes for each perfect subtree that ends with this leaf, from
-- the leaf's own hash upwards, so a proof reads a few rows by their keys.
CREATE TABLE register_entries (
  index     bigint PRIMARY KEY,
  game_hash bytea NOT NULL,
  leaf      text NOT NULL,
  subtrees  bytea NOT NULL
);
CREATE INDEX register_entries_game_hash_index_idx ON register_entries (game_hash, index);

-- Announces every game as it stands. A restore calls it too, for a backup that has no register, so it reads no projection.
CREATE FUNCTION announce_earlier_games() RETURNS void LANGUAGE sql AS $$
  INSERT INTO outbox (game_id, topic, version, place, at, data)
  SELECT games.id, 'register', games.version, note.place,
    coalesce((SELECT at FROM events WHERE game_id = games.id AND version = games.version), now()),
    json_build_object(
      'type', note.type,
      'hash', encode(games.hash, 'hex'),
      'isPublic', (
        SELECT data ->> 'access' <> 'private' FROM events
        WHERE game_id = games.id AND type IN ('game-created', 'game-forked')
        ORDER BY data ->> 'access' IS NULL, version DESC LIMIT 1
      ),
      'club', (SELECT club_id FROM club_games WHERE game_id = games.id),
      'beforeRegister', true
    )
  FROM games, (VALUES (0, 'opened'), (1, 'closed')) AS note (place, type)
  WHERE CASE note.type WHEN 'opened' THEN true ELSE (
    SELECT type IN ('game-finished', 'game-cancelled') FROM events
    WHERE game_id = games.id AND type IN ('game-finished', 'game-cancelled', 'game-started', 'command-undone')
    ORDER BY version DESC LIMIT 1
  ) END
$$;
SELECT announce_earlier_games();
