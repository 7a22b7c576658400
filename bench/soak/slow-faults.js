// The faults that last for seconds, or need more than PostgreSQL on the machine. `--quick` leaves them out.
import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE_MS, until } from './caller.js';
import { APPENDS, NUMBERING } from './faults.js';
import { restoreElsewhere } from './restore.js';
import { aStandbyOf, ask } from './standby.js';

/** Some are shorter than the service's timeouts, and some longer. */
const aWhile = (dice) => sleep(dice.between(500, 8000));

/** A server that had no room for its write-ahead log has ended. */
async function fillDisk({ cluster: { machine, postgres }, dice }) {
  machine.set({ diskIsFull: true });
  await aWhile(dice);
  machine.set({ diskIsFull: false });
  const isBack = () =>
    ask(postgres, 'SELECT true AS answer').catch(async () => void (postgres.isRunning() || (await postgres.start())));
  if (!(await until(isBack, PATIENCE_MS))) throw new Error('PostgreSQL did not come back');
}

/** With requests in flight. The standby is synchronous, so nothing may be lost. */
async function failOverInPlay({ cluster, atEnd }) {
  const { standby, synchronise } = await aStandbyOf(cluster, atEnd);
  await synchronise();
  const primary = cluster.postgres;
  // The port of the dead server may go to another program.
  for (const node of cluster.nodes) node.postgres = null;
  await primary.remove();
  // The instances meet it read-only first.
  for (const holder of [cluster, ...cluster.nodes]) holder.postgres = standby;
  await standby.promote();
}

/** These strike the database, so no two of them can come at once. */
export const SERVER_FAULTS = {
  'fill the disk': fillDisk,
  'fail over in mid-play': failOverInPlay,
};

/** These stop everything, so no other can come with them. */
export const LONE_FAULTS = { 'restore into a new database': restoreElsewhere };

export const SLOW_FAULTS = {
  ...SERVER_FAULTS,
  ...LONE_FAULTS,
  async 'kill PgBouncer'({ cluster }) {
    const { pooler } = cluster.nodes.find((node) => node.pooler);
    await pooler.kill();
    await pooler.start();
  },
  'silence the network to the database': ({ node, dice }) => node.back.silence(aWhile(dice)),
  'silence the network to the clients': ({ node, dice }) => node.front.silence(aWhile(dice)),
  'silence the open connections for good': ({ node, dice }) =>
    node.back.swallowFrom(dice.oneOf([...APPENDS, NUMBERING])),
  async 'freeze an instance'({ node: { instance }, dice }) {
    instance.child.kill('SIGSTOP');
    await aWhile(dice);
    instance.child.kill('SIGCONT');
  },
  "step an instance's clock": ({ node }) => void node.instance.child.kill('SIGUSR2'),
  "step the database's clock": ({ cluster, dice }) => cluster.machine.set({ secondsAhead: dice.between(-5, 5) }),
  "fail a webhook's message": ({ receiver, dice }) =>
    receiver.atNext(dice.oneOf([(answer) => answer.writeHead(500).end(), (answer) => answer.destroy(), () => {}])),
};
