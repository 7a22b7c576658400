// The least that a durable service can do: bare Fastify and pg, and one prepared statement a request.
// With MESSAGE_BYTES, it also sends a message of that size to the game's listeners after each command.
// With TWO_INSTANCES too, the INSERT notifies the other instance, which sends it to its own.
import Fastify from 'fastify';
import pg from 'pg';

const { DATABASE_URL, MESSAGE_BYTES, TWO_INSTANCES } = process.env;
const pool = new pg.Pool({ connectionString: DATABASE_URL, idleTimeoutMillis: 0 });
await pool.query(
  'CREATE TABLE IF NOT EXISTS commands (game uuid, version integer, command json, PRIMARY KEY (game, version))',
);

const NOTIFYING = TWO_INSTANCES ? ` RETURNING pg_notify('commands', '${process.pid} ' || game)` : '';
const INSERT = { name: 'insert', text: `INSERT INTO commands VALUES ($1, $2, $3)${NOTIFYING}` };
const SELECT = { name: 'select', text: 'SELECT version FROM commands WHERE game = $1 ORDER BY version DESC LIMIT 1' };

const message = Buffer.from(`data: {${' '.repeat(Number(MESSAGE_BYTES ?? 0))}}\n\n`);
const listeners = new Map();
const tell = (game) => listeners.get(game)?.forEach((response) => response.write(message));

if (TWO_INSTANCES) {
  const client = await pool.connect();
  client.on('notification', ({ payload }) => {
    const [sender, game] = payload.split(' ');
    if (Number(sender) !== process.pid) tell(game);
  });
  await client.query('LISTEN commands');
}

const server = Fastify()
  .post('/v1/games/:id/commands', async ({ params, body }) => {
    await pool.query(INSERT, [params.id, body.expectedVersion, body]);
    tell(params.id);
    return { version: body.expectedVersion };
  })
  .get('/v1/games/:id', async ({ params }) => (await pool.query(SELECT, [params.id])).rows[0])
  .get('/v1/games/:id/live', ({ params }, reply) => {
    const response = reply.hijack().raw.writeHead(200, { 'content-type': 'text/event-stream' });
    listeners.set(params.id, [...(listeners.get(params.id) ?? []), response]);
    response.write(message);
  });
console.log(`listening at ${await server.listen({ host: '127.0.0.1', port: 0 })}`);
