import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { eventually } from '../../support/eventually.js';
import { ADMIN_TOKEN, Api, aService, expectStatus } from '../../support/service.js';
import { aScreenStream, aStream, type Stream } from '../../support/stream.js';
import {
  AccessModel,
  hasEnded,
  isCopyOf,
  playerOf,
  readsClub,
  holderBehind,
  refusals,
  rematchOf,
  roleIn,
  type Access,
  type Caller,
  type Club,
  type Game,
  type Refusals,
} from './access-model.js';

const SEED = Number(process.env.MODEL_SEED ?? 23);
const RUNS = Number(process.env.MODEL_RUNS ?? 4);
const STEPS = 60;
const MAX_GAMES = 6;
const ACCESSES: Access[] = ['private', 'open', 'private', 'public'];
const OPTIONS = { hostControls: true, turnSeconds: null, botPauseMs: 10_000 };

const first = aService();
const instances = [first];

/** Each number picks one of whatever there is to choose from when the step is taken. */
interface Step {
  kind: keyof typeof WEIGHTS;
  instance: number;
  game: number;
  caller: number;
  detail: number;
  /** If not, the caller is one who may do it, if there is any. */
  byAnybody: boolean;
}

const WEIGHTS = {
  create: 1,
  join: 8,
  seatBot: 2,
  leave: 2,
  remove: 2,
  replace: 4,
  replaceSeat: 3,
  replaceInClub: 3,
  start: 2,
  end: 3,
  rematch: 4,
  fork: 1,
  forget: 1,
  purge: 1,
  repeat: 4,
};

const aStep: fc.Arbitrary<Step> = fc.noBias(
  fc.record({
    kind: fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(kind))),
    instance: fc.nat(1),
    game: fc.nat(999),
    caller: fc.nat(999),
    detail: fc.nat(999),
    byAnybody: fc.constantFrom(false, false, false, true),
  }),
);

interface Followed {
  what: string;
  caller: Caller;
  /** None for the club's feed. */
  game?: Game;
  isLive: boolean;
  stream: Stream;
  /** How far things had come when its token died. */
  death?: { last: number; rematches: string[] };
}

const pick = <Item>(items: Item[], choice: number): Item => items[choice % items.length];
const bearer = (caller: Caller) => (caller ? { authorization: `Bearer ${caller.secret}` } : {});
const secretsIn = (body: object) => JSON.stringify(body, ['token', 'hostToken', 'inviteToken', 'watchToken']);
const succeeded = new Set<string>();

/** One sequence of steps, taken on the service and on the model. */
class Run {
  private readonly model = new AccessModel();
  private readonly history: string[] = [];
  private readonly followed: Followed[] = [];
  /** What the model said when a caller last read a game or the club. */
  private readonly lastRead = new Map<string, string>();
  private requests = [];
  private club: Club;
  private api = first;
  private step: Step;
  private turns = 0;

  async check(access: Club['access'], steps: Step[]) {
    try {
      await this.found(access);
      await this.create({ ...steps[0], game: 1 });
      for (const step of steps) {
        [this.step, this.api] = [step, pick(instances, step.instance)];
        await this[step.kind](step);
        await this.noteDeaths();
        await this.compareReads(false);
      }
      await this.compareReads(true);
      await this.compareStreams();
    } catch (error) {
      throw new Error(`${error.message}\n\nAfter:\n${this.history.join('\n')}`, { cause: error });
    } finally {
      for (const { stream } of this.followed) stream.close();
    }
  }

  async create({ game: choice, detail }: Step) {
    if (this.games.length >= MAX_GAMES) return;
    const access = pick(ACCESSES, detail);
    const club = choice % 3 ? this.club : undefined;
    const members = club?.members.filter(({ forgotten }) => !forgotten).slice(0, choice % 4) ?? [];
    const token = this.model.tokens.findLast(({ role }) => role === 'club').secret;
    const answer = await (club
      ? this.api.post(
          `/v1/clubs/${club.id}/games`,
          { ...OPTIONS, access, members: members.map(({ id }) => id) },
          { token },
        )
      : this.api.post('/v1/games', { ...OPTIONS, access }));
    const { body } = expectStatus(answer, 201);
    const players = members.map((member, place) => ({ seat: place + 1, member }));
    const game = this.model.open({ id: body.game.id, access, status: 'lobby', players, club }, body);
    this.history.push(`create ${this.nameOf(game)} with ${members.length} members`);
  }

