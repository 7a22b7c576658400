import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import request from 'supertest';
import { packagePath } from '../../src/config/package-root.js';
import { describeOnPostgres } from '../support/database.js';
import { aDaemon, later } from '../support/hosts.js';

// It needs no database, but that is the pass which may count on Debian's servers.
describeOnPostgres('docker/nginx.conf', () => {
  it("passes on the caller's address and the prefix that a proxy in front of it names", async () => {
    const instance = createServer((call, answer) => answer.end(JSON.stringify(call.headers))).listen(0, '127.0.0.1');
    await once(instance, 'listening');
    later(() => instance.close());
    const port = await aDaemon('nginx', ['-e', 'stderr', '-c'], (listenPort, folder) => {
      const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
        (kind) => `${kind}_temp_path ${folder}/${kind};`,
      );
      return readFileSync(packagePath('docker', 'nginx.conf'), 'utf8')
        .replace(/^worker_processes.*\n.*nofile.*/m, `daemon off; master_process off; pid ${folder}/pid;`)
        .replace(/access_log .*/, `access_log off; ${temporary.join(' ')}`)
        .replace('listen 8080', `listen 127.0.0.1:${listenPort}`)
        .replace('$instances:3000', `127.0.0.1:${instance.address().port}`);
    });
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
});
