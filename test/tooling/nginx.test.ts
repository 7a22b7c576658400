import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import request from 'supertest';
import { packagePath } from '../../src/config/package-root.js';
import { describeOnPostgres } from '../support/database.js';
import { aStartedGame } from '../support/hosted-game.js';
import { later } from '../support/clean-up.js';
import { aDaemon, aLoggedService, anEmptyDatabase } from '../support/hosts.js';

function anNginx(configure: (port: number, main: string, http: string) => string) {
  return aDaemon('nginx', ['-e', 'stderr', '-c'], (port, folder) => {
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (kind) => `${kind}_temp_path ${folder}/${kind};`,
    );
    return configure(
      port,
      `daemon off; master_process off; pid ${folder}/pid;`,
      `access_log off; ${temporary.join(' ')}`,
    );
  });
}

const theShippedProxy = (instancePort: number) =>
  anNginx((port, main, http) =>
    readFileSync(packagePath('docker', 'nginx.conf'), 'utf8')
      .replace(/^worker_processes.*\n.*nofile.*/m, main)
      .replace(/access_log .*/, http)
      .replace('listen 8080', `listen 127.0.0.1:${port}`)
      .replace('$instances:3000', `127.0.0.1:${instancePort}`),
  );

// That is the pass which may count on Debian's servers.
describeOnPostgres('docker/nginx.conf', () => {
  it("passes on the caller's address and the prefix that a proxy in front of it names", async () => {
    const instance = createServer((call, answer) => answer.end(JSON.stringify(call.headers))).listen(0, '127.0.0.1');
    await once(instance, 'listening');
    later(() => instance.close());
    const port = await theShippedProxy(instance.address().port);
    const passedOn = async (headers) =>
      JSON.parse((await request(`http://127.0.0.1:${port}`).get('/').set(headers)).text);

    expect(await passedOn({})).toMatchObject({ 'x-forwarded-for': '127.0.0.1' });
    // The first address is only the caller's own claim.
    expect(
      await passedOn({ 'X-Forwarded-For': '203.0.113.9, 192.168.1.7', 'X-Forwarded-Prefix': '/spil' }),
    ).toMatchObject({
      'x-forwarded-for': '192.168.1.7',
      'x-forwarded-prefix': '/spil',
    });
  });

  it('lets a stream through a second nginx, which buffers as it does by default', async () => {
    const api = await aLoggedService({ DATABASE_URL: await anEmptyDatabase() });
    const game = await aStartedGame(api, { hostControls: true });
    const inner = await theShippedProxy(Number(new URL(api.url).port));
    const outer = await anNginx(
      (port, main, http) =>
        `${main} events {} http { ${http} server { listen 127.0.0.1:${port}; location / { proxy_pass http://127.0.0.1:${inner}; } } }`,
    );
    const { version } = (await api.get(game.path)).body;
    const { body } = await fetch(`http://127.0.0.1:${outer}${game.path}/stream?after=${version}`);
    await game.send('host', { type: 'pause' });

    // So little fills no buffer, and a proxy that waits for more runs the test out of time.
    let text = '';
    for await (const piece of body!.pipeThrough(new TextDecoderStream())) {
      if ((text += piece).includes('data: ')) break;
    }
    expect(text).toContain(`id: ${version + 1}\n`);
  });
});
