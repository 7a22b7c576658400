-- No name is that of a column in another table, such as `at` or `square`, so no join that people have written turns ambiguous.
ALTER TABLE ledger
  ADD COLUMN moved_at timestamptz(3) NOT NULL DEFAULT 'epoch',
  ADD COLUMN round integer NOT NULL DEFAULT 0,
  ADD COLUMN about_square integer,
  ADD COLUMN about_share text,
  ADD COLUMN about_bond integer,
  ADD COLUMN about_card text;

-- With no default, a release that knows nothing of these columns cannot write a row, and its rebuild rolls back.
ALTER TABLE ledger ALTER COLUMN moved_at DROP DEFAULT, ALTER COLUMN round DROP DEFAULT;

INSERT INTO stale_projections SELECT id, 'ledger' FROM games;
