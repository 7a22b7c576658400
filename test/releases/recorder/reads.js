// Every read route on every game, and every query parameter at its ends.
import { hash } from 'node:crypto';
import { readAsAdmin } from './admin.js';

const HOLDINGS = ['balances', 'deeds', 'deposits', 'shares', 'bonds', 'standings'];
const LISTS = [...HOLDINGS, 'ledger', 'events', 'story', 'wealth', 'statement'];
const ROUTES = [...LISTS, 'actions', 'live', 'audit', 'receipt', 'export', 'ledger?format=csv', 'standings?format=csv'];
const LARGEST = Number.MAX_SAFE_INTEGER;
const FUTURE = [
  '2200-01-01T00:00:00Z',
  '2200-01-01t00:00:00.5z',
  '2200-01-01T01:00:00+01:00',
  '2200-01-01 01:00:00%2B01:00',
];

async function parameters(client, { table, finished, private: hidden }) {
  const { path } = table;
  for (const route of LISTS) await client.pages(`${path}/${route}`);
  for (const route of LISTS) await client.get(`${path}/${route}?after=0&lang=da`);
  for (const route of ['', ...[...HOLDINGS, 'actions', 'receipt', 'statement'].map((name) => `/${name}`)]) {
    for (const query of ['at=1', 'at=60', `atTime=${FUTURE[0]}`]) await client.get(`${path}${route}?${query}`);
  }
  for (const time of FUTURE) await client.get(`${path}/balances?atTime=${time}`);
  for (const query of [
    ...[
      'account=bank',
      'account=seat:1:deposit',
      'account=salary',
      'holder=seat:1',
      'account=seat:1:cash&format=csv&lang=da',
    ],
    ...['reason=starting-cash', 'reason=car-purchase,car-sale', 'reason=car-purchase&reason=mortgage'],
    ...['fromVersion=0&toVersion=40&format=json', `fromVersion=100&toVersion=${LARGEST}`, `after=${LARGEST}`],
  ]) {
    await client.get(`${path}/ledger?${query}`);
  }
  for (const accept of ['text/csv', 'text/csv, */*;q=0.1', 'application/json', 'text/html,*/*;q=0.8']) {
    await client.get(`${path}/ledger`, { headers: { accept } });
  }
  for (const query of [
    ...['type=player-joined', 'type=player-joined,command-undone', 'type=player-joined&type=game-created'],
    ...['seat=2&limit=1000', 'seat=6&limit=1000', 'wait=0&limit=2', 'wait=60&limit=2'],
  ]) {
    await client.get(`${path}/events?${query}`);
  }
  for (const token of [table.hostToken, table.inviteToken, table.watchToken, ...Object.values(table.seats)]) {
    await client.get(`${path}/actions`, { token, headers: { 'accept-language': 'da-DK,en;q=0.5' } });
  }
  for (const route of ['actions?seat=1&explain=true', 'live?seat=1&explain=true&after=100&include=events']) {
    await client.get(`${path}/${route}`, { token: table.hostToken });
  }
  await client.get(`/v1/games/${table.id.toUpperCase()}`, { headers: { origin: 'https://example.com' } });
  await client.get(path, { headers: { 'if-none-match': '*' } });
  await client.get(`${finished.path}/stream?after=0`);
  await client.get(`${finished.path}/stream`, { headers: { 'last-event-id': '10' } });
  await client.get(`${hidden.path}?token=${hidden.watchToken}`);
  await client.get(hidden.path, { refused: true });
  await client.get(hidden.path, { token: table.hostToken, refused: true });
  for (const query of ['at=9000', 'at=x']) await client.get(`${path}?${query}`, { refused: true });
}

/** The overdue lobby's end is entered later, so only what stands before that is read. */
async function register(client, { finished }) {
  await client.glance('/v1/register/checkpoint');
  const gameHash = hash('sha256', finished.id);
  for (const route of ['entries?limit=5', 'entries?after=2&limit=3', `entries?gameHash=${gameHash}`]) {
    await client.get(`/v1/register/${route}`);
  }
  for (const route of ['proof?index=3&size=11', 'consistency?from=5&to=11']) await client.get(`/v1/register/${route}`);
}

export async function read(client, { overdue: _, ...games }, edition) {
  for (const { path, seats, hostToken } of Object.values(games)) {
    const token = seats[3] ?? hostToken;
    await client.get(path, { token });
    for (const route of ROUTES) await client.get(`${path}/${route}`, { token });
  }
  await parameters(client, games);
  for (const list of ['/v1/games', '/v1/editions', '/v1/keys']) await client.pages(list);
  await client.get(`/v1/keys?after=${(await client.get('/v1/keys')).items[0].id}`);
  for (const query of [
    ...['lobby', 'playing', 'finished', 'cancelled'].map((status) => `status=${status}`),
    ...['bo', 'ÅSE JENSEN', '\u200b', 'Bo\u200b', 'nobody'].map((name) => `player=${encodeURIComponent(name)}`),
    ...['origin=none', 'origin=fork', 'origin=import', 'q=fre', 'access=open', 'free=true', 'format=csv'],
    ...FUTURE.map((time) => `from=2100-01-01T00:00:00Z&to=${time}`),
  ]) {
    await client.get(`/v1/games?${query}`);
  }
  for (const id of ['standard', edition, `${edition}/guide`]) await client.get(`/v1/editions/${id}`);
  for (const path of ['/v1/rules', `${games.table.path}/guide`]) await client.glance(path);
  await readAsAdmin(client);
  await register(client, games);
  for (const path of ['/health', '/health/live', '/health/ready']) await client.get(path);
  for (const path of ['/v1/games/00000000-0000-4000-8000-000000000000', '/v1/editions/deluxe', '/v1/dice']) {
    await client.get(path, { refused: true });
  }
}
