import { randomUUID } from 'node:crypto';
import { createParser } from 'eventsource-parser';

/** One connection to a stream, which is not made again. */
async function aStream(url) {
  const hangUp = new AbortController();
  const { status, body } = await fetch(url, { signal: hangUp.signal });
  if (status !== 200) throw new Error(`${url} got ${status}`);
  const stream = { seen: [], closed: false, hangUp: () => hangUp.abort() };
  const onEvent = ({ data }) => {
    const { version, hash } = JSON.parse(data);
    stream.seen.push({ version, hash });
  };
  const parser = createParser({ onEvent });
  const read = async () => {
    for await (const text of body.pipeThrough(new TextDecoderStream())) parser.feed(text);
  };
  read()
    .catch(() => {})
    .finally(() => (stream.closed = true));
  return stream;
}

/** A game whose every request goes to a chosen instance, with what `judgeSurvivor` needs to know of it. */
export class FailoverGame {
  acknowledged = [];
  atRisk = [];
  refused = [];
  streams = [];
  reads = [];
  /** While the standby lags. */
  exposed = false;

  static async create(caller, options) {
    const { body } = await caller.post('/v1/games', undefined, { turnSeconds: null, end: { rounds: 999 }, ...options });
    return Object.assign(new FailoverGame(), { path: `/v1/games/${body.game.id}`, tokens: { host: body.hostToken } });
  }

  async follow(caller) {
    this.streams.push(await aStream(caller.anyUrl(`${this.path}/stream?after=0`)));
  }

  /** Gives the seat's token. */
  async join(caller, name) {
    const player = { name, entropy: randomUUID() };
    const { status, body } = await caller.post(`${this.path}/players`, this.tokens.host, player);
    this.#note(status === 201, { actor: 'host', command: { type: 'join', ...player }, seat: body.seat });
    return (this.tokens[`seat:${body.seat}`] = body.token);
  }

  async send(caller, actor, { expectedVersion: _version, ...command }) {
    const { status, body } = await caller.post(`${this.path}/commands`, this.tokens[actor], command);
    const events = body.events?.map(({ version, hash }) => ({ version, hash }));
    this.#note(status === 200, { actor, command, events });
    if (status !== 200) caller.record.complain(`${this.path}: ${command.type} was refused with ${body.code}`);
    this.version = body.game?.version;
  }

  /** Asks one instance what can be done, and sends it to another if given one. */
  async move(adviser, caller = adviser) {
    const { awaiting } = await adviser.get(this.path);
    const actor = `seat:${awaiting.seat}`;
    const { actions } = await adviser.get(`${this.path}/actions`, this.tokens[actor]);
    const commands = actions.map(({ command }) => command).filter(({ type }) => type !== 'resign');
    await this.send(caller, actor, caller.dice.chance(0.7) ? commands[0] : caller.dice.oneOf(commands));
  }

  /** Its truth is read later, by an instance with nothing in its cache. */
  async read(caller) {
    const said = await caller.get(this.path);
    this.reads.push({ what: 'the game', said, ask: `${this.path}?at=${said.version}` });
  }

  async expectStatus(caller, what, truth, path, token) {
    this.reads.push({ what, truth, said: (await caller.look(path, token)).status });
  }

  #note(accepted, sent) {
    (accepted ? (this.exposed ? this.atRisk : this.acknowledged) : this.refused).push(sent);
  }
}
