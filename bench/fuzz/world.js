import { KnownClub } from './clubs.js';

const REMEMBERED = 40;
const TABLES = 6;
const CLUBS = 4;
const LARGEST_EXPORT_EVENTS = 250;

function remember(list, item, dice) {
  if (list.length < REMEMBERED) list.push(item);
  else list[dice.between(0, REMEMBERED - 1)] = item;
}

function isWorthPlaying({ view }) {
  const hasPeople = view.players.some(({ bot, out }) => !bot && !out);
  return view.status === 'lobby' || (view.status === 'playing' && hasPeople && view.botPauseMs < 100);
}

/** Whose token a request had replaced. */
function holderIn({ tokens }, { body, token }) {
  return body?.role === 'seat'
    ? (body.seat ?? Object.keys(tokens).find((holder) => tokens[holder] === token))
    : body?.role;
}

/** What the answers so far have shown to exist, for later requests to name. */
export class World {
  games = [];
  /** The few games that most commands go to, so that those get far. */
  tables = [];
  clubs = [];
  /** The only place to which the instance may send webhooks. */
  receiverUrl;
  editionIds = ['standard'];
  editions = [];
  exports = [];
  /** Successful POSTs, to send again. */
  posts = [];
  cursors = [];
  gamesOpened = 0;

  cursorsOf(operation) {
    return this.cursors.filter((cursor) => cursor.operation === operation);
  }

  learn(request, { status, headers, body }, dice) {
    const { operation, game, club } = request;
    if (body?.code === 'stale-version') game.actions = null;
    if (status === 204 && request.method === 'DELETE' && request.url.includes(game.id)) return this.#purged(game);
    const isDone = status < 300 && request.method === operation.method && !headers['idempotent-replayed'];
    if (isDone && club && request.url.includes(club.id)) club.learn(request, body);
    if (status >= 300 || request.method !== operation.method || typeof body !== 'object') return;
    if (request.headers['idempotency-key']) remember(this.posts, request, dice);
    if (headers['idempotent-replayed']) return;
    if (body.next) remember(this.cursors, { operation, next: body.next }, dice);
    // Few, so that each gets members and games.
    if (body.clubToken && this.clubs.length < CLUBS) this.clubs.push(new KnownClub(body));
    else if (body.clubToken && dice.chance(0.1)) this.clubs[dice.between(0, CLUBS - 1)] = new KnownClub(body);
    if (body.hostToken) return this.#opened(body, dice);
    if (body.squares && body.id) {
      remember(this.editionIds, body.id, dice);
      remember(this.editions, body, dice);
    }
    if (body.receipt && body.events.length <= LARGEST_EXPORT_EVENTS) remember(this.exports, body, dice);
    if (game && request.url.includes(game.id)) this.#update(game, request, body, headers);
  }

  #opened({ game: view, hostToken, inviteToken, watchToken, seats = [] }, dice) {
    const tokens = { host: hostToken, invite: inviteToken, watch: watchToken };
    for (const { seat, token } of seats) if (token) tokens[seat] = token;
    const club = this.clubs.find(({ id }) => id === view.club);
    const game = { id: view.id, view, tokens: { ...tokens, ...club?.tokensIn(view) }, club, actions: null };
    this.gamesOpened++;
    remember(this.games, game, dice);
    this.tables = this.tables.filter(isWorthPlaying);
    if (this.tables.length < TABLES) this.tables.push(game);
    else if (dice.chance(0.02)) this.tables[dice.between(0, TABLES - 1)] = game;
    // Or those that have got far would soon be forgotten.
    remember(this.games, dice.oneOf(this.tables), dice);
  }

  /** It stays among the games, so that requests for one that is gone are sent too. */
  #purged(game) {
    if (this.tables.length > 1) this.tables = this.tables.filter((table) => table !== game);
  }

  #update(game, request, body, { etag }) {
    if (etag) game.lastRead = { ...request, headers: { ...request.headers, 'if-none-match': etag } };
    if (body.token) game.tokens[body.seat ?? holderIn(game, request)] = body.token;
    const view = body.game?.players ? body.game : body;
    if (view.players && view.version >= game.view.version) Object.assign(game, { view, actions: null });
    if (body.actions)
      Object.assign(game, { actions: body.actions, controls: body.controls, actionsToken: request.token });
    if (body.watchToken) game.actions = null;
  }
}
