import { aStartedGame } from './hosted-game.js';
import { expectStatus, type Api } from './service.js';
import { testEdition } from './test-edition.js';

/** A started table game on the frozen test edition, where a test decides every die. */
async function aTableGame(api: Api, options: object = {}, players = 2) {
  const { body } = expectStatus(await api.post('/v1/editions', testEdition()), 201);
  return aStartedGame(api, { chance: 'table', edition: body.id, ...options }, players);
}

/** Seat 1 has bought a car and just landed on the branch, square 17. The others stand on square 2. */
export async function atTheBranch(api: Api, options: object = {}, players = 2) {
  const game = await aTableGame(api, options, players);
  await game.send(1, { type: 'buy-car' });
  await game.roll([6, 6]);
  await game.endTurn();
  for (let seat = 2; seat <= players; seat++) {
    await game.roll([1]);
    await game.endTurn();
  }
  await game.roll([2, 2]);
  return game;
}

/** Åse has a car, 1,000 on deposit and the plot on square 5. Bo has just paid her 500 in rent for it. */
export async function afterARent(api: Api) {
  const game = await atTheBranch(api);
  await game.send(1, { type: 'deposit', amount: 1_000 });
  await game.endTurn();
  await game.roll([1]);
  await game.endTurn();
  await game.send(1, { type: 'buy-plot', square: 5 });
  await game.roll([1, 1]);
  await game.endTurn();
  await game.roll([2]);
  return game;
}
