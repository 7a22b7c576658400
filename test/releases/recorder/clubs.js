// Clubs, their feeds and their webhooks.
import { randomUUID } from 'node:crypto';
import { gameOf } from './client.js';
import { NO_CLOCK } from './games.js';

async function open(client, options, names) {
  const { club, clubToken: token } = await client.post('/v1/clubs', options, { key: randomUUID() });
  const path = `/v1/clubs/${club.id}`;
  const members = [];
  for (const body of names) {
    const { member, token: own } = await client.post(`${path}/members`, body, { token });
    members.push({ id: member.id, token: own });
  }
  return { path, token, members };
}

async function started(client, { path, token, members }, options, key) {
  const body = { ...NO_CLOCK, ...options, members: members.map(({ id }) => id) };
  const game = gameOf(await client.post(`${path}/games`, body, { token, key }));
  members.forEach((member, place) => (game.seats[place + 1] = member.token));
  await client.play(game, 'host', { type: 'start', firstSeat: 1 });
  return game;
}

/** This club has no game, so nothing is ever sent. */
async function withWebhook(client) {
  const club = await open(client, { name: 'Stille', access: 'private' }, []);
  const token = (await client.post(`${club.path}/tokens`, {}, club)).token;
  const add = (body) => client.post(`${club.path}/webhooks`, body, { token });
  const { webhook } = await add({ url: 'https://hooks.invalid/finans', types: ['your-turn'], after: 0 });
  await client.post(`${club.path}/webhooks/${webhook.id}/secrets`, {}, { token });
  const spare = await add({ url: 'http://hooks.invalid:8080/' });
  await client.delete(`${club.path}/webhooks/${spare.webhook.id}`, { token });
  return { ...club, token, webhook: webhook.id };
}

/** At a table, so that each has had a turn whatever the dice. The second member loses. */
async function finished(client, club, season) {
  const game = await started(client, club, { chance: 'table', season });
  for (const seat of [1, 2]) await client.play(game, seat, 'roll', [1], 'end-turn');
  await client.play(game, 2, 'resign');
  return game;
}

/** A league with a result whose loser is forgotten, one that is struck, a void game, and a private one in play. */
export async function writeClubs(client) {
  const league = await open(client, { name: 'Fredagsligaen', access: 'public' }, [
    { name: 'Åse', ref: 'user-1' },
    { name: 'Bo' },
    { name: 'Cai' },
  ]);
  const { path, token } = league;
  const [aase, bo, cai] = league.members;
  await client.post(`${path}/members`, { name: 'Åse', ref: 'user-1' }, { token, refused: true });
  bo.token = (await client.post(`${path}/tokens`, { member: bo.id }, { token })).token;
  await client.patch(`${path}/members/${bo.id}`, { name: 'Bodil' }, { token });
  await client.post(`${path}/tokens`, { member: bo.id, keep: true }, bo);
  await client.post(`${path}/tokens`, { role: 'watch' }, { token });
  // With no key, since a repeat would not name the member who is forgotten.
  const clubFinished = await finished(client, { ...league, members: [aase, cai] }, 'Forår');
  await client.delete(`${path}/members/${cai.id}`, { token });
  const clubStruck = await finished(client, { ...league, members: [bo, aase] }, 'Efterår');
  await client.delete(`${path}/results/${clubStruck.id}`, { token });
  const clubVoid = await started(client, { ...league, members: [aase, bo] }, {});
  await client.play(clubVoid, 2, 'resign');
  const clubRunning = await started(client, { ...league, members: [aase, bo] }, { access: 'private' }, randomUUID());
  return {
    games: { clubFinished, clubStruck, clubVoid, clubRunning },
    clubs: { league, quiet: await withWebhook(client) },
  };
}

export async function readClubs(client, { league, quiet }) {
  const { id: member, token: memberToken } = league.members[0];
  const season = encodeURIComponent('Forår');
  for (const token of [undefined, memberToken, league.token]) {
    for (const route of ['', '/members', `/members/${member}`, '/games', '/table']) {
      await client.get(league.path + route, { token });
    }
  }
  for (const list of ['members', 'games', 'table', 'seasons']) await client.pages(`${league.path}/${list}`, league);
  for (const route of [
    ...[`member=${member}`, `awaiting=${member}`, 'status=playing,finished', `season=${season}`].map(
      (query) => `games?${query}`,
    ),
    ...[`table?season=${season}`, 'table?format=csv&lang=da', `members/${member}?season=${season}`],
    ...['members?ref=user-1', 'feed', 'feed?after=1&limit=2', `feed?member=${member}&wait=0`],
  ]) {
    await client.get(`${league.path}/${route}`, league);
  }
  await client.get(`${league.path}/feed?after=0`, { ...league, headers: { accept: 'text/event-stream' } });
  for (const route of ['', '/webhooks', `/webhooks/${quiet.webhook}`]) await client.get(quiet.path + route, quiet);
  await client.get(quiet.path, { refused: true });
}
