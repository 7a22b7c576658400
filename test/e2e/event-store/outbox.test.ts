import { Topic } from '../../../src/event-store/outbox.js';
import { writeInBulk } from '../../../src/event-store/row-changes.js';
import { describeOnPostgres } from '../../support/database.js';
import { eventually } from '../../support/service.js';
import { anAppend, AT, useStore } from './fixtures.js';

const world = useStore();
const [news, gossip] = [new Topic<string>('news'), new Topic<string>('gossip')];
const LATER = '2026-03-01T12:00:01.000Z';
const PATIENT = 600_000;

const saying = (topic, version, ...data) => ({ writes: [topic.notes({ version, at: AT }, data)] });
const take = async (topic, limit = 10) =>
  (await topic.hold(world.database, PATIENT, (transaction) => topic.take(transaction, limit))).map(({ data }) => data);

it('gives each note once, in its game’s order, and only to its topic', async () => {
  const game = await world.aGame({ writes: [...saying(news, 1, 'b', 'a').writes, ...saying(gossip, 1, 'x').writes] });
  await world.store.append(anAppend(game, 1, saying(news, 2, 'c')));
  expect([await take(news, 2), await take(news), await take(news)]).toEqual([['b', 'a'], ['c'], []]);
  expect([await news.hasNotes(world.database.prisma), await gossip.hasNotes(world.database.prisma)]).toEqual([
    false,
    true,
  ]);
  expect(await gossip.hold(world.database, PATIENT, (transaction) => gossip.take(transaction, 1))).toEqual([
    { game, version: 1, at: AT, data: 'x' },
  ]);
});

it('has no note of an append that lost', async () => {
  const game = await world.aGame();
  expect(await world.store.append(anAppend(game, 2, saying(news, 3, 'lost')))).toBe('conflict');
  expect(await take(news)).toEqual([]);
});

it('keeps the notes of a consumer that fails', async () => {
  await world.aGame(saying(news, 1, 'kept'));
  const failing = news.hold(world.database, PATIENT, async (transaction) => {
    await news.take(transaction, 10);
    throw new Error('A crash');
  });
  await expect(failing).rejects.toThrow('A crash');
  expect(await take(news)).toEqual(['kept']);
});

describeOnPostgres('beside other transactions', () => {
  it('gives a note that commits late after those that were written later', async () => {
    const slow = await world.aGame();
    await world.database.prisma.$transaction(async (transaction) => {
      await writeInBulk(transaction, slow, saying(news, 2, 'late').writes);
      await world.aGame({ writes: [news.notes({ version: 1, at: LATER }, ['prompt'])] });
      expect(await take(news)).toEqual(['prompt']);
    });
    expect(await take(news)).toEqual(['late']);
  });

  it('lets one at a time hold a topic, and holds up no other topic and no append', async () => {
    const waiters = `SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND NOT granted
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;
    let second;
    await news.hold(world.database, PATIENT, async (transaction) => {
      second = take(news);
      await eventually(async () => (await world.sql(waiters)).length === 1);
      await world.aGame(saying(news, 1, 'first', 'second'));
      expect(await take(gossip)).toEqual([]);
      expect(await news.take(transaction, 1)).toMatchObject([{ data: 'first' }]);
    });
    expect(await second).toEqual(['second']);
  });

  it('takes the topic and its notes from a holder that has frozen', async () => {
    await world.aGame(saying(news, 1, 'saved'));
    let rescued;
    const frozen = news.hold(world.database, 200, async (transaction) => {
      await news.take(transaction, 10);
      rescued = await take(news);
    });
    await expect(frozen).rejects.toThrow();
    expect(rescued).toEqual(['saved']);
  });
});
