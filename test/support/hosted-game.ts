import { expectStatus, type Api, type Call } from './service.js';

const NAMES = ['Åse', 'Bo', 'Carl', 'Dorte', 'Ejnar', 'Freja'];
const ENDS_EARLY = ['resign', 'finish', 'undo'];

/** A game on a running service, with all its tokens. */
export class HostedGame {
  readonly id: string;
  readonly path: string;
  readonly hostToken: string;
  readonly inviteToken: string;
  readonly watchToken: string;
  readonly tokens: Record<number, string> = {};

  /** From the answer to a creation, a fork or an import. */
  constructor(
    public api: Api,
    opened: {
      game: { id: string };
      hostToken: string;
      inviteToken: string;
      watchToken: string;
      seats?: { seat: number; token: string }[];
    },
  ) {
    this.id = opened.game.id;
    this.path = `/v1/games/${this.id}`;
    this.hostToken = opened.hostToken;
    this.inviteToken = opened.inviteToken;
    this.watchToken = opened.watchToken;
    for (const { seat, token } of opened.seats ?? []) this.tokens[seat] = token;
  }

  async join(name: string, more: object = {}) {
    const answer = await this.api.post(`${this.path}/players`, { name, ...more }, { token: this.hostToken });
    const { body } = expectStatus(answer, 201);
    this.tokens[body.seat] = body.token;
    return body;
  }

  /** Gives the answer, whatever its status. */
  try(who: number | 'host', command: object, call: Call = {}) {
    return this.api.post(`${this.path}/commands`, command, { token: this.tokenOf(who), ...call });
  }

  async send(who: number | 'host', command: object, call: Call = {}) {
    return expectStatus(await this.try(who, command, call), 200).body;
  }

  /** The body of the game, or of a route under it. */
  async read(route = '', who: number | 'host' = 'host') {
    return expectStatus(await this.api.get(this.path + route, { token: this.tokenOf(who) }), 200).body;
  }

  all(route: string) {
    return this.api.all(this.path + route, { token: this.hostToken });
  }

  /** At a table: the awaited seat rolls, and the banker enters each throw in turn. */
  async roll(...throws: number[][]) {
    let answer = await this.send((await this.read()).awaiting.seat, { type: 'roll' });
    for (const dice of throws) answer = await this.send('host', { type: 'enter-dice', dice });
    return answer.game;
  }

  async endTurn() {
    return (await this.send((await this.read()).awaiting.seat, { type: 'end-turn' })).game;
  }

  /** Plays listed actions, knowing no rule, until the game ends or so many commands are sent. */
  async play(commands = Infinity) {
    let game = await this.read();
    for (let sent = 0; sent < commands && game.status === 'playing'; sent++) {
      const { seat } = game.awaiting;
      const { actions } = await this.read('/actions', seat);
      const choices = actions.filter((action) => !ENDS_EARLY.includes(action.command.type));
      const { command, range } = choices[Math.random() < 0.5 ? 0 : Math.floor(Math.random() * choices.length)];
      const anyInRange = () => range.min + Math.floor(Math.random() * (range.max - range.min + 1));
      if (range) command[range.field] = range.field === 'dice' ? command.dice.map(anyInRange) : anyInRange();
      ({ game } = await this.send(seat, command));
    }
    return game;
  }

  private tokenOf(who: number | 'host') {
    return who === 'host' ? this.hostToken : this.tokens[who];
  }
}

export async function aLobby(api: Api, options: object = {}, players = 2) {
  const game = new HostedGame(api, expectStatus(await api.post('/v1/games', options), 201).body);
  for (const name of NAMES.slice(0, players)) await game.join(name);
  return game;
}

export async function aStartedGame(api: Api, options: object = {}, players = 2) {
  const game = await aLobby(api, options, players);
  await game.send('host', { type: 'start' });
  return game;
}

/** A started game of bots alone, each named after its kind. */
export async function aBotGame(api: Api, options: object = {}, bots = ['cautious', 'investor']) {
  const game = await aLobby(api, options, 0);
  for (const bot of bots) await game.join(bot, { bot });
  await game.send('host', { type: 'start' });
  return game;
}
