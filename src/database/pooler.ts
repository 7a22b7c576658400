/* PgBouncer in transaction mode lends a session for one transaction, so nothing may be left in it or expected of it. */
import pg from 'pg';
import { sqlState } from './errors.js';
import { setAll, type Settings } from './settings.js';

const LOOKS = 3;

async function backendOf(client: pg.Client): Promise<number | undefined> {
  return (await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid')).rows[0]?.pid;
}

/** Whether a pooler moves this client between sessions, or lends its session to others. It changes nothing. */
export async function sharesSessions(client: pg.Client, connection: pg.ClientConfig): Promise<boolean> {
  const own = await backendOf(client);
  // PostgreSQL greets a client with the id of its process. A pooler makes one up, in session mode too.
  if (own === (client as pg.Client & { processID: number }).processID) return false;
  const other = new pg.Client({ ...connection, query_timeout: connection.connectionTimeoutMillis });
  try {
    await other.on('error', () => {}).connect();
    for (let look = 0; look < LOOKS; look++) {
      if ((await backendOf(client)) !== own || (await backendOf(other)) === own) return true;
    }
    return false;
  } finally {
    await other.end();
  }
}

type Statement = string | pg.QueryConfig;
type Callback = (error: unknown, result?: pg.QueryResult) => void;

/**
 * Begins each of the client's transactions with the settings, and gives a statement outside any a transaction of its own.
 * That one holds its locks and its session until our COMMIT comes, so the server waits only `commitMs` for it.
 */
export function keepToTransactions(client: pg.ClientBase, settings: Settings, commitMs: number): void {
  const send = client.query.bind(client);
  const [begin, beginAlone] = [settings, { ...settings, idle_in_transaction_session_timeout: commitMs }].map(
    (local) => `BEGIN ISOLATION LEVEL READ COMMITTED; ${setAll('LOCAL', local)}`,
  ) as [string, string];

  async function run(statement: Statement, values?: unknown[]): Promise<pg.QueryResult> {
    if (client.getTransactionStatus() !== 'I') return send(statement, values);
    if ((typeof statement === 'string' ? statement : statement.text) === 'BEGIN') return send(begin);
    await send(beginAlone);
    try {
      const result = await send(statement, values);
      await send('COMMIT');
      return result;
    } catch (error) {
      // With no answer from the server, a ROLLBACK would only wait too. The pool closes the connection.
      if (sqlState(error) !== null) await send('ROLLBACK').catch(() => {});
      throw error;
    }
  }

  // Prisma calls it for a promise, and the pool with a callback.
  client.query = ((statement: Statement, values?: unknown[], callback?: Callback) => {
    const running = run(statement, values);
    return callback ? void running.then((result) => callback(undefined, result), callback) : running;
  }) as pg.ClientBase['query'];
}
