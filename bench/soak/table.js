import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { product } from '../harness/product.js';
import { Listener } from './listener.js';
import { markOf } from './verdict.js';

const { pseudonymOf } = await product('league/pseudonyms');

const NAMES = ['Åse', 'Bo', 'Cai', 'Dea'];
const ENDS_THE_GAME = ['resign', 'finish'];
const LISTENERS = 2;
const LONGEST_THOUGHT_MS = 250;

/** The clients of one game and its rematches, from the creation to the end. */
export class Table {
  /** By actor: `host`, `guest`, `seat:1`, … */
  #tokens = {};
  /** The club's visitor, if they were asked to this game. Their token may die at any moment. */
  #visitor;

  /** With a `club`, the game is the club's, and members play in it beside guests. */
  constructor(caller, name, club) {
    Object.assign(this, { caller, name, club, dice: caller.dice, record: caller.record });
  }

  /** Plays for a while, or until `signal` is aborted, and leaves each game over. */
  async play(signal) {
    let opened = await this.#create();
    while (opened) {
      this.#sitDown(opened);
      await this.#playOut(signal);
      opened = !signal.aborted && this.dice.chance(0.4) && (await this.#rematch());
    }
  }

  async #playOut(signal) {
    await this.#seatPlayers();
    await this.#send('host', { type: 'start', ...(this.dice.chance(0.3) && { byDice: true }) });
    for (let moves = this.dice.oneOf([5, 10, 20, 150]); moves > 0 && !signal.aborted; moves--) {
      const game = await this.caller.get(this.path);
      if (game.status !== 'playing') break;
      await (this.dice.chance(0.1) ? this.#control(game) : this.#move(game));
      await sleep(this.dice.between(0, LONGEST_THOUGHT_MS));
    }
    for (const actor of Object.keys(this.#tokens).filter((actor) => actor.startsWith('seat'))) {
      await this.#send(actor, { type: 'resign' });
    }
    // One who is forgotten cannot resign, and without a turn clock the game would wait for them.
    if (this.#visitor?.isForgotten) await this.#send('host', { type: 'finish' });
  }

  async #create() {
    const { dice, name, club } = this;
    const chance = dice.chance(0.2) ? 'table' : 'server';
    // A turn clock of one second runs out during most faults.
    const options = { name, chance, botPauseMs: 20, turnSeconds: dice.oneOf([null, null, 1]), end: { rounds: 40 } };
    Object.assign(options, { hostControls: true, autoEndTurn: dice.chance(0.2) });
    if (club) options.rated = dice.chance(0.7);
    const answer = await this.#post('creations', `${club?.path ?? '/v1'}/games`, club?.token, options);
    if (answer.status !== 201) throw new Error(`${name} was refused: ${answer.body.code}`);
    return answer.body;
  }

  /** The host and a seat ask at once, and only one may get it. */
  async #rematch() {
    const seats = Object.keys(this.#tokens).filter((actor) => actor.startsWith('seat'));
    const seat = this.dice.oneOf(seats.filter((actor) => this.#tokens[actor] !== this.#visitor?.token));
    const ask = (actor) => this.#post('rematches', `${this.path}/rematch`, this.#tokens[actor], {});
    const answers = await Promise.all(['host', seat].map(ask));
    const [opened, another] = answers.filter(({ status }) => status === 201).map(({ body }) => body);
    if (another) this.record.complain(`${this.path} got two rematches`);
    const { rematch } = await this.caller.get(this.path);
    if (rematch !== (opened?.game.id ?? null)) this.record.complain(`${this.path} shows another rematch: ${rematch}`);
    return opened && { ...opened, invited: Object.values(this.game.members ?? {}) };
  }

  #sitDown({ game, hostToken, inviteToken, invited = [] }) {
    this.path = `/v1/games/${game.id}`;
    this.#tokens = { host: hostToken, guest: inviteToken };
    const listeners = Array.from({ length: LISTENERS }, () => new Listener(this.caller, `${this.path}/stream`, markOf));
    // A rematch comes with its bots seated.
    const acknowledged = game.players.map(({ seat, name, bot }) => ({
      actor: 'host',
      command: { type: 'join', name, bot },
      seat,
    }));
    this.game = { acknowledged, refused: [], listeners, invited, openedAt: game.version, members: this.club && {} };
    this.record.games.set(game.id, this.game);
  }

  /** All at once, and two of them by the same name. */
  async #seatPlayers() {
    if (this.club) return this.#seatMembers();
    const players = [NAMES[0], ...NAMES.slice(0, this.dice.between(2, NAMES.length))].map((name) => ({ name }));
    if (this.dice.chance(0.3)) players.push({ name: 'Robot', bot: 'investor' });
    await Promise.all(players.map((player) => this.#join({ ...player, entropy: randomUUID() })));
  }

  async #seatMembers() {
    const members = this.dice.shuffled(this.club.members).slice(0, this.dice.between(2, 3));
    this.#visitor = members.find(({ isVisitor }) => isVisitor);
    const other = this.dice.oneOf([{ name: NAMES[0] }, { name: 'Robot', bot: 'investor' }]);
    await Promise.all([...members.map((one) => this.#joinAs(one)), this.#join({ ...other, entropy: randomUUID() })]);
  }

  async #joinAs({ member, token }) {
    const entropy = randomUUID();
    const { status, body } = await this.#post('joins', `${this.path}/players`, token, { entropy });
    const sent = { actor: 'guest', command: { type: 'join', name: pseudonymOf(member.id), entropy } };
    if (status !== 201) return this.#noteRefusal(status, sent);
    this.game.acknowledged.push({ ...sent, seat: body.seat });
    this.game.members[body.seat] = member.id;
    this.#tokens[`seat:${body.seat}`] = token;
  }

  async #join(player) {
    const actor = player.bot ? 'host' : 'guest';
    const { status, body } = await this.#post('joins', `${this.path}/players`, this.#tokens[actor], player);
    const sent = { actor, command: { type: 'join', ...player } };
    if (status !== 201) return void this.game.refused.push(sent);
    this.game.acknowledged.push({ ...sent, seat: body.seat });
    if (body.token) this.#tokens[`seat:${body.seat}`] = body.token;
  }

  async #move({ awaiting, chance }) {
    const { dice } = this;
    const actor = `seat:${awaiting.seat}`;
    if (!this.#tokens[actor]) return;
    if (chance === 'table' && dice.chance(0.05)) return this.#send('host', { type: 'undo' });
    const { status, body } = await this.caller.look(`${this.path}/actions`, this.#tokens[actor]);
    if (this.#isShutOut(status, this.#tokens[actor])) return;
    if (status !== 200) throw new Error(`${this.path}/actions got ${body.code}`);
    const { actions } = body;
    const commands = actions.map(({ command }) => command).filter(({ type }) => !ENDS_THE_GAME.includes(type));
    if (commands.length === 0) return;
    const pick = () => (dice.chance(0.5) ? commands[0] : dice.oneOf(commands));
    // Two commands race for one version.
    if (dice.chance(0.15)) return Promise.all([this.#send(actor, pick()), this.#send(actor, pick())]);
    // The rules would take this one twice, and it names no version, so only its key stands against a second effect.
    if (dice.chance(0.5) && commands.some(({ type }) => type === 'deposit')) {
      return this.#send(actor, { type: 'deposit', amount: dice.between(1, 20) });
    }
    return this.#send(actor, { ...pick(), ...(dice.chance(0.5) && { expectedVersion: undefined }) });
  }

  /** Each is taken back after a move has been tried, so that the game goes on. */
  async #control(game) {
    const { seat } = game.awaiting;
    const actor = `seat:${seat}`;
    if (!this.#tokens[actor]) return;
    const kind = this.dice.oneOf(['pause', 'stand-in', ...(this.game.members?.[seat] ? [] : ['token'])]);
    if (kind === 'token') return this.#replaceToken(this.dice.oneOf(['host', actor]), seat);
    await this.#send('host', kind === 'pause' ? { type: 'pause' } : { type: 'stand-in', bot: 'cautious', seat });
    await this.#move(game);
    await (kind === 'pause' ? this.#send('host', { type: 'resume' }) : this.#send(actor, { type: 'take-over' }));
  }

  /** A seat that loses this answer has only a dead token to ask again with. */
  async #replaceToken(actor, seat) {
    const sent = { actor, command: { type: 'replace-token', seat } };
    const wanted = { role: 'seat', seat };
    const { status, body } = await this.#post('commands', `${this.path}/tokens`, this.#tokens[actor], wanted);
    if (status !== 201) return void this.game.refused.push(sent);
    this.#tokens[`seat:${seat}`] = body.token;
    // The log of a game that has ended meanwhile does not show it.
    this.game.acknowledged.push({ ...sent, maybe: (await this.caller.get(this.path)).status !== 'playing' });
  }

  async #send(actor, posted) {
    const { status, body } = await this.#post('commands', `${this.path}/commands`, this.#tokens[actor], posted);
    const { expectedVersion: _version, ...command } = posted;
    if (status !== 200) return this.#noteRefusal(status, { actor, command });
    const events = body.events.map(markOf);
    this.game.acknowledged.push({ actor, command, events });
  }

  #isShutOut(status, token) {
    return status === 401 && token === this.#visitor?.token && this.#visitor.isForgotten;
  }

  /** One who is forgotten between two tries never learns what came of the first. */
  #noteRefusal(status, sent) {
    if (status === 401) this.game.acknowledged.push({ ...sent, maybe: true, unanswered: true });
    else this.game.refused.push(sent);
  }

  /** Now and then with a twin: the same request and key, at the same moment. */
  async #post(kind, path, token, body) {
    const key = randomUUID();
    const twins = this.dice.chance(0.1);
    const post = () => this.caller.post(path, token, body, key);
    const answers = await Promise.all(twins ? [post(), post()] : [post()]);
    const [first, second] = answers.filter(({ status }) => status < 300);
    if (second && !isDeepStrictEqual(first.body, second.body)) this.record.complain(`One key, two answers: ${path}`);
    const answer = first ?? answers[0];
    const isExpected = answer.status < 300 || answer.status === 409 || this.#isShutOut(answer.status, token);
    if (!isExpected) throw new Error(`POST ${path} got ${answer.body.code}`);
    this.record.answered(kind, answer, twins);
    return answer;
  }
}
