// A service with a long game and a club, filled through its API, for the wide benchmark to call.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SIGNING_KEY } from '../../test/fixtures/recorder.js';
import { startServer } from '../harness/processes.js';
import { CLI } from '../harness/product.js';
import { aReceiver } from '../harness/receiver.js';

/** At scale 1. The events are those of a game of 120 rounds. */
export const USUAL = { events: 5000, members: 30, games: 100 };
const LANES = 8;

export class World {
  adminToken = randomUUID();
  members = [];
  results = [];
  #names = 0;

  static async open(stage, database, scale, exported) {
    const folder = mkdtempSync(join(tmpdir(), 'finans-bench-'));
    stage.onClear(() => rmSync(folder, { recursive: true }));
    const world = Object.assign(new World(), { stage, database, scale, exported, folder });
    const receiver = await aReceiver((close) => stage.onClear(close));
    world.webhookWanted = { url: receiver.url };
    world.env = {
      ...(await world.newDatabase()),
      ...receiver.settings,
      PORT: '0',
      FINANS_ADMIN_TOKEN: world.adminToken,
      FINANS_SIGNING_KEY: SIGNING_KEY,
      FINANS_RATE_LIMIT: '999999',
      FINANS_QUOTA_MB: '1000000',
    };
    await world.start();
    stage.onClear(() => world.stop());
    await world.#addGames();
    await world.#addClub();
    if (database === 'postgres') await stage.settle(world.env.DATABASE_URL);
    return world;
  }

  /** The settings of an empty one, of the same kind. */
  async newDatabase() {
    if (this.database === 'postgres') return { DATABASE_URL: await this.stage.database() };
    return { FINANS_DATA_DIR: join(this.folder, randomUUID()) };
  }

  async start() {
    this.server = await startServer([CLI, 'serve'], this.env);
  }

  async stop() {
    await this.server?.stop();
    this.server = undefined;
  }

  /** Gives the answer's bytes. Any status from 300 up fails the benchmark. */
  send(method, path, { body, token, untilFirstMessage } = {}) {
    const headers = {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    return new Promise((resolve, reject) => {
      const sent = request({ host: '127.0.0.1', port: this.server.port, method, path, headers }, async (answer) => {
        const pieces = [];
        for await (const piece of answer) {
          pieces.push(piece);
          if (untilFirstMessage && piece.includes('data: ')) break;
        }
        const bytes = Buffer.concat(pieces);
        if (answer.statusCode < 300) resolve(bytes);
        else reject(new Error(`${method} ${path} got ${bytes}`));
      });
      sent.on('error', reject).end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    });
  }

  async call(...request) {
    return JSON.parse((await this.send(...request)).toString() || 'null');
  }

  newName() {
    return `Player ${++this.#names}`;
  }

  newEdition() {
    return { ...this.edition, name: { en: this.newName() } };
  }

  lobby() {
    return this.call('POST', '/v1/games', { body: {} });
  }

  async shortGame() {
    const lobby = await this.lobby();
    await this.#command(lobby.game.id, lobby.hostToken, 'cancel');
    return lobby;
  }

  fork(at) {
    return this.call('POST', `/v1/games/${this.finished.game.id}/forks`, { body: { at } });
  }

  async awaitedToken() {
    const { awaiting } = await this.call('GET', `/v1/games/${this.playing.game.id}`);
    return this.playing.seats.find(({ seat }) => seat === awaiting.seat).token;
  }

  async nextMove() {
    const token = await this.awaitedToken();
    const { actions } = await this.call('GET', `/v1/games/${this.playing.game.id}/actions`, { token });
    return { token, body: actions[0].command };
  }

  async dropWebhooks() {
    const { items } = await this.#ofClub('GET', 'webhooks');
    for (const { id } of items) await this.#ofClub('DELETE', `webhooks/${id}`);
  }

  async webhook() {
    await this.dropWebhooks();
    return (await this.#ofClub('POST', 'webhooks', this.webhookWanted)).webhook.id;
  }

  #ofClub(method, route, body) {
    return this.call(method, `/v1/clubs/${this.club.id}/${route}`, { body, token: this.clubToken });
  }

  #command(game, token, type) {
    return this.call('POST', `/v1/games/${game}/commands`, { body: { type }, token });
  }

  async #addGames() {
    this.edition = await this.call('GET', '/v1/editions/standard');
    this.finished = await this.call('POST', '/v1/imports', { body: this.exported });
    this.playing = await this.fork(Math.floor(this.finished.game.version * 0.9));
  }

  async #addClub() {
    Object.assign(this, await this.call('POST', '/v1/clubs', { body: { name: 'League', access: 'public' } }));
    while (this.members.length < USUAL.members * this.scale) {
      const { member, token } = await this.#ofClub('POST', 'members', { name: this.newName() });
      this.members.push({ ...member, token });
    }
    let games = 0;
    const lane = async () => {
      while (games < USUAL.games * this.scale) await this.#playInClub(games++);
    };
    await Promise.all(Array.from({ length: LANES }, lane));
  }

  async #playInClub(number) {
    const seated = [0, 1 + (number % 7)].map((step) => this.members[(number + step) % this.members.length]);
    const wanted = { members: seated.map(({ id }) => id), season: number % 3 ? 'A' : 'B' };
    const { game } = await this.#ofClub('POST', 'games', wanted);
    await this.#command(game.id, this.clubToken, 'start');
    await this.#command(game.id, seated[0].token, 'roll');
    await this.#command(game.id, seated[1].token, 'resign');
    this.results.push(game.id);
  }
}
