import { Access } from '../../../src/http/access.decorator.js';
import { HealthController } from '../../../src/modules/health/health.controller.js';
import { aClub } from '../../support/hosted-club.js';
import { aLobby } from '../../support/hosted-game.js';
import { ADMIN_TOKEN, aService } from '../../support/service.js';

const api = aService();

const GAME = '/v1/games/:id';
const CLUB = '/v1/clubs/:id';
const reads = (...ends: string[]) => ends.map((end) => `GET ${GAME}${end}`);

/** Who may call each route. A new route fails the first test until it is listed here. */
const ROUTES = {
  // These are files, which Fastify serves with no controller. It prints `/assets/*` as `/*`.
  files: ['GET /', 'GET /*', 'GET /openapi.json', 'GET /openapi.yaml'],
  anyone: [
    ...['GET /health', 'GET /health/live', 'GET /health/ready', 'GET /metrics', 'GET /v1/keys'],
    ...['GET /v1/games', 'POST /v1/games', 'POST /v1/audits', 'POST /v1/imports'],
    ...['entries', 'checkpoint', 'proof', 'consistency'].map((end) => `GET /v1/register/${end}`),
    ...['POST /v1/drafts/check', 'POST /v1/drafts/trial'],
    ...['GET /v1/editions', 'POST /v1/editions', 'GET /v1/editions/:id', 'GET /v1/editions/:id/guide'],
    'GET /v1/rules',
    'POST /v1/clubs',
  ],
  reader: [
    ...reads('', '/actions', '/events', '/story', '/wealth', '/ledger', '/stream', '/audit', '/receipt', '/export'),
    ...reads('/balances', '/deeds', '/deposits', '/shares', '/bonds', '/standings', '/statement', '/live'),
    ...reads('/guide', '/chances', '/advice', '/review'),
    `POST ${GAME}/forks`,
  ],
  joiner: [`POST ${GAME}/players`],
  player: [`POST ${GAME}/commands`, `POST ${GAME}/tokens`, `POST ${GAME}/rematch`],
  clubReader: ['', '/members', '/members/:member', '/games', '/table', '/seasons', '/feed'].map(
    (end) => `GET ${CLUB}${end}`,
  ),
  clubInsider: [`POST ${CLUB}/tokens`, `POST ${CLUB}/games`],
  clubOrganiser: [
    ...[
      `POST ${CLUB}/members`,
      `PATCH ${CLUB}/members/:member`,
      `DELETE ${CLUB}/members/:member`,
      `DELETE ${CLUB}/results/:game`,
    ],
    ...[
      `POST ${CLUB}/webhooks`,
      `GET ${CLUB}/webhooks`,
      `GET ${CLUB}/webhooks/:webhook`,
      `POST ${CLUB}/webhooks/:webhook/secrets`,
      `DELETE ${CLUB}/webhooks/:webhook`,
    ],
  ],
  admin: [
    'POST /v1/admin/rebuild',
    'DELETE /v1/admin/editions/:id',
    'DELETE /v1/admin/games/:id',
    'PATCH /v1/admin/games/:id',
    'POST /v1/admin/purges',
    ...['games', 'clubs', 'backup'].map((end) => `GET /v1/admin/${end}`),
  ],
};

/** What Fastify has, whoever put it there. Swagger UI's files and the preflight of CORS are left out. */
function runningRoutes() {
  const tree = api.service.app.getHttpAdapter().getInstance().printRoutes({ commonPrefix: false });
  const parents: string[] = [];
  const routes = [...tree.matchAll(/^(.*)── (\S+)(?: \((.*)\))?$/gm)].flatMap(([, indent, part, methods = '']) => {
    parents.splice(Math.floor(indent.length / 4), Infinity, part);
    return methods.split(', ').map((method) => `${method} ${parents.join('')}`);
  });
  return routes.filter((route) => !/^(HEAD|OPTIONS|) |^GET \/docs/.test(route));
}

const games = {} as Record<'public' | 'private' | 'hidden' | 'other', any>;
const clubs = {} as typeof games;

beforeAll(async () => {
  clubs.public = await aClub(api);
  clubs.private = await aClub(api, { access: 'private' });
  clubs.other = await aClub(api);
  games.public = await aLobby(api, {}, 1);
  games.private = await aLobby(api, { access: 'private' }, 1);
  games.hidden = await aLobby(api, { access: 'open' }, 1);
  await api.patch(`/v1/admin/games/${games.hidden.id}`, { hidden: true }, { token: ADMIN_TOKEN });
  games.other = await aLobby(api, {}, 0);
});

/** How each kind of caller is met. The request is bad, or about a spare game, so that it harms no other. */
async function walk(route: string, game) {
  const [method, pattern] = route.split(' ');
  const id = pattern.includes('/editions') ? 'standard' : (method === 'DELETE' ? await aLobby(api, {}, 0) : game).id;
  return meet(method, pattern.replace(':id', id), {
    nobody: undefined,
    stranger: games.other.hostToken,
    admin: ADMIN_TOKEN,
    watch: game.watchToken,
    invite: game.inviteToken,
    seat: game.tokens[1],
    host: game.hostToken,
    club: clubs.other.token,
    member: clubs.other.members.Åse.token,
  });
}

