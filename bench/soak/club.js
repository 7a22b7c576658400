import { product } from '../harness/product.js';
import { LONGEST_CATCH_UP_MS, until } from './caller.js';
import { judgeFeed, judgeFollower, judgeReceiver } from './feed-verdict.js';
import { Listener } from './listener.js';
import { runFinans } from './restore.js';

const { pseudonymOf } = await product('league/pseudonyms');

const NAMES = ['Eva', 'Finn', 'Gry', 'Hans', 'Ida'];
/** The names of those who are there to be forgotten. */
const VISITORS = /Visitor \d+\b/g;

async function made(caller, path, token, body) {
  const answer = await caller.post(path, token, body);
  if (answer.status !== 201) throw new Error(`POST ${path} got ${answer.body.code}`);
  return answer.body;
}

/** A club whose feed is followed in every way: by stream, by long poll, for one member, and by a webhook. */
export class Club {
  #closed = false;
  /** All that there have been. Only the last is not forgotten. */
  #visitors = [];

  static async open(caller, receiver) {
    const { club, clubToken: token } = await made(caller, '/v1/clubs', undefined, {
      name: 'The soak',
      access: 'public',
    });
    const path = `/v1/clubs/${club.id}`;
    const members = await Promise.all(NAMES.map((name) => made(caller, `${path}/members`, token, { name })));
    receiver.secret = (await made(caller, `${path}/webhooks`, token, { url: receiver.url })).secret;
    const opened = new Club(caller, receiver, { id: club.id, path, token, members });
    await opened.#addVisitor();
    return opened;
  }

  constructor(caller, receiver, { id, path, token, members }) {
    Object.assign(this, { caller, receiver, id, path, token, members });
    this.stream = new Listener(caller, `${path}/feed`, (item) => item);
    this.polls = [undefined, members[0].member.id].map((member) => ({ member, seen: [] }));
    for (const poll of this.polls) this.#poll(poll).catch((error) => caller.record.complain(error.message));
  }

  /** Wherever they sit. A new one takes their place. */
  async forgetVisitor() {
    const visitor = this.members.pop();
    visitor.isForgotten = true;
    const { status } = await this.caller.delete(`${this.path}/members/${visitor.member.id}`, this.token);
    if (status >= 300) throw new Error(`Forgetting a member got ${status}`);
    await this.#addVisitor();
  }

  /** Once play has ended: all get to catch up, and then stop. */
  async settle() {
    const { latest } = await this.caller.get(`${this.path}/feed?limit=1`);
    const isDone = ({ seen }) => seen.at(-1)?.position >= latest;
    const hasAll = () => [this.stream, this.receiver].every(isDone) && this.polls.every(({ after }) => after >= latest);
    await until(hasAll, 2 * LONGEST_CATCH_UP_MS);
    this.#closed = true;
    await this.stream.stop();
  }

  /** `games` has the club's games, each with its `log`, by their ids. */
  async *judge(games) {
    const forgotten = this.#visitors.slice(0, -1);
    const feed = await this.caller.list(`${this.path}/feed`);
    yield* judgeFeed(
      feed,
      games,
      forgotten.map(({ member }) => member.id),
    );
    for (const follower of [this.stream, ...this.polls]) yield* judgeFollower(this.#unnamed(follower), feed, games);
    yield* judgeReceiver(this.#unnamed(this.receiver), feed);
    yield* this.#judgeForgetting(forgotten, games);
    yield* this.#judgeLeague();
    this.caller.record.count('feed items', feed.length);
    this.caller.record.count('feed items that the webhook got again', this.receiver.seen.length - feed.length);
  }

  async #addVisitor() {
    const name = `Visitor ${this.#visitors.length + 1}`;
    const visitor = { ...(await made(this.caller, `${this.path}/members`, this.token, { name })), isVisitor: true };
    this.#visitors.push(visitor);
    this.members.push(visitor);
  }

  #forgottenAs(name) {
    return this.#visitors.find(({ member, isForgotten }) => isForgotten && member.name === name)?.member;
  }

  /** The follower, as if all that it has seen had come after the forgetting. */
  #unnamed(follower) {
    const shown = (name) => (this.#forgottenAs(name) ? pseudonymOf(this.#forgottenAs(name).id) : name);
    return { ...follower, seen: JSON.parse(JSON.stringify(follower.seen).replace(VISITORS, shown)) };
  }

  async *#judgeForgetting(forgotten, games) {
    const lists = ['members', 'table', 'games', 'feed'].map((list) => `${this.path}/${list}`);
    for (const path of [...lists, ...[...games.keys()].map((id) => `/v1/games/${id}/story`)]) {
      const names = JSON.stringify(await this.caller.list(path)).match(VISITORS) ?? [];
      if (names.some((name) => this.#forgottenAs(name))) yield `${path} has a forgotten name`;
    }
    for (const { token } of forgotten) {
      if ((await this.caller.look(this.path, token)).status !== 401) yield "a forgotten member's token works";
    }
  }

  /** The auditor counts the table again from the rated games' logs. */
  async *#judgeLeague() {
    const args = ['verify', this.caller.anyUrl(''), '--club', this.id, '--token', this.token];
    const { code, stdout, stderr } = await runFinans(args, {}).catch((error) => error);
    if (code) yield `finans verify of the club fails: ${stderr}${stdout.slice(-2000)}`;
    this.caller.record.count('results in the league table', (await this.caller.get(`${this.path}/table`)).results);
  }

  async #poll(poll) {
    for (poll.after = 0; !this.#closed;) {
      const query = `after=${poll.after}&wait=1${poll.member ? `&member=${poll.member}` : ''}`;
      const { items, position } = await this.caller.get(`${this.path}/feed?${query}`, this.token);
      poll.seen.push(...items);
      poll.after = position;
    }
  }
}
