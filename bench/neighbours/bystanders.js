import { setTimeout as sleep } from 'node:timers/promises';

const PAUSE_MS = 20;
const LOOK_MS = 10;
const MOST_COMMANDS = 10_000;
const BANKERS_COMMANDS = [{ type: 'buy-car', seat: 1 }, { type: 'undo' }];
const PERSONS_CHOICES = ['roll', 'end-turn', 'decline'];

/** A table game whose banker buys a car and undoes it. Gives a function that plays on for as long as a load lasts. */
export async function bystander(server) {
  const { path, hostToken } = await server.game({ chance: 'table' });
  let accepted = 0;
  return async (load) => {
    const seen = { slowest: 0, refused: 0 };
    let loaded = true;
    const play = async () => {
      for (let sent = 0; loaded; sent++) {
        if (sent === MOST_COMMANDS) throw new Error('The load did not end');
        const start = performance.now();
        const { status } = await server.try(`${path}/commands`, BANKERS_COMMANDS[accepted % 2], hostToken);
        seen.slowest = Math.max(seen.slowest, performance.now() - start);
        if (status === 200) accepted++;
        else seen.refused++;
        await sleep(PAUSE_MS);
      }
    };
    const [, figures] = await Promise.all([play(), load().finally(() => (loaded = false))]);
    return { ...seen, figures };
  };
}

/** A person plays three bots for so long. Gives the milliseconds from each `end-turn` until the person is awaited. */
export async function waitsForBots(server, seconds, bot = 'investor') {
  const rich = { rules: { startingCash: 1_000_000 } };
  const { path, tokens } = await server.game(rich, [undefined, bot, bot, bot]);
  const waits = [];
  let handedOver;
  for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
    if ((await server.call(path)).awaiting?.seat !== 1) {
      await sleep(LOOK_MS);
      continue;
    }
    if (handedOver) waits.push(performance.now() - handedOver);
    const commands = (await server.call(`${path}/actions`, undefined, tokens[0])).actions.map(({ command }) => command);
    const command = commands.find(({ type }) => PERSONS_CHOICES.includes(type)) ?? commands[0];
    await server.call(`${path}/commands`, command, tokens[0]);
    handedOver = command.type === 'end-turn' ? performance.now() : undefined;
  }
  return waits.length > 0 ? waits : [seconds * 1000];
}
