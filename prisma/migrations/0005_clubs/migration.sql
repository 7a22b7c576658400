-- Source data

CREATE TABLE clubs (
  id         uuid PRIMARY KEY,
  name       text NOT NULL,
  access     text NOT NULL,
  members    integer NOT NULL,
  created_at timestamptz(3) NOT NULL
);

-- This and the next are the only places for a member's name and ref. Forgetting leaves the ids and the time.
CREATE TABLE club_members (
  id         uuid PRIMARY KEY,
  club_id    uuid NOT NULL,
  name       text,
  name_key   text,
  ref        text,
  created_at timestamptz(3) NOT NULL
);
CREATE INDEX club_members_club_id_created_at_id_idx ON club_members (club_id, created_at, id) WHERE name IS NOT NULL;
CREATE UNIQUE INDEX club_members_club_id_ref_key ON club_members (club_id, ref);
CREATE INDEX club_members_name_key_idx ON club_members (name_key);

-- For the search of the game list.
CREATE TABLE club_member_words (
  member_id uuid NOT NULL,
  word      text COLLATE "C" NOT NULL,
  PRIMARY KEY (member_id, word)
);
CREATE INDEX club_member_words_word_idx ON club_member_words (word);

-- The holder is a member, or the club itself.
CREATE TABLE club_tokens (
  hash     bytea PRIMARY KEY,
  club_id  uuid NOT NULL,
  holder   uuid NOT NULL,
  replaced boolean NOT NULL
);
CREATE INDEX club_tokens_holder_idx ON club_tokens (holder);

-- A token or a name that is gone, and that some games have not been told of yet.
CREATE TABLE club_revocations (
  id        uuid PRIMARY KEY,
  club_id   uuid NOT NULL,
  forgotten uuid
);

CREATE TABLE club_games (
  game_id uuid PRIMARY KEY,
  club_id uuid NOT NULL,
  season  text
);

-- Every member whom a game's log mentions.
CREATE TABLE club_players (
  game_id   uuid NOT NULL,
  member_id uuid NOT NULL,
  PRIMARY KEY (game_id, member_id)
);
CREATE INDEX club_players_member_id_game_id_idx ON club_players (member_id, game_id);

-- Derived from each game

-- A row for the club's list, and one for that of each seated member.
CREATE TABLE club_lists (
  game_id    uuid NOT NULL,
  holder     uuid NOT NULL,
  seat       integer,
  season     text,
  status     text NOT NULL,
  private    boolean NOT NULL,
  live       boolean NOT NULL,
  created_at timestamptz(3) NOT NULL,
  PRIMARY KEY (game_id, holder)
);
CREATE INDEX club_lists_holder_created_at_game_id_idx ON club_lists (holder, created_at, game_id);
CREATE INDEX club_lists_holder_status_created_at_game_id_idx ON club_lists (holder, status, created_at, game_id);
CREATE INDEX club_lists_holder_season_created_at_game_id_idx ON club_lists (holder, season, created_at, game_id)
  WHERE season IS NOT NULL;
CREATE INDEX club_lists_holder_game_id_idx ON club_lists (holder, game_id) WHERE live IS TRUE;

-- `place` sorts the games in the order of finishing.
CREATE TABLE club_results (
  game_id uuid PRIMARY KEY,
  club_id uuid NOT NULL,
  season  text,
  place   text COLLATE "C" NOT NULL,
  members json NOT NULL
);
CREATE INDEX club_results_club_id_place_idx ON club_results (club_id, place);

-- Derived from all of a club's results

-- The season '' is all of them together.
CREATE TABLE club_tables (
  club_id   uuid NOT NULL,
  season    text NOT NULL,
  member_id uuid NOT NULL,
  games     integer NOT NULL,
  wins      integer NOT NULL,
  ranks     integer NOT NULL,
  wealth    bigint NOT NULL,
  mu        double precision NOT NULL,
  sigma     double precision NOT NULL,
  rating    double precision NOT NULL,
  PRIMARY KEY (club_id, season, member_id)
);
CREATE INDEX club_tables_club_id_season_rating_member_id_idx ON club_tables (club_id, season, rating, member_id);

-- For each result that is counted: the rows that it replaced.
CREATE TABLE club_table_steps (
  club_id  uuid NOT NULL,
  place    text COLLATE "C" NOT NULL,
  replaced json NOT NULL,
  PRIMARY KEY (club_id, place)
);

-- The places from which a table has to be counted again.
CREATE TABLE club_table_changes (
  club_id uuid NOT NULL,
  place   text COLLATE "C" NOT NULL,
  id      uuid NOT NULL DEFAULT gen_random_uuid(),
  PRIMARY KEY (club_id, place, id)
);

-- A trigger, so that an end, an undo, a purge and a rebuild are all noted in their own transaction.
CREATE FUNCTION note_changed_result() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP <> 'INSERT' THEN
    INSERT INTO club_table_changes (club_id, place) VALUES (OLD.club_id, OLD.place);
  END IF;
  IF TG_OP <> 'DELETE' THEN
    INSERT INTO club_table_changes (club_id, place) VALUES (NEW.club_id, NEW.place);
  END IF;
  RETURN NULL;
END
$$;

CREATE TRIGGER club_results_note_change AFTER INSERT OR UPDATE OR DELETE ON club_results
  FOR EACH ROW EXECUTE FUNCTION note_changed_result();
