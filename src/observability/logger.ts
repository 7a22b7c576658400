import { pino, type DestinationStream, type Logger } from 'pino';
import type { Config } from '../config/config.js';
import { sqlState } from '../database/errors.js';
import { secretHider } from './secrets.js';

/** Only chosen fields, and no message from the database or from Prisma: those quote parameters, which may be seeds. */
function describeError(error: unknown): object {
  if (!(error instanceof Object) || !('message' in error)) return { type: typeof error };
  const { name, message, stack = '', code } = error as NodeJS.ErrnoException;
  const state = sqlState(error) ?? undefined;
  const quotesData = state !== undefined || /^(Prisma|DriverAdapter)/.test(name);
  const frames = stack.replace(message, '').match(/(?<=^ +at ).*/gm);
  return { type: name, code, sqlState: state, message: quotesData ? undefined : message, stack: frames };
}

/** One JSON object a line, on standard output by default. */
export function createLogger(config: Config, destination?: DestinationStream): Logger {
  return pino(
    {
      level: config.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError, req: ({ method }: { method: string }) => ({ method }) },
      // We log no secret, but a library's message may quote an address that holds one.
      hooks: { streamWrite: secretHider(config) },
    },
    destination,
  );
}
