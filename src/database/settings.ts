import pg from 'pg';

export type Settings = Readonly<Record<string, string | number>>;

/** What every statement of ours assumes. Raw SQL names no schema, and Prisma's adapter takes times to be UTC. */
export function basicSettings(schema: string): Settings {
  return { search_path: pg.escapeIdentifier(schema), timezone: `'UTC'`, datestyle: `'ISO'` };
}

/** The SQL that makes the settings, whose values are SQL too. LOCAL ones end with the transaction. */
export function setAll(scope: 'SESSION' | 'LOCAL', settings: Settings): string {
  return Object.entries(settings)
    .map(([name, value]) => `SET ${scope} ${name} = ${value}`)
    .join('; ');
}
