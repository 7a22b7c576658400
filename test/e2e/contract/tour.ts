import { PassThrough } from 'node:stream';
import { mock } from 'node:test';
import { CONFIG } from '../../../src/config/injection.js';
import { EditionsRepository } from '../../../src/modules/editions/editions.repository.js';
import { Overloaded } from '../../../src/event-store/overloaded.js';
import { MAX_MEMBERS } from '../../../src/modules/clubs/members/members.service.js';
import { TokenRepository } from '../../../src/modules/auth/token.repository.js';
import { MAX_TOKENS } from '../../../src/modules/auth/token.service.js';
import { RateLimitService } from '../../../src/modules/limits/rate-limit.service.js';
import { shuttingDown } from '../../../src/http/problem.js';
import { RebuildService } from '../../../src/modules/admin/rebuild.service.js';
import { MAX_WEBHOOKS } from '../../../src/modules/clubs/webhooks/webhooks.service.js';
import { ADMIN_TOKEN } from '../../support/service.js';
import { EXAMPLE_EDITION } from './example-edition.js';
import type { Recorder } from './recorder.js';

// A visit to every route of a running service. A route's first success in each media type becomes its example, and so
// does the first error with each code. To give a new route or code its example, add a request here.

export const TOUR_SETTINGS = {
  FINANS_LOG_LEVEL: 'silent',
  FINANS_RATE_LIMIT: 'on',
  FINANS_API_KEYS: 'the-key-that-the-tour-lacks',
  FINANS_MAX_LISTENERS: '1',
  FINANS_SIGNING_KEY: '01'.repeat(32),
};

const ONCE = { times: 1 };
const NO_GAME = '/v1/games/00000000-0000-4000-8000-000000000000';

/** Åse buys a car and rolls, and then Bo resigns. */
async function playGame(client: Recorder) {
  const edition = await client.post('/v1/editions?listed=true', EXAMPLE_EDITION);
  const opened = await client.post('/v1/games', { name: 'Friday night', edition: edition.id, end: { rounds: 20 } });
  const path = `/v1/games/${opened.game.id}`;
  const invited = { token: opened.inviteToken };
  const aase = { token: (await client.post(`${path}/players`, { name: 'Åse', entropy: 'rødgrød' }, invited)).token };
  const bo = { token: (await client.post(`${path}/players`, { name: 'Bo' }, invited)).token };
  await client.post(`${path}/commands`, { type: 'start' }, { token: opened.hostToken });
  await client.get(`${path}/actions?explain=true`, aase);
  for (const route of ['chances', 'advice', 'review']) await client.get(`${path}/${route}`, aase);
  await client.post(`${path}/commands`, { type: 'buy-car' }, aase);
  await client.post(`${path}/commands`, { type: 'roll' }, aase);
  await client.get(`${path}/live?after=${(await client.get(path)).version - 3}`, aase);
  await client.post(`${path}/commands`, { type: 'resign' }, { ...bo, key: 'resignation' });
  return { path, id: opened.game.id, edition: edition.id, bo };
}

type Played = Awaited<ReturnType<typeof playGame>>;

async function read(client: Recorder, { path, id, edition }: Played) {
  for (const route of ['balances', 'deeds', 'deposits', 'shares', 'bonds', 'standings', 'wealth', 'statement']) {
    await client.get(`${path}/${route}`);
  }
  await client.get(`${path}/review`);
  await client.get(`${path}/ledger?account=seat:1:cash`);
  for (const list of [`${path}/ledger`, `${path}/standings`, '/v1/games']) await client.get(`${list}?format=csv`);
  await client.get(`${path}/events?limit=4`);
  await client.get(`${path}/story?after=7&limit=5`);
  await client.get(`${path}/stream?after=${(await client.get(path)).version - 3}`);
  await client.get('/v1/games');
  // Past `standard`, whose hash changes whenever it is tuned.
  await client.get('/v1/editions?after=standard');
  await client.get(`/v1/editions/${edition}`);
  await client.get(`/v1/editions/${edition}/guide`);
  await client.get(`${path}/guide`);
  await client.get('/v1/rules');
  for (const route of ['/health', '/health/live', '/health/ready', '/metrics']) await client.get(route);
  await client.post('/v1/admin/rebuild', { game: id }, { token: ADMIN_TOKEN });
}

