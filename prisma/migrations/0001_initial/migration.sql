-- There are no foreign keys, and a game's id leads the primary key of each table of games, so those can be sharded.
-- Tables whose rows change often have a low fill factor, so that an update finds room on the same page.

-- Source data

CREATE TABLE games (
  id      uuid PRIMARY KEY,
  version integer NOT NULL,
  due_at  timestamptz(3)
) WITH (fillfactor = 50, autovacuum_vacuum_scale_factor = 0.02);

CREATE INDEX games_due_at_idx ON games (due_at) WHERE due_at IS NOT NULL;

-- json, not jsonb: it keeps the text as it was written, and is cheaper to write.
CREATE TABLE events (
  game_id uuid NOT NULL,
  version integer NOT NULL,
  type    text NOT NULL,
  at      timestamptz(3) NOT NULL,
  actor   text NOT NULL,
  data    json NOT NULL,
  hash    bytea NOT NULL,
  PRIMARY KEY (game_id, version)
);

CREATE FUNCTION refuse_change_to_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'The event log is append-only: % is refused', TG_OP;
END
$$;

CREATE TRIGGER events_refuse_update BEFORE UPDATE OR TRUNCATE ON events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change_to_events();

-- A purge names its game in finans.purging, for the length of its transaction.
CREATE TRIGGER events_refuse_delete BEFORE DELETE ON events
  FOR EACH ROW WHEN (OLD.game_id::text IS DISTINCT FROM current_setting('finans.purging', true))
  EXECUTE FUNCTION refuse_change_to_events();

CREATE TABLE editions (
  hash       text PRIMARY KEY,
  content    json NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE tokens (
  game_id uuid NOT NULL,
  hash    bytea NOT NULL,
  role    text NOT NULL,
  seat    integer,
  version integer NOT NULL,
  PRIMARY KEY (game_id, hash)
);

CREATE TABLE seeds (
  game_id uuid PRIMARY KEY,
  seed    text NOT NULL
);

CREATE TABLE signing_keys (
  id          text PRIMARY KEY,
  public_key  text NOT NULL,
  private_key text,
  created_at  timestamptz(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE idempotency_records (
  game_id       uuid NOT NULL,
  key           bytea NOT NULL,
  request       bytea NOT NULL,
  first_version integer NOT NULL,
  last_version  integer NOT NULL,
  answer        bytea,
  PRIMARY KEY (game_id, key)
);
CREATE UNIQUE INDEX idempotency_records_key_key ON idempotency_records (key) WHERE first_version = 1;

-- Derived data: all of it can be rebuilt from the log

CREATE TABLE snapshots (
  game_id uuid NOT NULL,
  version integer NOT NULL,
  at      timestamptz(3) NOT NULL,
  format  integer NOT NULL,
  state   json NOT NULL,
  PRIMARY KEY (game_id, version)
);

DO $$
BEGIN
  ALTER TABLE snapshots ALTER COLUMN state SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN
  NULL; -- A server built without lz4 keeps its slower default.
END
$$;

CREATE TABLE game_list (
  game_id    uuid PRIMARY KEY,
  name       text,
  access     text NOT NULL,
  status     text NOT NULL,
  chance     text NOT NULL,
  edition    text NOT NULL,
  origin     text,
  players    json NOT NULL,
  created_at timestamptz(3) NOT NULL,
  started_at timestamptz(3),
  ended_at   timestamptz(3)
) WITH (fillfactor = 85);

CREATE INDEX game_list_created_at_game_id_idx ON game_list (created_at, game_id) WHERE access <> 'private';
CREATE INDEX game_list_status_created_at_game_id_idx ON game_list (status, created_at, game_id)
  WHERE access <> 'private';

CREATE TABLE game_players (
  game_id    uuid NOT NULL,
  seat       integer NOT NULL,
  name_key   text NOT NULL,
  created_at timestamptz(3) NOT NULL,
  PRIMARY KEY (game_id, seat)
);

CREATE INDEX game_players_name_key_created_at_game_id_idx ON game_players (name_key, created_at, game_id);

CREATE TABLE balances (
  game_id uuid NOT NULL,
  account text NOT NULL,
  balance bigint NOT NULL,
  PRIMARY KEY (game_id, account)
) WITH (fillfactor = 50);

CREATE TABLE deposits (
  game_id         uuid NOT NULL,
  owner           text NOT NULL,
  balance         bigint NOT NULL,
  interest_earned bigint NOT NULL,
  PRIMARY KEY (game_id, owner)
) WITH (fillfactor = 70);

CREATE TABLE deeds (
  game_id   uuid NOT NULL,
  square    integer NOT NULL,
  owner     text NOT NULL,
  built     boolean NOT NULL,
  mortgaged boolean NOT NULL,
  PRIMARY KEY (game_id, square)
) WITH (fillfactor = 85);

CREATE TABLE shares (
  game_id uuid NOT NULL,
  share   text NOT NULL,
  owner   text NOT NULL,
  PRIMARY KEY (game_id, share)
) WITH (fillfactor = 85);

CREATE TABLE bonds (
  game_id uuid NOT NULL,
  number  integer NOT NULL,
  owner   text NOT NULL,
  PRIMARY KEY (game_id, number)
) WITH (fillfactor = 85);

CREATE TABLE standings (
  game_id     uuid NOT NULL,
  seat        integer NOT NULL,
  name        text NOT NULL,
  rank        integer NOT NULL,
  out         boolean NOT NULL,
  wealth      bigint NOT NULL,
  cash        bigint NOT NULL,
  deposit     bigint NOT NULL,
  shares      bigint NOT NULL,
  bonds       bigint NOT NULL,
  plots       bigint NOT NULL,
  buildings   bigint NOT NULL,
  syndicate   bigint NOT NULL,
  receivable  bigint NOT NULL,
  liabilities bigint NOT NULL,
  PRIMARY KEY (game_id, seat)
) WITH (fillfactor = 50);

CREATE TABLE ledger (
  game_id      uuid NOT NULL,
  version      integer NOT NULL,
  from_account text NOT NULL,
  to_account   text NOT NULL,
  amount       bigint NOT NULL,
  reason       text NOT NULL,
  rule         text NOT NULL,
  from_balance bigint NOT NULL,
  to_balance   bigint NOT NULL,
  PRIMARY KEY (game_id, version)
);
