CREATE TABLE reviews (
  game_id uuid PRIMARY KEY,
  model text NOT NULL,
  hash text NOT NULL,
  findings text NOT NULL
);
CREATE TRIGGER refuse_old_writer BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON reviews FOR EACH STATEMENT
WHEN (current_setting('finans.writer', true) IS DISTINCT FROM '3' AND current_setting('application_name') = 'finans')
EXECUTE FUNCTION refuse_old_writer();