/** Gives the path of a fork that is still being played. */
async function auditAndCopy(client: Recorder, { path }: Played) {
  for (const route of [`${path}/audit`, `${path}/receipt`, '/v1/keys']) await client.get(route);
  // The database has drawn one at random.
  await client.api.prisma.register.updateMany({ data: { origin: 'finans/00000000-0000-4000-8000-000000000000' } });
  for (const route of ['entries', 'checkpoint', 'proof?index=0&size=2', 'consistency?from=1&to=2']) {
    await client.get(`/v1/register/${route}`);
  }
  const exported = await client.get(`${path}/export`);
  await client.post('/v1/audits', exported);
  await client.post('/v1/imports', exported);
  await client.post('/v1/imports', { ...exported, events: exported.events.slice(0, 4) });
  return `/v1/games/${(await client.post(`${path}/forks`, { at: 13 })).game.id}`;
}

async function passLimits(client: Recorder, livePath: string) {
  const { url, service } = client.api;
  const listening = await fetch(`${url}${livePath}/stream`);
  await client.get(`${livePath}/stream`);
  await listening.body!.cancel();

  await client.post('/v1/games', {}, { headers: { 'x-api-key': 'guess' } });
  service.app.get(CONFIG).maxDatabaseBytes = 1;
  await client.post('/v1/games', {});
  service.app.get(CONFIG).maxDatabaseBytes = null;

  await client.get('/v1/games', { headers: { cookie: 'x'.repeat(20_000) } });
  mock.method(service.app.get<any>(RateLimitService), 'admits', () => false, ONCE);
  await client.get('/v1/games');

  // Node's own signal that a request is too slow, without the wait.
  const socket = new PassThrough();
  const written = mock.method(socket, 'write');
  service.app.getHttpServer().emit('clientError', { code: 'ERR_HTTP_REQUEST_TIMEOUT' }, socket);
  const body = JSON.parse(written.mock.calls[0]!.arguments[0].split('\r\n\r\n')[1]);
  const headers = { 'content-type': 'application/problem+json' };
  client.exchanges.push({ method: 'post', path: '/v1/games', sent: undefined, status: body.status, headers, body });
}

async function makeMistakes(client: Recorder, { path, bo }: Played) {
  await client.post('/v1/games', '{"name": "Friday night"');
  await client.get('/v1/games/%zz');
  await client.post('/v1/games', { access: 'secret', end: { rounds: 0 }, colour: 'red' });
  await client.post('/v1/games', '['.repeat(100) + ']'.repeat(100));
  await client.post('/v1/games', { name: 'x'.repeat(70_000) });
  await client.post('/v1/games', 'name=Friday', { headers: { 'content-type': 'text/plain' } });
  await client.post(`${path}/commands`, { type: 'roll' });
  await client.post(`${path}/commands`, { type: 'roll' }, { token: 'guess' });
  await client.post(`${path}/commands`, { type: 'roll', expectedVersion: 12 }, bo);
  await client.post(`${path}/commands`, { type: 'roll' }, { ...bo, key: 'resignation' });
  await client.get(`${path}/commands`);
  await client.post('/v1/editions', { ...EXAMPLE_EDITION, bigShare: 'airline' });
  for (const missing of [NO_GAME, `${path}?at=9000`, '/v1/editions/deluxe', '/v1/dice']) await client.get(missing);
}

/** No request can cause these, so the fault is put in below the route, and the service words it. */
async function meetFaults(client: Recorder, { id }: Played) {
  const { app } = client.api.service;
  const refused = Object.assign(new Error('connect ECONNREFUSED'), { code: 'ECONNREFUSED' });
  for (const fault of [new Error('A bug'), new Overloaded(), refused, shuttingDown()]) {
    mock.method(app.get(EditionsRepository), 'list', () => Promise.reject(fault), ONCE);
    await client.get('/v1/editions');
  }
  const failed = [{ game: id, cause: 'canceling statement due to lock timeout' }];
  mock.method(app.get(RebuildService), 'rebuild', async () => ({ games: 11, events: 20_412, failed }), ONCE);
  await client.post('/v1/admin/rebuild', {}, { token: ADMIN_TOKEN });
}

