// Our domain as a boardgame.io game, on the PostgreSQL adapter and the cache that its docs name.
// It is spared what Finans also does: validation, idempotency, the hash chain, projections, actions and sentences.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { json } from 'node:stream/consumers';
import { product } from '../harness/product.js';
import { board } from '../harness/recordings.js';

const require = createRequire(import.meta.url);
const { PostgresStore } = require('bgio-postgres');
const { StorageCache } = require('bgio-storage-cache');
const { ActivePlayers, INVALID_MOVE } = require('boardgame.io/core');
const { createMatch } = require('boardgame.io/internal');
const { Server } = require('boardgame.io/server');
const { original } = require('immer');

const { decide, fold, seatHolder } = await product('domain/index');
const { SeededChance } = await product('log/seeds');

const chances = new Map();

function command({ G, playerID }, { expectedVersion, ...sent }) {
  // Past Immer's proxy, since our domain changes nothing in place.
  const { state } = original(G);
  const actor = seatHolder(Number(playerID) + 1);
  const decision = decide(state, sent, { board, actor, at: new Date().toISOString(), chance: chances.get(state.id) });
  return 'refusal' in decision || expectedVersion !== state.version ? INVALID_MOVE : decision;
}

const game = {
  name: 'finans',
  setup: (_context, state) => ({ state, events: [] }),
  moves: { command: { move: command, client: false } },
  // Our domain knows whose turn it is.
  turn: { activePlayers: ActivePlayers.ALL },
  disableUndo: true,
  deltaState: process.env.DELTA === '1',
};

const db = new StorageCache(new PostgresStore(process.env.DATABASE_URL, { logging: false, pool: { max: 10 } }));
await db.connect();
const { app } = Server({ games: [game], db, origins: [] });

// In place of the lobby. A match that begins in mid-game has an empty log, which spares the adapter rewriting it.
app.use(async (context) => {
  const { id, tokens, seed, events } = await json(context.req);
  const match = createMatch({ game, numPlayers: Object.keys(tokens).length, setupData: fold(null, events) });
  delete match.metadata.setupData;
  for (const player of Object.values(match.metadata.players)) player.credentials = tokens[player.id + 1];
  chances.set(id, new SeededChance(seed));
  await db.createMatch(id, match);
  context.status = 204;
});

const server = app.listen(0, '127.0.0.1');
await once(server, 'listening');
console.log(`listening at http://127.0.0.1:${server.address().port}`);
