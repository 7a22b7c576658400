import { Topic } from '../../../src/event-store/outbox.js';
import { writeInBulk } from '../../../src/event-store/row-changes.js';
import { AT, balances, useStore } from './fixtures.js';

const world = useStore();

it('applies the changes to one table in their order, also when those of another stand between them', async () => {
  const { prisma } = world.database;
  const game = await world.aGame();
  const news = new Topic('news');
  const note = (version) => news.notes({ version, at: AT }, ['x']);
  const writes = [balances({ bank: 1, salary: 5 }), note(2), balances({ bank: 2 }), note(3), balances({}, ['salary'])];

  await prisma.$transaction((transaction) => writeInBulk(transaction, game, writes));

  expect(await prisma.balance.findMany({ where: { gameId: game } })).toMatchObject([{ account: 'bank', balance: 2n }]);
  expect(await prisma.$queryRaw`SELECT version FROM outbox WHERE topic = 'news' ORDER BY version`).toEqual([
    { version: 2 },
    { version: 3 },
  ]);
});
