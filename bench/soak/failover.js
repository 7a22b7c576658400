// A failover that loses commits. One instance is switched over late, and finds another history than the one it holds.
import { Caller, LONGEST_CATCH_UP_MS, until } from './caller.js';
import { FailoverGame } from './failover-game.js';
import { aStandbyOf } from './standby.js';
import { judgeSurvivor, lostIn } from './verdict.js';

const RANDOM_GAMES = 2;

async function started(caller) {
  const game = await FailoverGame.create(caller, { rules: { startingCash: 100_000 } });
  for (const name of ['Åse', 'Bo']) await game.join(caller, name);
  await game.send(caller, 'host', { type: 'start' });
  return game;
}

/**
 * Each kind of game has a step for the `late` instance while the standby lags, one for the `early` instance after the
 * promotion, and one for when both are back. A cache may be met first by a read or by a command, so both are tried.
 */
function plots(late, early, dice) {
  const sameVersion = (readFirst) => ({
    open: () => started(late),
    lose: (game) => game.send(late, 'seat:1', { type: 'buy-car' }),
    diverge: (game) => game.send(early, 'seat:1', { type: 'buy-car' }),
    async resume(game) {
      if (readFirst) await game.read(late);
      await game.send(late, 'seat:1', { type: 'roll' });
    },
  });
  const atRandom = (readFirst) => ({
    open: () => started(late),
    async lose(game) {
      for (let moves = dice.between(1, 6); moves > 0; moves--) await game.move(late);
    },
    async diverge(game) {
      const lostVersion = game.version;
      do await game.move(early);
      while (game.version < lostVersion);
    },
    async resume(game) {
      if (readFirst) await game.read(late);
      await game.move(early, late);
      await game.move(late);
    },
  });
  const setBack = { ...atRandom(true), diverge: () => {} };
  const lostTokens = {
    open: () => FailoverGame.create(late),
    async lose(game) {
      game.lostToken = await game.join(late, 'Åse');
      game.lostGame = await FailoverGame.create(late);
      await late.get(`${game.path}/actions`, game.lostToken);
      await late.get(game.lostGame.path, game.lostGame.tokens.host);
    },
    // The same seat at the same version.
    diverge: (game) => game.join(early, 'Bo'),
    async resume(game) {
      for (const caller of [late, early]) {
        await game.expectStatus(caller, 'a lost token', 401, `${game.path}/actions`, game.lostToken);
        await game.expectStatus(caller, "its heir's token", 200, `${game.path}/actions`, game.tokens['seat:1']);
        await game.expectStatus(caller, 'a lost game', 404, game.lostGame.path, game.lostGame.tokens.host);
      }
    },
  };
  const random = Array.from({ length: RANDOM_GAMES }, () => [atRandom(true), atRandom(false)]).flat();
  return [sameVersion(true), sameVersion(false), ...random, setBack, lostTokens];
}

/** Streams get to catch up or close. Then the instances are killed, so that the truth comes from no cache. */
async function judge(games, nodes, caller, record) {
  let logs;
  const settled = (game, at) =>
    game.streams.every(({ seen, closed }) => closed || seen.at(-1)?.hash === logs[at].at(-1).hash);
  // Read anew each time, since a slow failover is an outage, whose time a lobby is given back.
  const allSettled = async () => {
    logs = await Promise.all(games.map(({ path }) => caller.list(`${path}/events`)));
    return games.every(settled);
  };
  await until(allSettled, LONGEST_CATCH_UP_MS);
  for (const game of games) game.streams = game.streams.map(({ hangUp, ...stream }) => (hangUp(), stream));
  await Promise.all(nodes.map(({ instance }) => instance.kill().then(() => instance.start())));

  for (const [at, game] of games.entries()) {
    for (const read of game.reads) read.truth ??= (await caller.look(read.ask)).body;
    const audit = await caller.get(`${game.path}/audit`);
    for (const fault of judgeSurvivor(game, logs[at], audit)) record.complain(`${game.path}: ${fault}`);
    const lost = lostIn(logs[at], game).length;
    if (lost === 0) record.complain(`${game.path}: nothing was lost, so the standby did not lag`);
    record.count('commands lost in failovers', lost);
    record.count('games audited after a failover');
  }
}

export async function failOver(cluster, dice, record, atEnd) {
  const [lateNode, earlyNode] = dice.shuffled(cluster.nodes);
  const [late, early] = [lateNode, earlyNode].map((node) => new Caller([node], dice, record));
  const { standby, lag } = await aStandbyOf(cluster, atEnd);
  const cast = await Promise.all(plots(late, early, dice).map(async (plot) => ({ ...plot, game: await plot.open() })));
  const games = cast.map(({ game }) => game);
  const all = (step) =>
    Promise.all(
      cast
        .map(async (plot) => plot[step](plot.game))
        .map((done) => done.catch((error) => record.complain(error.message))),
    );
  await Promise.all(games.flatMap((game) => [game.follow(late), game.follow(early)]));

  await lag();
  for (const game of games) game.exposed = true;
  await all('lose');
  await cluster.postgres.remove();
  for (const game of games) game.exposed = false;

  // The port of the dead server may go to another program.
  lateNode.postgres = earlyNode.postgres = null;
  await standby.promote();
  cluster.postgres = earlyNode.postgres = standby;
  await all('diverge');
  lateNode.postgres = standby;
  await all('resume');
  for (const game of games) await Promise.all([game.read(late), game.read(early)]);
  await judge(games, cluster.nodes, early, record);
}
