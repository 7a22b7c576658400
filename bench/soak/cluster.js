import { startPostgres } from '../../scripts/private-postgres.js';
import { embeddedDatabase, Instance } from './instance.js';
import { Wire } from './wire.js';

const SABOTAGE = ['--import', new URL('sabotage.js', import.meta.url).href];
/** A default under which a crash loses commits, so the service has to insist on durability itself. */
const CARELESS = { synchronous_commit: 'off' };

/**
 * Two instances on a private PostgreSQL, or one on the embedded database.
 * Clients reach an instance by its `front` wire, and it reaches its `postgres` by its `back` wire.
 */
export async function startCluster({ embedded, sabotage }, atEnd) {
  const postgres = embedded ? null : await startPostgres(CARELESS);
  atEnd(() => postgres?.remove());

  async function startNode() {
    const node = { postgres };
    const back = postgres && (await Wire.to(() => node.postgres?.port));
    const database = back
      ? { DATABASE_URL: postgres.url.replace(`:${postgres.port}/`, `:${back.port}/`) }
      : embeddedDatabase(atEnd);
    const instance = new Instance(database, sabotage ? SABOTAGE : []);
    const front = await Wire.to(() => instance.port);
    atEnd(async () => {
      await instance.kill();
      front.close();
      back?.close();
    });
    await instance.start();
    return Object.assign(node, { instance, front, back, url: `http://127.0.0.1:${front.port}` });
  }

  const nodes = await Promise.all(embedded ? [startNode()] : [startNode(), startNode()]);
  return { postgres, nodes };
}
