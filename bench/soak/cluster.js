import { startPostgres } from '../../scripts/private-postgres.js';
import { embeddedDatabase, Instance } from './instance.js';
import { aMachine } from './machine.js';
import { aPooler } from './pooler.js';
import { Wire } from './wire.js';

const preloaded = (file) => ['--import', new URL(file, import.meta.url).href];
/** A default under which a crash loses commits, so the service has to insist on durability itself. */
export const CARELESS = { synchronous_commit: 'off' };

/**
 * Two instances on a private PostgreSQL, or one on the embedded database.
 * Clients reach an instance by its `front` wire, and it reaches its `postgres` by its `back` wire.
 * Unless the soak is `quick`, that of the second leads to a `pooler`, and PostgreSQL runs on a `machine` of ours.
 */
export async function startCluster({ embedded, quick, sabotage }, settings, atEnd) {
  const machine = embedded || quick ? null : aMachine(atEnd);
  const postgres = embedded ? null : await startPostgres(CARELESS, machine?.env);
  const cluster = { postgres, machine };
  atEnd(() => cluster.postgres?.remove());

  async function aWire(target) {
    const wire = await Wire.to(target);
    atEnd(() => wire.close());
    return wire;
  }

  async function startNode(database, preloads, node = {}) {
    const instance = new Instance({ ...database, ...settings }, [
      ...preloads,
      ...(sabotage ? preloaded('sabotage.js') : []),
    ]);
    const front = await aWire(() => instance.port);
    atEnd(() => instance.kill());
    await instance.start();
    return Object.assign(node, { instance, front, url: `http://127.0.0.1:${front.port}` });
  }

  async function startOnPostgres(hoursAhead, pooled) {
    const node = { postgres };
    node.back = await aWire(() => node.postgres?.port);
    if (pooled) {
      node.pooler = aPooler(node.back.port, atEnd);
      await node.pooler.start();
      node.back = await aWire(() => node.pooler.port);
    }
    const url = postgres.url.replace(`:${postgres.port}/`, `:${node.back.port}/`) + (pooled ? '?pgbouncer=true' : '');
    return startNode({ DATABASE_URL: url, SOAK_HOURS_AHEAD: hoursAhead }, preloaded('wrong-clock.js'), node);
  }

  cluster.nodes = embedded
    ? [await startNode(embeddedDatabase(atEnd), [])]
    : await Promise.all([startOnPostgres(5, false), startOnPostgres(-7, !quick)]);
  return cluster;
}
