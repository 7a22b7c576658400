-- A short hash of the address that opened the game. The scheduler takes the lanes in turn. Older games share lane 0.
ALTER TABLE games ADD COLUMN lane integer NOT NULL DEFAULT 0;
CREATE INDEX games_background_lane_due_at_idx ON games (background, lane, due_at) WHERE due_at IS NOT NULL;
