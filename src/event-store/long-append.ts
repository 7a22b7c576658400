import type { PrismaClient } from '../generated/prisma/client.js';
import { runAppends, type OnLock, type StatementOutcome } from './append-statement.js';
import { allWrites, type Append } from './append.js';
import { PartialLogLost, PartialLogs } from './partial-logs.js';
import { Overloaded } from './overloaded.js';
import { writeInBulk, type Queryable } from './row-changes.js';
import { isHistory, type Write } from './table.js';

async function writeHead(
  transaction: Queryable,
  append: Append,
  writes: readonly Write[],
  onLock: OnLock,
): Promise<StatementOutcome> {
  const [outcome = 'locked'] = await runAppends(transaction, [{ append, changes: [] }], onLock);
  if (outcome === 'appended') await writeInBulk(transaction, append.game, writes);
  return outcome;
}

async function createInParts(prisma: PrismaClient, append: Append, onLock: OnLock): Promise<StatementOutcome> {
  const writes = allWrites(append);
  const history = writes.filter(({ table }) => isHistory(table));
  const rest = writes.filter(({ table }) => !isHistory(table));
  const partialLogs = new PartialLogs(prisma);
  try {
    const parts = await partialLogs.write(append.game, history, append.signal);
    if (parts === null) return 'conflict';
    return await prisma.$transaction(async (transaction) => {
      await partialLogs.finish(transaction, append.game, parts);
      return writeHead(transaction, append, rest, onLock);
    });
  } catch (error) {
    const tables = history.map(({ table }) => table);
    // What cannot be removed now is left to the sweep.
    await partialLogs.discard(append.game, tables).catch(() => {});
    throw error instanceof PartialLogLost ? new Overloaded() : error;
  }
}

/** Writes an append that is too much for one statement: a whole copied log, or a very long command. */
export function writeLongAppend(prisma: PrismaClient, append: Append, onLock: OnLock): Promise<StatementOutcome> {
  return append.expected.version === 0
    ? createInParts(prisma, append, onLock)
    : prisma.$transaction((transaction) => writeHead(transaction, append, allWrites(append), onLock));
}
