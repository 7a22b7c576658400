-- Release 0.1.0 has no heartbeat, so its latest event is the last sign that it took commands. The time since then counts
-- as an outage. An imported log may be dated in the future. A restore calls this too, for a backup of that release.
CREATE FUNCTION set_heartbeat_by_log() RETURNS void LANGUAGE sql AS $$
  UPDATE heartbeat SET at = coalesce((
    SELECT max(events.at) FROM games JOIN events ON events.game_id = games.id AND events.version = games.version
    WHERE events.at <= now()
  ), heartbeat.at)
$$;

-- Only if no instance has written the heartbeat since the migration that made it. Prisma's shadow database has no history.
DO $$
BEGIN
  IF to_regclass('_prisma_migrations') IS NOT NULL THEN
    PERFORM set_heartbeat_by_log() FROM heartbeat WHERE at <= (
      SELECT max(finished_at)::timestamptz(3) FROM _prisma_migrations WHERE migration_name = '0004_keeping_games_going'
    );
  END IF;
END
$$;
