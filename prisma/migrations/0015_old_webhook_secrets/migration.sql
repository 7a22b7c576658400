ALTER TABLE webhooks ADD COLUMN old_secrets json;
