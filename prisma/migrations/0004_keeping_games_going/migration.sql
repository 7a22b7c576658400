-- It changes when a game's tokens do, so that no instance goes on trusting one that it has cached.
ALTER TABLE games ADD COLUMN revision integer NOT NULL DEFAULT 0;
ALTER TABLE tokens ADD COLUMN replaced boolean NOT NULL DEFAULT false;

CREATE TABLE rematches (
  game_id  uuid PRIMARY KEY,
  previous uuid NOT NULL
);
CREATE UNIQUE INDEX rematches_previous_key ON rematches (previous);

-- One row: when some instance was last known to take commands.
CREATE TABLE heartbeat (
  id integer PRIMARY KEY,
  at timestamptz(3) NOT NULL
);
INSERT INTO heartbeat VALUES (1, now());

-- Gaps in the heartbeat that not every game has been given back yet.
CREATE TABLE outages (
  began timestamptz(3) PRIMARY KEY,
  ended timestamptz(3) NOT NULL
);