  join(_step: Step, bot?: string) {
    const body = (caller: Caller) => (caller?.role === 'member' && !bot ? {} : { name: `Guest ${++this.turns}`, bot });
    return this.inGame('players', bot ? refusals.seatBot : refusals.join, body, (caller, game, answer) => {
      expect(answer.seat).toBe(this.model.join(caller, game, Boolean(bot), answer).seat);
      if (caller?.role === 'member') expect(answer.token).toBe(caller.secret);
    });
  }

  seatBot(step: Step) {
    return this.join(step, 'cautious');
  }

  leave() {
    const unseat = (caller: Caller, game: Game) => this.model.unseat(game, playerOf(caller, game));
    return this.inGame('commands', refusals.leave, () => ({ type: 'leave' }), unseat);
  }

  remove({ detail }: Step) {
    return this.inGame(
      'commands',
      refusals.removeOrCancel,
      (_caller, game) => ({ type: 'remove-player', seat: pick(game.players, detail).seat }),
      (_caller, game) => this.model.unseat(game, pick(game.players, detail)),
      this.games.filter(({ players }) => players.length > 0),
    );
  }

  replace({ detail }: Step) {
    const role = pick(['host', 'invite', 'watch'] as const, detail);
    const replace = (caller: Caller, game: Game, { token }) => this.model.replace(caller, game, role, token);
    return this.inGame('tokens', refusals.replace, () => ({ role }), replace);
  }

  replaceSeat({ detail }: Step) {
    return this.inGame(
      'tokens',
      (caller, game) => refusals.replaceSeat(caller, game, pick(game.players, detail)),
      (_caller, game) => ({ role: 'seat', seat: pick(game.players, detail).seat }),
      (caller, game, { token }) => this.model.replace(caller, game, 'seat', token, pick(game.players, detail)),
      this.games.filter(({ players }) => players.length > 0),
    );
  }

  start() {
    return this.moveOn('start', refusals.start, 'playing');
  }

  end() {
    return this.games.some(({ status, purged }) => status === 'playing' && !purged)
      ? this.moveOn('finish', refusals.finish, 'finished')
      : this.moveOn('cancel', refusals.removeOrCancel, 'cancelled');
  }

  rematch() {
    const rule = (caller: Caller, game: Game) => refusals.rematch(caller, game, this.model.games);
    return this.inGame(
      'rematch',
      rule,
      () => undefined,
      (caller, previous, answer) => {
        const { access, club } = previous;
        const players = previous.players
          .filter(({ bot }) => bot)
          .map((_bot, place) => ({ seat: place + 1, bot: true }));
        this.model.open(
          { id: answer.game.id, access, status: 'lobby', players, club, previous, hidden: previous.hidden },
          answer,
          holderBehind(caller, previous),
        );
        this.requests.at(-1).opened = this.model.games.at(-1);
      },
    );
  }

  async fork() {
    if (this.games.length >= MAX_GAMES) return;
    await this.inGame(
      'forks',
      refusals.read,
      () => ({}),
      (_caller, parent, answer) => {
        const { access, status, players: parents, hidden } = parent;
        const players = parents.map(({ seat, bot }) => ({ seat, bot }));
        const game = this.model.open({ id: answer.game.id, access, status, players, parent, hidden }, answer);
        for (const player of players.filter(({ bot }) => !bot)) {
          const secret = answer.seats.find(({ seat }) => seat === player.seat).token;
          this.model.tokens.push({ secret, role: 'seat', game, player });
        }
        // A fork is a way to read, so it is not repeated for a token that has died.
        this.requests.pop();
      },
    );
  }

