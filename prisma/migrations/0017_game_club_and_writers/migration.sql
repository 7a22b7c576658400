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

-- An older instance that is left running must write nothing. Its connections have our name, but not this `finans.writer`.
CREATE FUNCTION refuse_old_writer() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE 'The database has been upgraded. Stop this instance.' USING ERRCODE = 'check_violation';
END
$$;

DO $$
DECLARE
  name text;
BEGIN
  FOREACH name IN ARRAY ARRAY[
    'balances', 'bonds', 'club_games', 'club_lists', 'club_members', 'club_players', 'club_results',
    'club_table_changes', 'club_table_steps', 'club_tables', 'club_tokens', 'clubs', 'deeds', 'deposits', 'drafts',
    'editions', 'events', 'feed_items', 'feed_members', 'game_list', 'game_players', 'games', 'heartbeat',
    'idempotency_records', 'ledger', 'outages', 'outbox', 'register', 'register_entries', 'rematches', 'seeds',
    'shares', 'signing_keys', 'snapshots', 'stale_projections', 'standings', 'tokens', 'webhooks'
  ] LOOP
    EXECUTE format($sql$
      CREATE TRIGGER refuse_old_writer BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON %I FOR EACH STATEMENT
      WHEN (current_setting('finans.writer', true) IS DISTINCT FROM '3' AND current_setting('application_name') = 'finans')
      EXECUTE FUNCTION refuse_old_writer()
    $sql$, name);
  END LOOP;
END
$$;
