import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { packagePath } from '../../../src/config/package-root.js';
import { loadExport } from '../../../src/engine/index.js';
import { aStartedGame } from '../../support/hosted-game.js';
import { aService } from '../../support/service.js';

const api = aService();

/** Runs a module in the package's root, where `finans/client` is the built export. */
async function run(code: string) {
  const options = { cwd: packagePath(), env: { ...process.env, FINANS_URL: api.url } };
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', code], options);
  return stdout;
}

test('the bot in the guide plays a whole game', async () => {
  const [, bot] = /```js\n(.*?)```/s.exec(await readFile(packagePath('docs', 'guides', 'write-a-bot.md'), 'utf8'))!;
  const output = await run(bot);

  const [, id] = /Game (\S+) is over/.exec(output)!;
  const { body: game } = await api.get(`/v1/games/${id}`);
  expect(game.status).toBe('finished');
  expect(output).toContain(`${game.players[0].rank}. My bot: ${game.players[0].wealth}`);
  const commands = await api.all(`/v1/games/${id}/events?type=command-accepted`);
  const actors = new Set(commands.map(({ actor }) => actor));
  expect(actors).toEqual(new Set(['host', 'seat:1', 'bot:2']));
});

test('the engine follows a live game from its export, and lists the actions that the service does', async () => {
  const game = await aStartedGame(api);
  const loaded = loadExport(await game.read('/export'));
  await game.play(12);
  const live = loaded.follow((await game.read(`/events?after=${loaded.version}&limit=1000`)).items);

  const { version, actions } = await game.read('/actions', live.awaiting!.seat);
  expect([live.version, live.state.seed]).toEqual([version, null]);
  expect(actions).toMatchObject(live.actions());
});

test('the export loads its own files and two libraries, and nothing of the server or of Node', async () => {
  const hook = `import { writeSync } from 'node:fs';
    export function load(url, context, next) { writeSync(1, url + '\\n'); return next(url, context); }`;
  const output = await run(`import { register } from 'node:module';
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    await import('finans/client');`);

  const homes = output
    .trim()
    .split('\n')
    .map((url) => /.*\/(node_modules\/[^/]+)\//.exec(url)?.[1] ?? /dist\/client(?=\/)/.exec(url)?.[0] ?? url);
  expect(new Set(homes)).toEqual(
    new Set(['dist/client', 'node_modules/openapi-fetch', 'node_modules/eventsource-parser']),
  );
});
