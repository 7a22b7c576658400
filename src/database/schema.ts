/* Release 0.1.0 ignored `?schema=` and kept its tables in `public`. Those who set it must not start afresh unawares. */
import pg from 'pg';
import { StartupError } from '../config/startup-error.js';
import { isReadable, MADE_WHERE_ASKED, shippedMigrations } from './migrate.js';

export const DEFAULT_SCHEMA = 'public';
/** With this comment on a schema, the operator says that its deployment is a new one. */
const NEW_DEPLOYMENT = 'finans';

interface Tables {
  readonly used: boolean;
  readonly madeWhereAsked: boolean;
}

/** Null unless the schema has Finans's tables and we may read them. Other programs use the same names. */
async function tablesIn(client: pg.Client, schema: string): Promise<Tables | null> {
  for (const table of ['_prisma_migrations', 'games', 'signing_keys']) {
    if (!(await isReadable(client, schema, table))) return null;
  }
  const name = pg.escapeIdentifier(schema);
  const { rows } = await client.query<Tables>(
    `SELECT EXISTS (SELECT FROM ${name}.games) OR EXISTS (SELECT FROM ${name}.signing_keys) AS used,
       obj_description($1::regclass, 'pg_class') IS NOT DISTINCT FROM $2 AS "madeWhereAsked"
     FROM ${name}._prisma_migrations WHERE checksum = $3`,
    [`${name}.games`, MADE_WHERE_ASKED, shippedMigrations()[0]?.checksum],
  );
  return rows[0] ?? null;
}

/** Throws if the schema is unused, and release 0.1.0 may have put its games in `public`. */
export async function checkSchema(client: pg.Client, wanted: string): Promise<void> {
  if (wanted === DEFAULT_SCHEMA) return;
  const own = await tablesIn(client, wanted);
  if (own?.used || own?.madeWhereAsked) return;
  const { rowCount: declaredNew } = await client.query(
    `SELECT FROM pg_namespace WHERE nspname = $1 AND obj_description(oid, 'pg_namespace') = $2`,
    [wanted, NEW_DEPLOYMENT],
  );
  const old = declaredNew ? null : await tablesIn(client, DEFAULT_SCHEMA);
  if (old?.used && !old.madeWhereAsked) throw new StartupError(await adviceFor(client, wanted));
}

/** Those tables and functions of our migrations that the schema has. Indexes and triggers go with their tables. */
async function objectsIn(client: pg.Client, schema: string): Promise<{ kind: string; name: string }[]> {
  const made = /^CREATE (?:OR REPLACE )?(?:TABLE|FUNCTION) (\w+)/gm;
  const names = shippedMigrations().flatMap(({ sql }) => Array.from(sql.matchAll(made), ([, name]) => name));
  const { rows } = await client.query<{ kind: string; name: string }>(
    `SELECT kind, name FROM (
       SELECT 'TABLE' AS kind, relname AS name, relnamespace AS schema FROM pg_class WHERE relkind = 'r'
       UNION SELECT 'FUNCTION', proname, pronamespace FROM pg_proc
     ) AS objects WHERE schema = $1::regnamespace AND name = ANY ($2) ORDER BY kind DESC, name`,
    [pg.escapeIdentifier(schema), ['_prisma_migrations', ...names]],
  );
  return rows;
}

/** The two ways out. */
async function adviceFor(client: pg.Client, wanted: string): Promise<string> {
  const schema = pg.escapeIdentifier(wanted);
  // `prisma migrate deploy` may have made tables there. They are empty now, and the CHECK fails if that has changed.
  const inTheWay = (await tablesIn(client, wanted)) ? await objectsIn(client, wanted) : [];
  const create = `CREATE SCHEMA IF NOT EXISTS ${schema};`;
  const move = [
    ...(inTheWay.length > 0 ? [`ALTER TABLE ${schema}.games ADD CHECK (false);`] : []),
    ...inTheWay.map(({ kind, name }) => `DROP ${kind} ${schema}.${name};`),
    ...(await objectsIn(client, DEFAULT_SCHEMA)).map(
      ({ kind, name }) => `ALTER ${kind} ${DEFAULT_SCHEMA}.${name} SET SCHEMA ${schema};`,
    ),
  ];
  return (
    `DATABASE_URL names the schema ${schema}, which is unused, and an earlier release kept its games in public. ` +
    `To move them, stop every instance and run as their owner: BEGIN; ${create} ${move.join(' ')} COMMIT; ` +
    `If they are another deployment's games, run this instead and restart: ${create} COMMENT ON SCHEMA ${schema} IS '${NEW_DEPLOYMENT}';`
  );
}
