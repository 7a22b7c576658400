// Our domain and our answers on Emmett's PostgreSQL store and command handler, with balances as an inline projection.
// It is spared what Finans also does: tokens, validation, idempotency, the hash chain and the other projections.
import { CommandHandler, projections } from '@event-driven-io/emmett';
import { getPostgreSQLEventStore } from '@event-driven-io/emmett-postgresql';
import Fastify from 'fastify';
import pg from 'pg';
import { product } from '../harness/product.js';
import { board } from '../harness/recordings.js';

const { applyEvent, evolve } = await product('domain/model/evolve');
const { decide, seatHolder } = await product('domain/index');
const { SeededChance } = await product('log/seeds');
const { choicesFor } = await product('modules/games/choices');
const { gameView } = await product('modules/games/views');

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, idleTimeoutMillis: 0 });
await pool.query('CREATE TABLE balances (game text, account text, balance bigint, PRIMARY KEY (game, account))');

const MOVE_MONEY = `
  INSERT INTO balances SELECT $1, account, sum(amount) FROM unnest($2::text[], $3::bigint[]) AS given (account, amount)
  GROUP BY account ON CONFLICT (game, account) DO UPDATE SET balance = balances.balance + excluded.balance`;

// One prepared statement a command. The projection has no name, since a named one takes a lock first.
const balances = {
  canHandle: ['money-moved'],
  async handle(messages, { connection }) {
    const transfers = messages.filter(({ type }) => type === 'money-moved').map(({ data }) => data.data);
    const accounts = transfers.flatMap(({ from, to }) => [from, to]);
    const amounts = transfers.flatMap(({ amount }) => [-amount, amount]);
    const values = [messages[0].metadata.streamName, accounts, amounts];
    await connection.client.query({ name: 'move-money', text: MOVE_MONEY, values });
  },
};

const store = getPostgreSQLEventStore(process.env.DATABASE_URL, {
  projections: projections.inline([balances]),
  connectionOptions: { pool },
});
await store.schema.migrate();

const asMessage = (event) => ({ type: event.type, data: event });

const handle = CommandHandler({
  initialState: () => null,
  // In place, as our own fold does it.
  evolve(state, { data: event }) {
    if (state === null) return evolve(null, event);
    applyEvent(state, event);
    return state;
  },
});

const chances = new Map();
const server = Fastify({ bodyLimit: 2 ** 26 });

server.post('/logs/:id', async ({ params: { id }, body: { seed, events } }) => {
  chances.set(id, new SeededChance(seed));
  await store.appendToStream(`game-${id}`, events.map(asMessage));
  return {};
});

server.post('/v1/games/:id/commands', async ({ params: { id }, body: { expectedVersion, ...command } }) => {
  let seat;
  const { newState, newEvents } = await handle(
    store,
    `game-${id}`,
    (state) => {
      seat = state.awaiting.seat;
      const given = { board, actor: seatHolder(seat), at: new Date().toISOString(), chance: chances.get(id) };
      return decide(state, command, given).events.map(asMessage);
    },
    { expectedStreamVersion: BigInt(expectedVersion) },
  );
  const game = { state: newState, board };
  const choices = choicesFor(game, 'en', { role: 'seat', seat });
  return { events: newEvents.map(({ data }) => data), game: gameView(game, 'en'), ...choices };
});
console.log(`listening at ${await server.listen({ host: '127.0.0.1', port: 0 })}`);
