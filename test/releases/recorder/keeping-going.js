// The controls, new tokens and rematches.
import { randomUUID } from 'node:crypto';
import { gameOf } from './client.js';
import { started } from './games.js';

/** It ends paused, with a stand-in at one seat. */
export async function controlled(client) {
  const game = await started(client, { hostControls: true, autoEndTurn: true });
  await client.play(game, 2, { type: 'stand-in', bot: 'cautious' }, 'take-over');
  await client.play(game, 'host', 'pause', 'resume', { type: 'stand-in', bot: 'investor', seat: 3 }, 'pause');
  return game;
}

/** No request before has a key, since its repeat would need the token that it was sent with. */
export async function withNewTokens(client) {
  const game = gameOf(await client.post('/v1/games', { end: { minutes: null, rounds: 10 }, turnSeconds: null }));
  for (const name of ['Åse', 'Bo']) {
    const { seat, token } = await client.post(`${game.path}/players`, { name }, { token: game.inviteToken });
    game.seats[seat] = token;
  }
  await client.play(game, 'host', { type: 'start', firstSeat: 1 });
  const replace = async (role, token) => (await client.post(`${game.path}/tokens`, { role }, { token })).token;
  const dead = game.seats[1];
  game.seats[1] = await replace('seat', dead);
  for (const role of ['invite', 'watch', 'host']) game[`${role}Token`] = await replace(role, game.hostToken);
  await client.get(`${game.path}/actions`, { token: dead, refused: true });
  return game;
}

/** Cancelled, so that it does not expire later. */
export async function rematchOf(client, { path, hostToken: token }) {
  const game = gameOf(await client.post(`${path}/rematch`, {}, { token, key: randomUUID() }));
  await client.post(`${path}/rematch`, {}, { token, refused: true });
  await client.play(game, 'host', 'cancel');
  return game;
}