async function keepGoing(client: Recorder, { path, bo }: Played) {
  const next = await client.post(`${path}/rematch`, {}, bo);
  await client.post(`${path}/rematch`, {}, bo);
  const [nextPath, host] = [`/v1/games/${next.game.id}`, { token: next.hostToken }];
  await client.post(`${nextPath}/rematch`, {}, host);
  await client.post(`${nextPath}/tokens`, { role: 'invite' }, host);
  const used = Array(MAX_TOKENS).fill({ seat: null, version: 0, replaced: true });
  mock.method(client.api.service.app.get(TokenRepository), 'ofRole', async () => used, ONCE);
  await client.post(`${nextPath}/tokens`, { role: 'invite' }, host);
}

/** Åse and Bo play a game of their club, which Bo gives up. */
async function runClub(client: Recorder) {
  const { club, clubToken } = await client.post('/v1/clubs', { name: 'The Friday League', access: 'public' });
  const [path, organiser] = [`/v1/clubs/${club.id}`, { token: clubToken }];
  const aase = await client.post(`${path}/members`, { name: 'Åse', ref: 'user-17' }, organiser);
  const bo = await client.post(`${path}/members`, { name: 'Bo' }, organiser);
  const members = [aase.member.id, bo.member.id];
  const { id: edition } = await client.post('/v1/editions', EXAMPLE_EDITION);
  const { game } = await client.post(`${path}/games`, { members, season: 'Spring', edition }, organiser);
  await client.post(`/v1/games/${game.id}/commands`, { type: 'start' }, organiser);
  await client.get(`${path}/games?awaiting=${members[0]}`, aase);
  await client.post(`/v1/games/${game.id}/commands`, { type: 'roll' }, aase);
  await client.post(`/v1/games/${game.id}/commands`, { type: 'resign' }, bo);
  for (const route of ['', '/members', `/members/${members[0]}`, '/table', '/table?format=csv', '/seasons']) {
    await client.get(path + route, organiser);
  }
  await client.post(`${path}/tokens`, { member: members[1] }, organiser);
  await client.patch(`${path}/members/${members[1]}`, { name: 'Bo Holm' }, organiser);

  await client.get(NO_GAME.replace('games', 'clubs'));
  await client.get(`${path}/members/${club.id}`);
  await client.delete(`${path}/results/${club.id}`, organiser);
  await client.post(`${path}/members`, { name: 'Åse', ref: 'user-17' }, organiser);
  await client.api.prisma.club.update({ where: { id: club.id }, data: { members: MAX_MEMBERS } });
  await client.post(`${path}/members`, { name: 'Carl' }, organiser);
  await followClub(client, path, organiser);
}

async function followClub(client: Recorder, path: string, organiser: { token: string }) {
  await client.get(`${path}/feed`, organiser);
  await client.get(`${path}/feed?after=2`, { ...organiser, headers: { accept: 'text/event-stream' } });

  const wanted = { url: 'https://example.com/finans', types: ['your-turn'] };
  await client.post(`${path}/webhooks`, wanted, organiser);
  // The service began with webhooks off, so its sender has not started, and nothing can be sent.
  client.api.service.app.get(CONFIG).webhookHosts = { public: true, listed: [] };
  const { webhook } = await client.post(`${path}/webhooks`, wanted, organiser);
  for (const route of ['', `/${webhook.id}`, `/${webhook.club}`])
    await client.get(`${path}/webhooks${route}`, organiser);
  await client.post(`${path}/webhooks/${webhook.id}/secrets`, {}, organiser);
  for (let more = 0; more < MAX_WEBHOOKS; more++) await client.post(`${path}/webhooks`, wanted, organiser);
}

async function tryDrafts(client: Recorder) {
  await client.post('/v1/drafts/check', { ...EXAMPLE_EDITION, bigShare: 'airline' });
  await client.post('/v1/drafts/trial', EXAMPLE_EDITION);
}

/** Last, since it hides the game that the others read. */
async function administer(client: Recorder, { id }: Played) {
  const admin = { token: ADMIN_TOKEN };
  await client.patch(`/v1/admin/games/${id}`, { hidden: true }, admin);
  for (const route of ['games?hidden=true', 'clubs', 'backup']) await client.get(`/v1/admin/${route}`, admin);
  await client.post('/v1/admin/purges', { endedBefore: '2100-01-01', dryRun: true }, admin);
}

export async function takeTour(client: Recorder) {
  const played = await playGame(client);
  await read(client, played);
  const fork = await auditAndCopy(client, played);
  await makeMistakes(client, played);
  await passLimits(client, fork);
  await meetFaults(client, played);
  await keepGoing(client, played);
  await runClub(client);
  await tryDrafts(client);
  await administer(client, played);
}
