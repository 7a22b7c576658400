import { randomUUID } from 'node:crypto';
import { send } from '../exchange.js';

/** A client that keeps each request with its answer, and stops at an answer that it did not expect. */
export class Client {
  url;
  reads = [];
  writes = [];

  async get(path, { token, headers, refused = false } = {}) {
    const request = { method: 'GET', path, headers: { ...bearer(token), ...headers } };
    return this.keep(this.reads, request, refused);
  }

  /** A read whose body may differ later. Like a write, it is held to its status and headers alone. */
  async glance(path, { token } = {}) {
    await this.keep(this.writes, { method: 'GET', path, headers: { ...bearer(token) } }, false);
    this.writes.at(-1).answer.body = '';
  }

  /** The first item of a list, and then the rest. */
  async pages(path, call) {
    const start = `${path}${path.includes('?') ? '&' : '?'}`;
    const { next } = await this.get(`${start}limit=1`, call);
    if (next !== null) await this.get(`${start}limit=1000&after=${next}`, call);
  }

  async delete(path, { token }) {
    return this.keep(this.writes, { method: 'DELETE', path, headers: bearer(token) }, false);
  }

  async patch(path, body, { token }) {
    return this.post(path, body, { token, method: 'PATCH' });
  }

  /** A string is sent as it is. */
  async post(path, body, { token, key, headers, refused = false, method = 'POST' } = {}) {
    const request = {
      method,
      path,
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(key && { 'idempotency-key': key }),
        ...bearer(token),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    };
    return this.keep(this.writes, request, refused);
  }

  async keep(list, request, refused) {
    const answer = await send(this.url, request);
    if (answer.status >= 400 !== refused) throw new Error(JSON.stringify({ answer, request }).slice(0, 3000));
    list.push({ request, answer });
    return answer.body;
  }

  /** A new game with these players, each a name or the body of a join. */
  async open(options, players = [], key = randomUUID()) {
    const game = gameOf(await this.post('/v1/games', options, { key }));
    for (const player of players) {
      const body = typeof player === 'string' ? { name: player } : player;
      const token = body.bot ? game.hostToken : game.inviteToken;
      const joined = await this.post(`${game.path}/players`, body, { token, key: randomUUID() });
      game.seats[joined.seat] = joined.token;
    }
    return game;
  }

  /** Sends commands as a seat or as the `host`. A string is a command's type, and a list is a throw of the dice. */
  async play(game, who, ...commands) {
    let answer;
    for (const command of commands) {
      if (Array.isArray(command)) answer = await this.play(game, 'host', { type: 'enter-dice', dice: command });
      else {
        const body = typeof command === 'string' ? { type: command } : command;
        answer = await this.post(`${game.path}/commands`, body, { token: game.seats[who] ?? game.hostToken });
      }
    }
    return answer;
  }
}

const bearer = (token) => token && { authorization: `Bearer ${token}` };

/** The address and the tokens in the answer to a creation, a fork or an import. */
export function gameOf({ game, hostToken, inviteToken, watchToken, seats = [] }) {
  const tokens = Object.fromEntries(seats.map(({ seat, token }) => [seat, token]));
  return { id: game.id, path: `/v1/games/${game.id}`, hostToken, inviteToken, watchToken, seats: tokens };
}
