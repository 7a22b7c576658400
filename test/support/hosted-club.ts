import { HostedGame } from './hosted-game.js';
import { expectStatus, type Api, type Call } from './service.js';

/** A club on a running service, with all its tokens. Its members go by their names. */
export class HostedClub {
  readonly path: string;
  readonly members: Record<string, { id: string; token: string }> = {};

  constructor(
    public api: Api,
    readonly id: string,
    public token: string,
  ) {
    this.path = `/v1/clubs/${id}`;
  }

  /** With the club token, unless the call has another. Gives the answer, whatever its status. */
  get(route: string, call: Call = {}) {
    return this.api.get(this.path + route, { token: this.token, ...call });
  }

  post(route: string, body: object, call: Call = {}) {
    return this.api.post(this.path + route, body, { token: this.token, ...call });
  }

  all(route: string, call: Call = {}) {
    return this.api.all(this.path + route, { token: this.token, ...call });
  }

  table(query = '') {
    return this.all(`/table${query}`);
  }

  async add(name: string, more: object = {}, call: Call = {}) {
    const { member, token } = expectStatus(await this.post('/members', { name, ...more }, call), 201).body;
    return (this.members[name] = { id: member.id, token });
  }

  /** Replaces the token that the organiser has seen, as the page does when a member opens the link. */
  async ownToken(name: string) {
    const member = this.members[name];
    const answer = expectStatus(await this.post('/tokens', { member: member.id }, { token: member.token }), 201);
    return (member.token = answer.body.token);
  }

  async forget(name: string, call: Call = {}) {
    const path = `${this.path}/members/${this.members[name].id}`;
    return expectStatus(await this.api.delete(path, { token: this.token, ...call }), 204);
  }

  /** Gives its id. It is put straight into the database, for a service that has webhooks off. */
  async unsentWebhook() {
    const [id, now] = [crypto.randomUUID(), new Date()];
    const about = { url: 'https://example.com/', types: ['your-turn'], language: 'en', secret: 'whsec_' };
    await this.api.prisma.webhook.create({
      data: { ...about, id, clubId: this.id, position: 0, latest: 0, createdAt: now, dueAt: now },
    });
    return id;
  }

  /** The game's host is the club token, and its seats have the members' own. */
  async lobby(names: string[] = [], options: object = {}, call: Call = {}) {
    const members = names.map((name) => this.members[name]);
    const wanted = { members: members.map(({ id }) => id), ...options };
    const opened = expectStatus(await this.post('/games', wanted, call), 201).body;
    const seats = members.map(({ token }, place) => ({ seat: place + 1, token }));
    return Object.assign(new HostedGame(this.api, { ...opened, hostToken: this.token, seats }), { opened });
  }

  async start(names: string[], options: object = {}) {
    const game = await this.lobby(names, options);
    await game.send('host', { type: 'start' });
    return game;
  }

  /** Seat 1 has had a turn, so the game counts if the others resign. */
  async underWay(names: string[], options: object = {}) {
    const game = await this.start(names, options);
    await (game.opened.game.chance === 'table' ? game.roll([1]) : game.roll());
    return game;
  }

  /** A finished game, where the members rank in this order since they resign from the last on. */
  async play(names: string[], options: object = {}) {
    const game = await this.underWay(names, options);
    for (let seat = names.length; seat > 1; seat--) await game.send(seat, { type: 'resign' });
    return game;
  }
}

export async function aClub(api: Api, options: object = {}, names = ['Åse', 'Bo', 'Carl']) {
  const { club, clubToken } = expectStatus(
    await api.post('/v1/clubs', { name: 'Ligaen', access: 'public', ...options }),
    201,
  ).body;
  const hosted = new HostedClub(api, club.id, clubToken);
  for (const name of names) await hosted.add(name);
  return hosted;
}
