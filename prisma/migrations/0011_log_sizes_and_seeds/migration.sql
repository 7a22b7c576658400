-- An event's size as compact JSON with its hash. It must agree with `eventBytes` in src/log/size.ts.
CREATE FUNCTION event_bytes(version integer, type text, actor text, data json) RETURNS integer
LANGUAGE sql STABLE AS $$
  SELECT 147 + length(version::text) + length(type) + length(actor) + octet_length(data::text)
$$;

-- Fills in the sizes that are 0: here, and in a restore of a backup that has none.
CREATE FUNCTION measure_logs() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  UPDATE games SET (bytes, widest) = (
    SELECT coalesce(sum(size), 0), coalesce(max(size), 0)
    FROM (SELECT event_bytes(version, type, actor, data) AS size FROM events WHERE game_id = games.id OFFSET 0) AS sizes
  ) WHERE bytes = 0;
END
$$;

-- The size of the log, and that of its largest event.
ALTER TABLE games ADD COLUMN bytes bigint NOT NULL DEFAULT 0, ADD COLUMN widest integer NOT NULL DEFAULT 0;
SELECT measure_logs();
-- No default, on purpose: release 0.2.0 does not write them, so its appends fail from here on.
ALTER TABLE games ALTER COLUMN bytes DROP DEFAULT, ALTER COLUMN widest DROP DEFAULT;

-- A restore marks the seeds as spent. The game then gets a new one, and keeps the earlier ones to reveal at its end.
ALTER TABLE seeds ADD COLUMN earlier json NOT NULL DEFAULT '[]', ADD COLUMN spent boolean NOT NULL DEFAULT false;
