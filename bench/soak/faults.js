import { setTimeout as sleep } from 'node:timers/promises';
import { ADMIN_TOKEN } from './instance.js';

/** What the statement of an append holds. A kind is drawn first, or creations and joins would seldom be hit. */
export const APPENDS = [/command-accepted/, /command-accepted/, /player-joined/, /game-created/];
/** What the statement holds that adds items to the club's feed. */
export const NUMBERING = /"type":"your-turn".*"place":\d+}]/;
const POSTS = [/^POST \S+\/commands /, /^POST \S+\/commands /, /^POST \S+\/players /, /^POST \S+\/games /];

async function killAndStart({ instance }) {
  await instance.kill();
  await instance.start();
}

async function killBeforeAnswer(node, wire, pattern) {
  await wire.loseAnswer(pattern, () => node.instance.kill());
  await node.instance.start();
}

async function killInRebuild({ node, dice }) {
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, 'content-type': 'application/json' };
  const rebuild = fetch(`${node.url}/v1/admin/rebuild`, { method: 'POST', headers, body: '{}' }).catch(() => {});
  await sleep(dice.between(10, 150));
  await killAndStart(node);
  await rebuild;
}

/** Each fault strikes one `node`, and resolves once everything runs again. */
export const EMBEDDED_FAULTS = {
  'kill an instance': ({ node }) => killAndStart(node),
  'kill an instance in a rebuild': killInRebuild,
  'kill an instance and lose its answer': ({ node, dice }) => killBeforeAnswer(node, node.front, dice.oneOf(POSTS)),
};

export const POSTGRES_FAULTS = {
  'kill an instance': EMBEDDED_FAULTS['kill an instance'],
  'kill an instance in a rebuild': killInRebuild,
  'kill an instance in mid-commit': ({ node, dice }) =>
    killBeforeAnswer(node, node.back, dice.oneOf([...APPENDS, NUMBERING])),
  async 'crash PostgreSQL'({ cluster: { postgres } }) {
    await postgres.crash();
    await postgres.start();
  },
  'lose the answer to a commit': ({ node, dice }) => node.back.loseAnswer(dice.oneOf(APPENDS)),
  'deliver a commit after its cut': ({ node, dice }) =>
    node.back.deliverLate(dice.oneOf(APPENDS), dice.between(0, 200)),
  'lose the answer to a client': ({ node, dice }) => node.front.loseAnswer(dice.oneOf(POSTS)),
  'cut every connection of an instance'({ node }) {
    node.front.cutAll();
    node.back.cutAll();
  },
  'forget a member': ({ club }) => club.forgetVisitor(),
  async 'rebuild the projections'({ caller }) {
    // Only those in play can race with a rebuild, and all games would take longer with each fault.
    for (const { id } of (await caller.get('/v1/games?status=playing')).items) {
      const { status, body } = await caller.post('/v1/admin/rebuild', ADMIN_TOKEN, { game: id });
      if (status !== 200) throw new Error(`A rebuild failed: ${JSON.stringify(body)}`);
    }
  },
};
