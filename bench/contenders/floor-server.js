// The least that a durable service can do: bare Fastify and pg, and one prepared INSERT a request.
import Fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, idleTimeoutMillis: 0 });
await pool.query('CREATE TABLE commands (game uuid, version integer, command json, PRIMARY KEY (game, version))');

const server = Fastify().post('/v1/games/:id/commands', async ({ params, body }) => {
  const values = [params.id, body.expectedVersion, body];
  await pool.query({ name: 'insert', text: 'INSERT INTO commands VALUES ($1, $2, $3)', values });
  return { version: body.expectedVersion };
});
console.log(`listening at ${await server.listen({ host: '127.0.0.1', port: 0 })}`);
