import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { freePort } from '../../../scripts/private-postgres.js';
import { packagePath } from '../../../src/config/package-root.js';
import { aDatabase, describeOnEmbedded } from '../../support/database.js';
import { aLobby } from '../../support/hosted-game.js';
import { Finans, RemoteApi, runFinans } from '../../support/processes.js';
import { eventually } from '../../support/service.js';
import { aStream, metric } from '../../support/stream.js';

async function expectRefusal(args, env, line: RegExp) {
  const { status, stdout, stderr } = await runFinans(args, env);
  expect({ status, stdout, lines: stderr.split('\n') }).toEqual({
    status: 1,
    stdout: '',
    lines: [expect.stringMatching(line), ''],
  });
}

describeOnEmbedded('with no database', () => {
  it('prints its version', async () => {
    const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
    expect(await runFinans(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  });

  it('lists its commands, whatever the settings', async () => {
    const { status, stdout } = await runFinans(['--help'], { PORT: 'bad' });
    expect(status).toBe(0);
    for (const command of ['serve', 'rebuild', 'backup', 'restore']) expect(stdout).toContain(`\n  ${command} `);
  });

  it('fails on a mistyped command, and suggests the right one', async () => {
    expect(await runFinans(['serv'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Did you mean serve'),
    });
  });

  it('stops with one line on a bad setting', () => expectRefusal(['serve'], { PORT: 'many' }, /^finans: PORT must be/));

  it('stops with one line when the database cannot be reached', async () => {
    const DATABASE_URL = `postgresql://finans:hunter2@127.0.0.1:${await freePort()}/finans`;
    await expectRefusal(['serve'], { DATABASE_URL }, /^finans: Cannot use the database(?!.*hunter2).*ECONNREFUSED/);
  });

  it('makes no backup of a database that is not there', () =>
    expectRefusal(
      ['backup', 'unwritten'],
      { FINANS_DATA_DIR: packagePath('.tmp', 'absent') },
      /^finans: There is no Finans database in .*absent\. Check/,
    ));
});

describe('serve', () => {
  let database, server;
  beforeAll(async () => void (database = await aDatabase()));
  afterEach(() => server?.kill());
  afterAll(() => database.drop());

  it('stops with one line when the port is in use', async () => {
    const holder = createServer().listen(0, '127.0.0.1');
    await once(holder, 'listening');
    const env = { ...database.env, PORT: (holder.address() as AddressInfo).port };
    await expectRefusal(['serve'], env, /^finans: Cannot listen on .* the port is in use/).finally(() =>
      holder.close(),
    );
  });

  describeOnEmbedded('on a data directory in use', () => {
    it('stops with one line, and so does a backup', async () => {
      await (server = new Finans(['serve'], database.env)).url();
      for (const args of [['serve'], ['backup', packagePath('.tmp', 'unwritten')]]) {
        await expectRefusal(
          args,
          database.env,
          /^finans: The data directory .* is in use: the service must be stopped/,
        );
      }
    });
  });

  it('answers the command in hand, ends streams and long polls, refuses the rest and exits on a signal', async () => {
    const api = new RemoteApi(await (server = new Finans(['serve'], database.env)).url());
    const game = await aLobby(api);
    const stream = await aStream(`${api.url}${game.path}/stream`);
    const poll = api.get(`${game.path}/events?after=99&wait=60`);
    await eventually(async () => (await metric(api.url, 'finans_listeners')) === 2);

    const [unused, sender] = [0, 1].map(() =>
      connect(Number(new URL(api.url).port), '127.0.0.1').on('error', () => {}),
    );
    const body = '{"type":"start"}';
    sender.write(
      `POST ${game.path}/commands HTTP/1.1\r\nHost: finans\r\nAuthorization: Bearer ${game.hostToken}\r\n` +
        `Content-Type: application/json\r\nContent-Length: ${body.length}\r\nExpect: 100-continue\r\n\r\n`,
    );
    await once(sender, 'data');

    server.child.kill('SIGTERM');
    expect(await stream.closed).toBe(true);
    expect((await poll).body).toEqual({ items: [], next: null });
    server.child.kill('SIGINT');
    await eventually(async () => (await api.get('/health')).body.code === 'shutting-down');
    expect((await api.get('/health/live')).status).toBe(200);

    sender.write(body);
    expect(String((await once(sender, 'data'))[0])).toMatch(/^HTTP\/1.1 200 /);
    const { status, stdout, stderr } = await server.ended;
    unused.destroy();
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    const messages = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg);
    expect(messages.filter((message) => !/^(Server listening|Answered)/.test(message))).toEqual([
      'Stopping',
      'Stopped',
    ]);
  });
});
