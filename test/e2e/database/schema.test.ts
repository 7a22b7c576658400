import { readFileSync } from 'node:fs';
import { packagePath } from '../../../src/config/package-root.js';
import { useStore } from '../event-store/fixtures.js';

// `prisma migrate diff` would do this, but it needs an engine that has to be downloaded.

const world = useStore();
const TYPES = {
  String: 'text',
  Int: 'int4',
  BigInt: 'int8',
  Float: 'float8',
  Boolean: 'bool',
  Bytes: 'bytea',
  Json: 'jsonb',
  DateTime: 'timestamp(3)',
};

function parseSchema() {
  const schema = readFileSync(packagePath('prisma', 'schema.prisma'), 'utf8');
  const columns = [];
  const indexes = [];
  for (const [, body] of schema.matchAll(/^model \w+ \{([^}]*)\}/gm)) {
    const table = /@@map\("(\w+)"\)/.exec(body)[1];
    const columnOf = {};
    for (const [, field, type, optional, attributes] of body.matchAll(/^ +(\w+) +(\w+)(\?|\[\])?(.*)$/gm)) {
      columnOf[field] = /@map\("(\w+)"\)/.exec(attributes)?.[1] ?? field;
      const sqlType =
        /@db\.(\S+)/.exec(attributes)?.[1].toLowerCase() ?? `${optional === '[]' ? '_' : ''}${TYPES[type]}`;
      columns.push(
        `${table}.${columnOf[field]} ${sqlType} null=${optional !== undefined} default=${attributes.includes('@default')}`,
      );
      if (attributes.includes('@id')) indexes.push(`${table}_pkey (${columnOf[field]})`);
      if (attributes.includes('@unique')) indexes.push(`${table}_${columnOf[field]}_key (${columnOf[field]})`);
    }
    const keys = body.matchAll(/@@(id|index|unique)\(\[(.*?)\](?:, map: "(\w+)")?(?:, where: raw\("(.*)"\))?/g);
    for (const [, kind, fields, given, where] of keys) {
      const names = fields.split(', ').map((field) => columnOf[field]);
      const name = kind === 'id' ? `${table}_pkey` : `${table}_${names.join('_')}_${kind === 'unique' ? 'key' : 'idx'}`;
      indexes.push(`${given ?? name} (${names.join(', ')})${where ? ` WHERE (${where})` : ''}`);
    }
  }
  return { columns: columns.sort(), indexes: indexes.sort() };
}

const lines = async (sql) => (await world.sql(sql)).map((row) => row.line).sort();

it('has the same columns in schema.prisma as in the migrated database', async () => {
  const migrated = await lines(`
    SELECT table_name || '.' || column_name || ' ' || udt_name || coalesce('(' || datetime_precision || ')', '')
      || ' null=' || (is_nullable = 'YES') || ' default=' || (column_default IS NOT NULL) AS line
    FROM information_schema.columns WHERE table_schema = 'public' AND table_name <> '_prisma_migrations'`);
  expect(migrated).toContain('events.data json null=false default=false');
  expect(migrated).toEqual(parseSchema().columns);
});

it('has the same keys and indexes', async () => {
  const migrated = await lines(`
    SELECT indexname || regexp_replace(indexdef, '^.* USING [a-z]+| WITH [(].*?[)]|::text|"', '', 'g') AS line
    FROM pg_indexes WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'
      -- Prisma cannot say an index on an expression.
      AND indexname NOT IN ('game_list_terms_idx', 'events_game_idx', 'events_source_idx')`);
  expect(migrated).toContain('events_pkey (game_id, version)');
  expect(migrated).toEqual(parseSchema().indexes);
});
