CREATE INDEX editions_created_at_hash_idx ON editions (created_at, hash);
