import type { Logger } from 'pino';

/** SQLSTATEs: connection failures, no resources, a timeout or shutdown, a failing disk, a lock not had, a standby, an idle transaction. */
const AWAY_STATES = /^(08|53|57|58|55P03$|25006$|25P03$)/;
/** What a server that we could use at start-up answers once it has been replaced, shut to us or put behind a pooler. */
const SHUT_OUT_STATES = /^(28|3D000$|55000$|26000$|42P05$)/;
const SOCKET_CODES = /^(ECONN(REFUSED|RESET|ABORTED)|EPIPE|ETIMEDOUT|E(HOST|NET)(UNREACH|DOWN)|ENOTFOUND|EAI_AGAIN)$/;
const PRISMA_CODES = /^(P1001|P1002|P1008|P1011|P1017|P2024|P2028|P2037)$/;
const ADAPTER_KINDS = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections|TlsConnectionError)$/;
/** pg gives these failures no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|Query read timeout|timeout expired|timeout exceeded when trying to connect|Client (has encountered a connection error|was closed)|Cannot use a pool after calling end)/;

type Fields = Readonly<Record<string, unknown>>;

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/** An error and those inside it: Prisma wraps the adapter's error, which wraps the driver's. */
function layers(error: unknown): Fields[] {
  if (!isObject(error)) return [];
  const inner = isObject(error.meta) ? error.meta.driverAdapterError : error.cause;
  return [error, ...layers(inner)];
}

function matches(pattern: RegExp, value: unknown): boolean {
  return typeof value === 'string' && pattern.test(value);
}

/** The SQLSTATE with which PostgreSQL answered, or null if the error is not an answer from it. */
export function sqlState(error: unknown): string | null {
  for (const layer of layers(error)) {
    const state = 'severity' in layer ? (layer.originalCode ?? layer.code) : layer.originalCode;
    if (typeof state === 'string') return state;
  }
  return null;
}

/** Whether the database is down, hung or too busy, so that trying later may work. A write may still have committed. */
export function isDatabaseAway(error: unknown): boolean {
  const state = sqlState(error);
  if (state !== null) return AWAY_STATES.test(state) || SHUT_OUT_STATES.test(state);
  return layers(error).some(
    (layer) =>
      layer.syscall === 'connect' ||
      matches(SOCKET_CODES, layer.code) ||
      matches(PRISMA_CODES, layer.code) ||
      matches(ADAPTER_KINDS, layer.kind) ||
      matches(DRIVER_MESSAGES, layer.message),
  );
}

/** An error's cause on one line. Node reports a failure to reach several addresses with a code and no message. */
export function causeOf(error: unknown): string {
  const cause = isObject(error) ? error.message || error.code || error.name : error;
  return String(cause).replace(/\s+/g, ' ');
}

export function isUniqueViolation(error: unknown): boolean {
  return sqlState(error) === '23505';
}

export function isForeignKeyViolation(error: unknown): boolean {
  return sqlState(error) === '23503';
}

/** For work in the background, which is tried again anyway while the database is away. */
export function logUnlessAway(logger: Logger, message: string): (error: unknown) => void {
  return (error) => {
    if (!isDatabaseAway(error)) logger.error({ err: error }, message);
  };
}
