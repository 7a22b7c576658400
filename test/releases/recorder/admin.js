// What an operator does.
import { SETTINGS } from '../exchange.js';
import { started } from './games.js';

const ADMIN = { token: SETTINGS.FINANS_ADMIN_TOKEN };

/** Gives a game that is hidden. `spare` is an edition that no game uses. */
export async function administer(client, games, spare) {
  await client.post('/v1/admin/rebuild', { game: games.table.id }, ADMIN);
  await client.post('/v1/admin/rebuild', {}, ADMIN);
  await client.delete(`/v1/admin/games/${(await client.post('/v1/games', {})).game.id}`, ADMIN);
  const purge = { endedBefore: '2020-01-01', botsOnly: true, limit: 5 };
  for (const dryRun of [true, false]) await client.post('/v1/admin/purges', { ...purge, dryRun }, ADMIN);
  await client.delete(`/v1/admin/editions/${(await client.post('/v1/editions?listed=true', spare)).id}`, ADMIN);

  const hidden = await started(client, { name: 'Skjult' });
  await client.patch(`/v1/admin/games/${hidden.id}`, { hidden: true }, ADMIN);
  // The overdue lobby is in the list of games, and a backup holds its time.
  const common = 'from=2020-01-01&to=2200-01-01&q=fre&access=public&limit=5';
  for (const list of [`games?${common}&hidden=false&status=playing`, `clubs?${common}`, 'backup']) {
    await client.glance(`/v1/admin/${list}`, ADMIN);
  }
  return hidden;
}

export async function readAsAdmin(client) {
  for (const list of ['games?status=finished', 'clubs']) await client.pages(`/v1/admin/${list}`, ADMIN);
}
