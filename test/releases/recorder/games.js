export const NO_CLOCK = { end: { minutes: null, rounds: 10_000 }, turnSeconds: null };

export async function started(client, options, players = ['Åse', 'Bo', '=Cai, "3"']) {
  const game = await client.open({ ...NO_CLOCK, ...options }, players);
  await client.play(game, 'host', { type: 'start', firstSeat: 1 });
  return game;
}
