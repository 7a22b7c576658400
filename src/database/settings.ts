import pg from 'pg';

export type Settings = Readonly<Record<string, string | number>>;

/** The trigger `refuse_old_writer` asks for this, so that an instance from before an upgrade can write nothing. */
const WRITER = 3;

/** What every statement of ours assumes. Raw SQL names no schema, and Prisma's adapter takes times to be UTC. */
export function basicSettings(schema: string): Settings {
  return { search_path: pg.escapeIdentifier(schema), timezone: `'UTC'`, datestyle: `'ISO'`, 'finans.writer': WRITER };
}

/** The SQL that makes the settings, whose values are SQL too. LOCAL ones end with the transaction. */
export function setAll(scope: 'SESSION' | 'LOCAL', settings: Settings): string {
  return Object.entries(settings)
    .map(([name, value]) => `SET ${scope} ${name} = ${value}`)
    .join('; ');
}
