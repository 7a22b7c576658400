import { randomUUID } from 'node:crypto';
import { EventStore } from '../../../src/event-store/event-store.js';
import { Overloaded } from '../../../src/event-store/overloaded.js';
import { anAppend, balances, someEvents, useStore } from './fixtures.js';

const world = useStore();
const events = someEvents(0, 2500);

/** A store that runs `between` after each part of a long log. */
function interrupted(between: (parts: number) => unknown) {
  let parts = 0;
  const watch = async ({ args, query }) => {
    const result = await query(args);
    if (args[0].includes('UPDATE drafts')) await between(++parts);
    return result;
  };
  return new EventStore(world.database.prisma.$extends({ query: { $queryRawUnsafe: watch } }) as any);
}

async function remains(game) {
  const { prisma } = world.database;
  const where = { gameId: game };
  return [await world.store.version(game), await prisma.event.count({ where }), await prisma.draft.count({ where })];
}

it('serves other games between the parts of a long log, which is no game until it is whole', async () => {
  const [game, other] = [randomUUID(), await world.aGame()];
  const seen = [];
  const store = interrupted(async (parts) => {
    seen.push([await world.store.append(anAppend(other, parts)), await world.store.version(game)]);
  });
  expect(await store.append(anAppend(game, 0, { events, writes: [balances({ a: 1 })] }))).toBe('appended');
  expect(seen).toEqual(Array(7).fill(['appended', null]));
  expect(await remains(game)).toEqual([2500, 2500, 0]);
});

it('stops when its caller has gone, and leaves nothing', async () => {
  const [game, caller] = [randomUUID(), new AbortController()];
  const between = jest.fn((parts) => parts === 4 && caller.abort());
  await expect(interrupted(between).append(anAppend(game, 0, { events, signal: caller.signal }))).rejects.toThrow(
    /abort/,
  );
  expect(between).toHaveBeenCalledTimes(4);
  expect(await remains(game)).toEqual([null, 0, 0]);
});

it.each([2, 7])('makes no game of a log whose part %i a failover took', async (lost) => {
  const game = randomUUID();
  const store = interrupted(
    (parts) => parts === lost && world.sql('UPDATE drafts SET parts = parts - 1 WHERE game_id = $1::uuid', game),
  );
  await expect(store.append(anAppend(game, 0, { events }))).rejects.toThrow(Overloaded);
  expect(await remains(game)).toEqual([null, 0, 0]);
});

it('sweeps away what a dead process left, and not what is still being written', async () => {
  const [dead, living] = [randomUUID(), randomUUID()];
  for (const game of [dead, living]) {
    await new Promise((died) => {
      const hang = (parts) => parts === 3 && new Promise(() => died(null));
      void interrupted(hang).append(anAppend(game, 0, { events }));
    });
  }
  await world.sql("UPDATE drafts SET touched_at = now() - interval '11 minutes' WHERE game_id = $1::uuid", dead);
  await world.store.sweep([]);
  expect([await remains(dead), await remains(living)]).toEqual([
    [null, 0, 0],
    [null, 1200, 1],
  ]);
});
