import { randomUUID } from 'node:crypto';
import { startServer } from '../harness/processes.js';
import { CLI, product } from '../harness/product.js';
import { board, logOf } from '../harness/recordings.js';

const { EventStore } = await product('event-store/event-store');
const { chain } = await product('log/hash-chain');
const { EMPTY_LOG, sizeWith } = await product('log/size');
const { GameCreationService } = await product('modules/games/game-creation.service');
const { HidingRepository } = await product('modules/games/hiding.repository');
const { HidingService } = await product('modules/games/hiding.service');
const { loadConfig } = await product('config/config');
const { openDatabase } = await product('database/database');
const { pseudonymOf } = await product('league/pseudonyms');
const { withMembers } = await product('projections/game-club');
const { HistoryProjector } = await product('projections/project');

export const ADMIN_TOKEN = randomUUID();

/** `finans serve` with its default settings. The rate limiter runs, at a limit that is never reached. */
export async function startInstance(stage, url) {
  const env = { DATABASE_URL: url, PORT: '0', FINANS_RATE_LIMIT: '999999', FINANS_ADMIN_TOKEN: ADMIN_TOKEN };
  // Recorded games are replayed version by version, so the time between two servers is not to be given back.
  env.FINANS_OUTAGE_SECONDS = '86400';
  // The quota is counted too, and never reached.
  env.FINANS_QUOTA_MB = '1000000';
  // All screens come from one address.
  env.FINANS_MAX_LISTENERS_PER_ADDRESS = '10000';
  const instance = await startServer([CLI, 'serve'], env);
  stage.onClear(instance.stop);
  return instance;
}

/** Recorded games are stored as the service stores a fork, but keep their seeds, so that the recorded moves hold. */
export async function startFinans(stage) {
  const url = await stage.database();
  const instance = await startInstance(stage, url);
  const config = loadConfig({ DATABASE_URL: url, FINANS_DB_TIMEOUT_MS: '600000' });
  const database = await openDatabase(config);
  stage.onClear(database.close);
  const eventStore = new EventStore(database.prisma);
  // Of all that the service is given, `open` uses only these two.
  const opener = Object.assign(new GameCreationService(config, eventStore), {
    hiding: new HidingService(new HidingRepository(database), eventStore),
  });

  /** With `tie` it is a club's game, and the members that are `seated` have its seats. */
  async function store(recording, version, tie) {
    const names = tie?.seated.map(({ id }) => pseudonymOf(id));
    const events = chain('', logOf(recording, randomUUID(), version, names));
    const club =
      tie &&
      withMembers({ id: tie.id, season: tie.season, rated: true, struck: false, members: new Map() }, tie.seated);
    const projector = new HistoryProjector();
    const history = projector.take(events);
    const { state } = projector;
    const seats = (mint) => ({ tokens: Object.fromEntries(state.players.map((p) => [p.seat, mint.token('seat', p)])) });
    const opened = await opener.open(
      { state, board, events, size: sizeWith(EMPTY_LOG, events), writes: history, seed: recording.seed, club },
      { address: '127.0.0.1', language: 'en' },
      null,
      seats,
    );
    const tokens = tie ? Object.fromEntries(tie.seated.map(({ token }, at) => [at + 1, token])) : opened.tokens;
    return { id: state.id, tokens, watchToken: opened.watchToken };
  }

  return { name: 'Finans', ...instance, url, database, store, hasReads: true };
}

/** Stores so many games, several at a time. `pick` gives the arguments of `store` for each. */
export async function storeMany({ store }, count, pick) {
  const games = [];
  let next = 0;
  const worker = async () => {
    for (let number = next++; number < count; number = next++) games[number] = await store(...pick(number));
  };
  await Promise.all(Array.from({ length: 24 }, worker));
  return games;
}