  async replaceInClub({ detail, game: choice }: Step) {
    const { club } = this;
    const holder = pick([club.organiser, ...club.members], detail);
    const role = choice % 2 ? 'watch' : undefined;
    const rule = (caller: Caller) => refusals.replaceInClub(caller, club, holder);
    const caller = this.callerFor(rule, club);
    const body = { role, member: holder === club.organiser ? undefined : holder.id };
    const answer = await this.post(caller, club, `/v1/clubs/${club.id}/tokens`, body, rule(caller));
    if (answer) this.model.issueInClub(club, holder, answer.token, role === 'watch');
  }

  async forget({ detail }: Step) {
    const { club } = this;
    const member = pick(club.members, detail);
    const rule = (caller: Caller) => refusals.forget(caller, club, member);
    const caller = this.callerFor(rule, club);
    const answer = await this.api.delete(`/v1/clubs/${club.id}/members/${member.id}`, { token: caller?.secret });
    if (!this.judge(`${this.nameOf(caller)} forgets ${member.id}`, answer, rule(caller))) return;
    member.forgotten = true;
    await this.addMember();
  }

  async purge({ game: choice }: Step) {
    const game = pick(this.games, choice);
    const answer = await this.api.delete(`/v1/admin/games/${game.id}`, { token: ADMIN_TOKEN });
    game.purged ||= this.judge(`purge ${this.nameOf(game)}`, answer, game.purged ? [404] : []);
    for (const copy of this.games) copy.hidden ||= isCopyOf(copy, game);
    // A purge takes the record of the request that opened the game.
    this.requests = this.requests.filter(({ opened }) => opened !== game);
    if (this.games.every(({ purged }) => purged)) await this.create(this.step);
  }

  async repeat({ detail, byAnybody }: Step) {
    const ofTheDead = this.requests.filter(({ caller }) => caller?.replaced || caller?.holder?.forgotten);
    const request = pick(byAnybody || ofTheDead.length === 0 ? this.requests : ofTheDead, detail);
    if (!request) return;
    const { caller, place, path, body, key, secrets } = request;
    const answer = await this.api.post(path, body, { token: caller?.secret, key });
    if (!this.judge(`${this.nameOf(caller)} repeats ${path}`, answer, refusals.repeat(caller, place))) return;
    expect([answer.headers['idempotent-replayed'], secretsIn(answer.body)]).toEqual(['true', secrets]);
  }

  /** The latest purged game stays among them, to be refused. */
  private get games() {
    const { games } = this.model;
    return games.filter((game) => !game.purged || game === games.findLast(({ purged }) => purged));
  }

  private nameOf(thing: Caller | Game | Club): string {
    if (!thing) return 'nobody';
    if ('members' in thing) return `the ${thing.access} club`;
    if ('players' in thing)
      return `${thing.access} game ${this.model.games.indexOf(thing)}${thing.club ? ' (club)' : ''}`;
    return `${thing.role} token ${this.model.tokens.indexOf(thing)} of ${this.nameOf(thing.game ?? thing.club)}`;
  }

  private async found(access: Club['access']) {
    const { club, clubToken } = expectStatus(await first.post('/v1/clubs', { name: 'Ligaen', access }), 201).body;
    this.club = { id: club.id, access, organiser: { id: club.id }, members: [] };
    this.model.issueInClub(this.club, this.club.organiser, clubToken);
    for (let count = 0; count < 2; count++) await this.addMember();
  }

  private async addMember() {
    const token = this.model.tokens.findLast(({ role }) => role === 'club').secret;
    const answer = await this.api.post(`/v1/clubs/${this.club.id}/members`, { name: 'Åse' }, { token });
    const { body } = expectStatus(answer, 201);
    this.club.members.push({ id: body.member.id });
    this.model.issueInClub(this.club, this.club.members.at(-1), body.token);
  }

  /** Those whose tokens have to do with a place, dead or alive. */
  private callersAt(place: Game | Club): Caller[] {
    const near = 'players' in place ? [place, place.previous, place.club] : [place];
    return [null, ...this.model.tokens.filter(({ game, club }) => near.includes(game ?? club))];
  }

