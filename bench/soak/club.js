import { LONGEST_CATCH_UP_MS, until } from './caller.js';
import { judgeFeed, judgeFollower, judgeReceiver } from './feed-verdict.js';
import { Listener } from './listener.js';

const NAMES = ['Eva', 'Finn', 'Gry', 'Hans', 'Ida'];

/** A club whose feed is followed in every way: by stream, by long poll, for one member, and by a webhook. */
export class Club {
  #closed = false;

  static async open(caller, receiver) {
    const made = async (path, token, body) => {
      const answer = await caller.post(path, token, body);
      if (answer.status !== 201) throw new Error(`POST ${path} got ${answer.body.code}`);
      return answer.body;
    };
    const { club, clubToken: token } = await made('/v1/clubs', undefined, { name: 'The soak', access: 'public' });
    const path = `/v1/clubs/${club.id}`;
    const members = await Promise.all(NAMES.map((name) => made(`${path}/members`, token, { name })));
    receiver.secret = (await made(`${path}/webhooks`, token, { url: receiver.url })).secret;
    return new Club(caller, receiver, { path, token, members });
  }

  constructor(caller, receiver, { path, token, members }) {
    Object.assign(this, { caller, receiver, path, token, members });
    this.stream = new Listener(caller, `${path}/feed`, (item) => item);
    this.polls = [undefined, members[0].member.id].map((member) => ({ member, seen: [] }));
    for (const poll of this.polls) this.#poll(poll).catch((error) => caller.record.complain(error.message));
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
    const feed = await this.caller.list(`${this.path}/feed`);
    yield* judgeFeed(feed, games);
    for (const follower of [this.stream, ...this.polls]) yield* judgeFollower(follower, feed, games);
    yield* judgeReceiver(this.receiver, feed);
    this.caller.record.count('feed items', feed.length);
    this.caller.record.count('feed items that the webhook got again', this.receiver.seen.length - feed.length);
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
