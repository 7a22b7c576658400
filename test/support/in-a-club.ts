import type { HostedGame } from './hosted-game.js';

export const pseudonym = ({ id }: { id: string }) => `Member ${id.slice(0, 8)}`;

export const names = (items) => items.map(({ name }) => name);

/** Who the token is in the game, such as `seat 1`, or else the status that it is refused with. */
export async function you(game: HostedGame, token: string, on = game.api) {
  const { status, body } = await on.get(`${game.path}/actions`, { token });
  return body.you ? `${body.you.role} ${body.you.seat ?? ''}`.trim() : status;
}

export function join(game: HostedGame, token?: string, body = {}, key?: string) {
  return game.api.post(`${game.path}/players`, body, { token, key });
}
