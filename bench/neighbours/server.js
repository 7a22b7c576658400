import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../harness/processes.js';
import { CLI, product } from '../harness/product.js';

const { loadConfig } = await product('config/config');
const { openDatabase } = await product('database/database');

/** Some scenarios set up more than an hour's quota at once. */
const QUOTA_MB = '100000';
const LONGEST_CALL_MS = 120_000;
const NAMES = ['Åse', 'Bo', 'Carl', 'Dorte', 'Ejnar', 'Freja'];

/** `finans serve` with its default limits, on a database of its own. All load goes through this, and so only to it. */
export class Server {
  adminToken = randomUUID();
  #process;
  #sockets = [];
  #localAddress;

  static async start(stage, database) {
    const server = new Server();
    if (database === 'postgres') server.databaseUrl = await stage.database();
    else {
      server.dataDir = mkdtempSync(join(tmpdir(), 'finans-bench-'));
      stage.onClear(() => rmSync(server.dataDir, { recursive: true, force: true }));
    }
    stage.onClear(() => server.#stop());
    await server.restart();
    return server;
  }

  get pid() {
    return this.#process.pid;
  }

  get #address() {
    if (!this.#process?.port) throw new Error('There is no server of our own to send to');
    return { host: '127.0.0.1', port: this.#process.port, localAddress: this.#localAddress };
  }

  /** The same server until it is restarted, called from another loopback address. */
  from(localAddress) {
    const other = new Server();
    [other.#process, other.#localAddress] = [this.#process, localAddress];
    return other;
  }

  /** For rows that would take too long to make by requests. */
  async whileStopped(write) {
    await this.#stop();
    const database = await openDatabase(loadConfig({ DATABASE_URL: this.databaseUrl, FINANS_DATA_DIR: this.dataDir }));
    await write(database.prisma).finally(database.close);
    await this.restart();
  }

  async restart() {
    await this.#stop();
    const env = { DATABASE_URL: this.databaseUrl, FINANS_DATA_DIR: this.dataDir, FINANS_ADMIN_TOKEN: this.adminToken };
    this.#process = await startServer([CLI, 'serve'], { ...env, PORT: '0', FINANS_QUOTA_MB: QUOTA_MB });
  }

  /** A POST if there is a body. Gives the answer, whatever its status. */
  async try(path, body, token) {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const signal = AbortSignal.timeout(LONGEST_CALL_MS);
    const sent = request({ ...this.#address, path, method: body ? 'POST' : 'GET', headers, signal });
    sent.on('error', () => {}).end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    const [answer] = await once(sent, 'response');
    return { status: answer.statusCode, bytes: Buffer.concat(await answer.toArray()) };
  }

  async call(path, body, token) {
    const { status, bytes } = await this.try(path, body, token);
    if (status >= 300) throw new Error(`${path}: ${bytes}`);
    return JSON.parse(bytes);
  }

  /** A started game. Each of `bots` is a kind of bot, or undefined for a person. */
  async game(options, bots = [undefined, undefined]) {
    return this.begin(await this.lobby(options, bots));
  }

  async lobby(options, bots) {
    const { game, hostToken } = await this.call('/v1/games', options);
    const path = `/v1/games/${game.id}`;
    const tokens = [];
    for (const [place, bot] of bots.entries()) {
      tokens.push((await this.call(`${path}/players`, { name: NAMES[place], bot }, hostToken)).token);
    }
    return { id: game.id, path, hostToken, tokens };
  }

  async begin(lobby) {
    await this.call(`${lobby.path}/commands`, { type: 'start' }, lobby.hostToken);
    return lobby;
  }

  /** Sends a request as it is, and reads nothing. With `length`, it is a POST that declares so many bytes. */
  async unread(path, length, body = '') {
    const socket = connect(this.#address).pause();
    this.#sockets.push(socket.on('error', () => {}));
    await once(socket, 'connect');
    const about = length ? `Content-Type: application/json\r\nContent-Length: ${length}\r\n` : '';
    socket.write(`${length ? 'POST' : 'GET'} ${path} HTTP/1.1\r\nHost: localhost\r\n${about}\r\n`);
    socket.write(body);
  }

  hangUp() {
    for (const socket of this.#sockets.splice(0)) socket.destroy();
  }

  async #stop() {
    this.hangUp();
    await this.#process?.stop();
    this.#process = undefined;
  }
}