  /** Members' tokens are drawn more often, since most can die with them. */
  private callerFor(rule: (caller: Caller) => Refusals, place: Game | Club): Caller {
    const all = this.callersAt(place);
    const allowed = all.filter((caller) => rule(caller).length === 0);
    const members = allowed.filter((caller) => this.club.members.includes(caller?.holder));
    return pick(
      this.step.byAnybody || allowed.length === 0 ? all : [...allowed, ...members, ...members],
      this.step.caller,
    );
  }

  private moveOn(type: string, rule: (caller: Caller, game: Game) => Refusals, status: Game['status']) {
    return this.inGame(
      'commands',
      rule,
      () => ({ type }),
      (_caller, game) => void (game.status = status),
    );
  }

  private async inGame(
    route: string,
    rule: (caller: Caller, game: Game) => Refusals,
    bodyOf: (caller: Caller, game: Game) => object | undefined,
    apply: (caller: Caller, game: Game, answer) => void,
    games = this.games,
  ) {
    const fitting = games.filter((game) => this.callersAt(game).some((caller) => rule(caller, game).length === 0));
    const game = pick(this.step.byAnybody || fitting.length === 0 ? games : fitting, this.step.game);
    if (!game) return;
    const caller = this.callerFor((one) => rule(one, game), game);
    const path = `/v1/games/${game.id}/${route}`;
    const answer = await this.post(caller, game, path, bodyOf(caller, game), rule(caller, game));
    if (answer) apply(caller, game, answer);
  }

  /** The answer's body, or null if it was refused. */
  private async post(caller: Caller, place: Game | Club, path: string, body: object | undefined, expected: Refusals) {
    const key = randomUUID();
    const answer = await this.api.post(path, body, { token: caller?.secret, key });
    const what = `${this.step.kind} ${JSON.stringify(body)} at ${this.nameOf(place)} by ${this.nameOf(caller)}`;
    if (!this.judge(what, answer, expected)) return null;
    this.requests.push({ caller, place, path, body, key, secrets: secretsIn(answer.body) });
    return answer.body;
  }

  private judge(what: string, { status, body }: { status: number; body }, expected: Refusals): boolean {
    this.history.push(`${what}: ${status} ${body.code ?? ''}`);
    expect(expected.length > 0 ? expected : [200, 201, 204]).toContain(status);
    if (status < 300) succeeded.add(this.step.kind);
    return status < 300;
  }

  /** What has changed in the model, or else every token everywhere. Whoever gets in for the first time opens a stream. */
  private async compareReads(everything: boolean) {
    const reads = [this.club, ...this.model.games].flatMap((place) =>
      (everything ? [null, ...this.model.tokens] : this.callersAt(place)).map(async (caller) => {
        const game = 'players' in place ? place : undefined;
        const what = `${this.nameOf(caller)} reads ${this.nameOf(place)}`;
        const [status = 200] = game ? refusals.read(caller, game) : refusals.readClub(caller, this.club);
        const role = game && roleIn(caller, game);
        const you = role ? { role, seat: playerOf(caller, game)?.seat ?? null } : undefined;
        const [before, now] = [this.lastRead.get(what), JSON.stringify([status, you])];
        if (before === now && !everything) return;
        this.lastRead.set(what, now);

        const turn = ++this.turns;
        const { url } = pick(instances, turn);
        const path = game ? `/v1/games/${game.id}/actions` : `/v1/clubs/${place.id}/feed`;
        const answer = await fetch(url + path, { headers: bearer(caller) });
        expect({ what, status: answer.status, you: (await answer.json()).you }).toEqual({ what, status, you });
        if (caller && before !== now && (!everything || !game)) {
          const [byLink = 200] = game ? refusals.readByLink(caller, game) : refusals.readClubByLink(caller, this.club);
          const linked = await fetch(`${url}${path}?token=${caller.secret}`);
          await linked.arrayBuffer();
          expect({ what, byLink: linked.status }).toEqual({ what, byLink });
        }
        if (!before && status === 200 && (caller || game)) await this.follow(what, url, caller, game, turn % 4 > 1);
      }),
    );
    const failure = (await Promise.allSettled(reads)).find(({ status }) => status === 'rejected');
    if (failure) throw (failure as PromiseRejectedResult).reason;
  }