async function walkClub(route: string, club) {
  const [method, pattern] = route.split(' ');
  const spare = await club.add('Spare');
  // A stranger sees only a member who has played.
  if (route === `GET ${CLUB}/members/:member`) await club.start(['Åse', 'Spare']);
  const path = pattern
    .replace(':id', club.id)
    .replace(':member', spare.id)
    .replace(':game', pattern.includes(':game') ? (await club.play(['Åse', 'Bo'])).id : '')
    .replace(':webhook', await club.unsentWebhook());
  return meet(method, path, {
    nobody: undefined,
    stranger: (await club.lobby()).opened.hostToken,
    admin: ADMIN_TOKEN,
    club: clubs.other.token,
    member: clubs.other.members.Åse.token,
    ownMember: club.members.Åse.token,
    organiser: club.token,
  });
}

async function meet(method: string, route: string, tokens: Record<string, string | undefined>) {
  const path = `${route}?after=-&limit=0`;
  const met = {};
  for (const [who, token] of Object.entries(tokens)) {
    const { status, body } = await (method === 'POST' || method === 'PATCH'
      ? api[method.toLowerCase()](path, { bad: 1 }, { token })
      : api[method.toLowerCase()](path, { token }));
    met[who] = [200, 204, 400, 422].includes(status) || body.code === 'game-not-finished' ? 'in' : status;
  }
  return met;
}

const INSIDERS = { watch: 'in', invite: 'in', seat: 'in', host: 'in' };
const OUTSIDERS = { nobody: 401, stranger: 401, admin: 401, club: 401, member: 401 };
const KEPT_IN_THE_DARK = { nobody: 404, stranger: 404, admin: 404, club: 404, member: 404 };

/** What the admin token may do beside its own routes. */
const forAdmin = (route: string) =>
  route.startsWith('GET ') || route === `POST ${CLUB}/tokens` ? { admin: 'in' } : {};

it('lists every route of the running service', () => {
  expect(runningRoutes().sort()).toEqual(Object.values(ROUTES).flat().sort());
});

it.each(ROUTES.anyone)('%s lets anyone in', async (route) => {
  expect(new Set(Object.values(await walk(route, games.public)))).toEqual(new Set(['in']));
});

it.each(ROUTES.reader)('%s needs no token, but in a private or hidden game one of its own', async (route) => {
  expect(await walk(route, games.public)).toEqual({ ...INSIDERS, ...OUTSIDERS, ...forAdmin(route), nobody: 'in' });
  for (const game of [games.private, games.hidden])
    expect(await walk(route, game)).toEqual({ ...INSIDERS, ...KEPT_IN_THE_DARK, ...forAdmin(route) });
});

it.each([
  ...ROUTES.joiner.map((route) => [route, { watch: 403, seat: 403 }] as const),
  ...ROUTES.player.map((route) => [route, { watch: 403, invite: 403 }] as const),
])('%s needs a token, and refuses %j', async (route, wrongRoles) => {
  expect(await walk(route, games.public)).toEqual({ ...INSIDERS, ...wrongRoles, ...OUTSIDERS });
  expect(await walk(route, games.private)).toEqual({ ...INSIDERS, ...wrongRoles, ...KEPT_IN_THE_DARK });
  expect(await walk(route, games.hidden)).toMatchObject(KEPT_IN_THE_DARK);
});

it.each([
  ...ROUTES.clubReader.map((route) => [route, { nobody: 'in', ownMember: 'in' }] as const),
  ...ROUTES.clubInsider.map((route) => [route, { nobody: 401, ownMember: 'in' }] as const),
  ...ROUTES.clubOrganiser.map((route) => [route, { nobody: 401, ownMember: 403 }] as const),
])('%s takes the club token, no token from elsewhere, and %j', async (route, others) => {
  const inside = { organiser: 'in', ...(!ROUTES.clubOrganiser.includes(route) && forAdmin(route)) };
  expect(await walkClub(route, clubs.public)).toEqual({ ...OUTSIDERS, ...others, ...inside });
  expect(await walkClub(route, clubs.private)).toEqual({ ...others, ...KEPT_IN_THE_DARK, ...inside });
});

it.each(ROUTES.admin)('%s needs the admin token', async (route) => {
  const ofTheGame = { watch: 401, invite: 401, seat: 401, host: 401 };
  expect(await walk(route, games.public)).toEqual({ ...OUTSIDERS, ...ofTheGame, admin: 'in' });
});

it('lets nobody into a route that does not say who may call it', async () => {
  const handler = HealthController.prototype.live;
  Reflect.deleteMetadata(Access.KEY, handler);
  try {
    const response = await fetch(`${api.url}/health/live`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
    expect(await response.json()).toMatchObject({ status: 403, code: 'forbidden' });
  } finally {
    Reflect.defineMetadata(Access.KEY, 'anyone', handler);
  }
});
