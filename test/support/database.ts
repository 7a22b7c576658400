export * from './new-database.js';

const serverUrl = process.env.TEST_DATABASE_URL;

/** For what needs several connections or processes at once, which the embedded database does not have. */
export const describeOnPostgres = serverUrl ? describe : describe.skip;
/** For tests of the embedded database itself, which need not run again in the pass on PostgreSQL. */
export const describeOnEmbedded = serverUrl ? describe.skip : describe;