  private async follow(what: string, url: string, caller: Caller, game: Game | undefined, isLive: boolean) {
    const [query, headers] = caller?.role === 'watch' ? [`?token=${caller.secret}`, {}] : ['', bearer(caller)];
    const accept = 'text/event-stream';
    const stream = await (game
      ? (isLive ? aScreenStream : aStream)(`${url}/v1/games/${game.id}/${isLive ? 'live' : 'stream'}${query}`, headers)
      : aStream(`${url}/v1/clubs/${this.club.id}/feed${query}`, { ...headers, accept }, (item) => item.position));
    this.followed.push({ what: `${what}${game && isLive ? ' live' : ''}`, caller, game, isLive, stream });
    expect({ what, status: stream.response.statusCode }).toEqual({ what, status: 200 });
  }

  /** The game's version, or the position of the club's feed. */
  private async lastOf(game?: Game): Promise<number> {
    if (game) return (await first.prisma.game.findUnique({ where: { id: game.id } }))?.version ?? Infinity;
    const token = this.model.tokens.findLast(({ role }) => role === 'club').secret;
    return (await first.get(`/v1/clubs/${this.club.id}/feed?limit=1`, { token })).body.latest;
  }

  private async noteDeaths() {
    for (const one of this.followed) {
      if (one.death || (one.game ? roleIn(one.caller, one.game) : readsClub(one.caller, this.club))) continue;
      const rematches = this.model.games.filter(({ previous }) => previous === one.game).map(({ id }) => id);
      one.death = { last: await this.lastOf(one.game), rematches };
    }
  }

  /** The streams that must close are waited for first, so that the others have had their time to close wrongly. */
  private async compareStreams() {
    const mustClose = ({ death, game, isLive }: Followed) => Boolean(death || (game && !isLive && hasEnded(game)));
    for (const one of this.followed.filter(mustClose)) {
      const { what, stream, death, game } = one;
      await eventually(async () => stream.response.closed || isPastDeath(one), { what: () => `the end of: ${what}` });
      expect({ what, isPastDeath: isPastDeath(one) }).toEqual({ what, isPastDeath: false });
      if (!death) expect({ what, last: stream.versions.at(-1) }).toEqual({ what, last: await this.lastOf(game) });
    }
    for (const { what, stream, game, isLive } of this.followed.filter((one) => !mustClose(one))) {
      const last = await this.lastOf(game);
      const rematch = game && isLive && rematchOf(game, this.model.games)?.id;
      const hasAll = () =>
        (stream.versions.at(-1) ?? 0) >= last && (!rematch || stream.events.at(-1).game.rematch === rematch);
      await eventually(async () => stream.response.closed || hasAll(), { what: () => `${last} to reach: ${what}` });
      expect({ what, closed: stream.response.closed }).toEqual({ what, closed: false });
    }
  }
}

function isPastDeath({ death, stream, game, isLive }: Followed): boolean {
  if (!death) return false;
  const rematches = game && isLive ? stream.events.map((screen) => screen.game.rematch) : [];
  return stream.versions.some((at) => at > death.last) || rematches.some((id) => id && !death.rematches.includes(id));
}

describe('the service', () => {
  // The embedded database has room for one instance.
  if (process.env.TEST_DATABASE_URL) {
    beforeAll(async () => void instances.push(await new Api().start(first.database)));
    afterAll(() => instances[1].service.stop());
  }

  it('answers every request and ends every stream as the model of access does', async () => {
    const steps = fc.array(aStep, { minLength: STEPS, maxLength: STEPS });
    const access = fc.constantFrom<Club['access']>('private', 'public');
    const property = fc.asyncProperty(access, steps, (...given) => new Run().check(...given));
    // A failure lists the steps that led to it. Shrinking them would take minutes.
    const { errorInstance } = await fc.check(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
    if (errorInstance) throw errorInstance;
    expect([...succeeded, 'create'].sort()).toEqual(Object.keys(WEIGHTS).sort());
  }, 600_000);
});
