import { randomUUID } from 'node:crypto';
import dns from 'node:dns';
import { Agent } from 'node:http';
import { Socket } from 'node:net';
import { useAgent } from 'request-filtering-agent';
import { loadConfig } from '../../../src/config/config.js';
import { CONFIG } from '../../../src/config/injection.js';
import { pauseAfter } from '../../../src/modules/clubs/webhooks/back-off.js';
import { clearanceOf } from '../../../src/modules/clubs/webhooks/destination.js';
import { lookUp } from '../../../src/modules/clubs/webhooks/look-up.js';
import { post } from '../../../src/modules/clubs/webhooks/post.js';
import { WebhookSenderService } from '../../../src/modules/clubs/webhooks/webhook-sender.service.js';
import { committedContract } from '../../support/contract.js';
import { describeOnPostgres } from '../../support/database.js';
import { aClub } from '../../support/hosted-club.js';
import { Receivers, withNamesOnLoopback } from '../../support/receivers.js';
import { Api, aService, eventually, expectStatus } from '../../support/service.js';
import { range } from '../../support/stream.js';

const receivers = new Receivers();
/** So long that no test meets it by chance. */
const settings: Record<string, string> = { FINANS_WEBHOOK_TIMEOUT_SECONDS: '60' };
beforeAll(async () => {
  await receivers.start();
  settings.FINANS_WEBHOOK_HOSTS = `127.0.0.1:${receivers.port}`;
});
const api = aService(settings);
afterAll(() => receivers.stop());
afterEach(async () => {
  jest.restoreAllMocks();
  await api.prisma.webhook.deleteMany();
});

const hostsOf = (FINANS_WEBHOOK_HOSTS) => loadConfig({ FINANS_WEBHOOK_HOSTS }).webhookHosts;
const answering =
  (status, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end();
const silent = () => {};

async function aWebhook(club, answer?, more = {}, call = {}) {
  const inbox = receivers.inbox(answer);
  const { webhook, secret } = expectStatus(await club.post('/webhooks', { url: inbox.url, ...more }, call), 201).body;
  const route = `/webhooks/${webhook.id}`;
  return {
    inbox,
    secret,
    route,
    rotate: async (call?) => expectStatus(await club.post(`${route}/secrets`, undefined, call), 201).body,
    change: (data) => api.prisma.webhook.update({ where: { id: webhook.id }, data }),
    /** The webhook, once it is as `isWanted` says. */
    shown: (isWanted) => eventually(async () => [(await club.get(route)).body].find(isWanted)),
  };
}

/** A receiver that answers nothing until `open` is called, and then everything. */
function aGate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, answer: (response) => opened.then(() => answering(204)(response)) };
}

/** What changes while a webhook works through a backlog. `changer` gives the instance that takes the change. */
function backlogTests(changer: () => Api) {
  /** Three turns of Åse's wait, and the first is under way. */
  async function aBacklog() {
    const club = await aClub(api);
    for (let games = 0; games < 3; games++) await club.play(['Åse', 'Bo']);
    const { open, answer } = aGate();
    const webhook = await aWebhook(club, answer, { after: 0, types: ['your-turn'] });
    await webhook.inbox.has(1);
    const remove = async (route) => expectStatus(await changer().delete(club.path + route, { token: club.token }), 204);
    return { ...webhook, club, open, remove };
  }

  it('names no member who has been forgotten', async () => {
    const { inbox, secret, open, remove } = await aBacklog();
    const { member } = inbox.verified(secret)[0].data;
    await remove(`/members/${member}`);
    open();
    expect((await inbox.has(3)).verified(secret).map(({ data }) => data.prompt)).toEqual([
      'It is Åse’s turn to roll.',
      ...Array(2).fill(`It is Member ${member.slice(0, 8)}’s turn to roll.`),
    ]);
  });

  it('ends with the try that is under way when the webhook is deleted', async () => {
    const { inbox, route, open, remove } = await aBacklog();
    const turns = [...api.service.app.get(WebhookSenderService)['turns'].healthy];
    expect(turns).toHaveLength(1);
    await remove(route);
    open();
    await Promise.all(turns);
    expect(inbox.requests).toHaveLength(1);
  });

  it('is signed with a new secret from the next message on', async () => {
    const { club, inbox, route, open } = await aBacklog();
    const { secret } = (await changer().post(`${club.path}${route}/secrets`, undefined, { token: club.token })).body;
    open();
    (await inbox.has(3)).requests.shift();
    expect(inbox.verified(secret)).toHaveLength(2);
  });
}

describe('a backlog', () => backlogTests(() => api));

describeOnPostgres('a backlog that another instance changes', () => {
  let other: Api;
  // Its webhooks are off, so it sends nothing itself.
  beforeAll(async () => (other = await new Api().start(api.database)));
  afterAll(() => other.service.stop());
  backlogTests(() => other);
});

describe('a new secret', () => {
  const signatures = ({ requests }) => requests.map(({ headers }) => headers['webhook-signature'].split(' ').length);

  it('signs beside the previous one for a day, and then alone', async () => {
    const club = await aClub(api);
    const { inbox, secret: previous, rotate, change } = await aWebhook(club);
    const { secret, previousExpiresAt } = await rotate();
    expect(Math.round((Date.parse(previousExpiresAt) - Date.now()) / 3_600_000)).toBe(24);
    await club.lobby();
    expect((await inbox.has(1)).verified(secret)).toEqual(inbox.verified(previous));

    await change({ oldSecrets: [{ secret: previous, until: new Date(0).toISOString() }] });
    await club.lobby();
    expect([(await inbox.has(2)).verified(secret).length, signatures(inbox)]).toEqual([2, [2, 1]]);
    expect(() => inbox.verified(previous)).toThrow('No matching signature');
  });

  it('is made once for a key, and leaves the four before it signing', async () => {
    const club = await aClub(api);
    const { inbox, secret: first, rotate, route } = await aWebhook(club);
    const key = randomUUID();
    const twins = await Promise.all([rotate({ key }), rotate({ key })]);
    expect(twins[1]).toEqual(twins[0]);
    const secrets = [twins[0], ...(await Promise.all(range(1, 4).map(() => rotate())))].map(({ secret }) => secret);
    await club.lobby();
    expect(signatures(await inbox.has(1))).toEqual([5]);
    expect(secrets.map((secret) => inbox.verified(secret).length)).toEqual([1, 1, 1, 1, 1]);
    expect(() => inbox.verified(first)).toThrow('No matching signature');
    expect((await club.get(route)).text).not.toContain('whsec_');
  });

  it('is refused for another club’s webhook, for a key that can be guessed, and with a secret of the caller’s own', async () => {
    const [club, stranger] = [await aClub(api), await aClub(api)];
    const { route } = await aWebhook(club);
    expect((await stranger.post(`${route}/secrets`)).body.code).toBe('webhook-not-found');
    expect((await club.post('/webhooks/none/secrets')).body.code).toBe('webhook-not-found');
    expect((await club.post(`${route}/secrets`, undefined, { key: 'k' })).status).toBe(400);
    expect((await club.post(`${route}/secrets`, { secret: 'mine' })).status).toBe(400);
    expect(await api.prisma.webhook.findMany()).toMatchObject([{ oldSecrets: null }]);
  });
});

describe('a webhook', () => {
  it('gets what the feed has from then on, in order and signed', async () => {
    const club = await aClub(api);
    await club.lobby();
    const { inbox, secret, shown } = await aWebhook(club);
    await club.play(['Åse', 'Bo'], { access: 'private' });
    await (await aClub(api)).lobby();

    expect(await shown(({ position }) => position === 5)).toMatchObject({ status: 'active', lastError: null });
    const messages = inbox.verified(secret);
    expect(messages).toEqual(
      (await club.all('/feed?after=1')).map((data) => ({ type: data.type, timestamp: data.at, data })),
    );
    const { schema } = committedContract().document.webhooks.feedItem.post.requestBody.content['application/json'];
    expect(messages.map((message) => committedContract().mismatch(schema, message))).toEqual(Array(4).fill(null));
    expect(new Set(inbox.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(4);
    const { secret: another } = await aWebhook(club);
    expect(() => inbox.verified(another)).toThrow('No matching signature');
  });

  it('begins where it is told, with its types and its language', async () => {
    const club = await aClub(api);
    for (const names of [
      ['Åse', 'Bo'],
      ['Carl', 'Bo'],
    ])
      await club.play(names);
    const danish = { headers: { 'accept-language': 'da' } };
    const { inbox, secret, shown } = await aWebhook(club, undefined, { after: 3, types: ['your-turn'] }, danish);
    await shown(({ position }) => position === 8);
    expect(inbox.verified(secret)).toMatchObject([{ data: { position: 7, prompt: 'Det er Carls tur til at slå.' } }]);
  });

  it('crosses a jump in the feed’s positions', async () => {
    const club = await aClub(api);
    await club.lobby();
    await club.lobby();
    await club.all('/feed');
    await api.prisma.feedItem.updateMany({ where: { clubId: club.id, position: 2 }, data: { position: 10 ** 12 } });
    const { inbox, shown } = await aWebhook(club, undefined, { after: 0 });
    await shown(({ position }) => position === 10 ** 12);
    expect(inbox.positions).toEqual([1, 10 ** 12]);
  });

  it('is made once for a key, shows its secret only then, and gets nothing once it is deleted', async () => {
    const [club, stranger] = [await aClub(api), await aClub(api)];
    const [inbox, key] = [receivers.inbox(), randomUUID()];
    const twins = await Promise.all([1, 2].map(() => club.post('/webhooks', { url: ` ${inbox.url} ` }, { key })));
    const { webhook } = twins[0].body;
    expect(twins[1].body).toEqual(twins[0].body);
    expect(await club.all('/webhooks')).toEqual([{ ...webhook, url: inbox.url }]);

    const remove = ({ path, token }, key?) => api.delete(`${path}/webhooks/${webhook.id}`, { token, key });
    expect((await stranger.get(`/webhooks/${webhook.id}`)).body.code).toBe('webhook-not-found');
    const statuses = [await remove(stranger), await remove(club, 'k'), await remove(club, 'k'), await remove(club)];
    expect(statuses.map(({ status }) => status)).toEqual([404, 204, 204, 404]);
    const later = await aWebhook(club);
    await club.lobby();
    await later.shown(({ position }) => position === 1);
    expect(inbox.requests).toEqual([]);
  });

  it('is one of at most ten, also when they are asked for together', async () => {
    const club = await aClub(api, {}, []);
    const answers = await Promise.all(range(1, 12).map(() => club.post('/webhooks', { url: receivers.inbox().url })));
    expect(answers.filter(({ status }) => status !== 201).map(({ body }) => body.code)).toEqual(
      Array(2).fill('too-many-webhooks'),
    );
  });

  it('is refused with the cause', async () => {
    const club = await aClub(api, {}, []);
    const { url } = receivers.inbox();
    const fault = async (body) => (await club.post('/webhooks', body)).body.detail;
    for (const bad of [url.replace('http://', ''), url.replace('http', 'ftp'), url.replace('//', '//me:pw@')]) {
      expect(await fault({ url: bad })).toContain('url must be an http or https URL');
    }
    expect(await fault({ url: url.replace('127.0.0.1', 'localhost') })).toContain('FINANS_WEBHOOK_HOSTS');
    expect(await fault({ url, after: 1 })).toContain('after must be at most 0');
    expect(await fault({ url, types: ['rolled'] })).toContain('types');
    jest.replaceProperty(api.service.app.get(CONFIG), 'webhookHosts', null);
    expect((await club.post('/webhooks', { url })).body).toMatchObject({ status: 409, code: 'webhooks-off' });
    expect(await club.all('/webhooks')).toEqual([]);
  });
});

describe('a receiver that fails', () => {
  it('gets the same message again, and no later one before it', async () => {
    const club = await aClub(api);
    const { inbox, secret, shown } = await aWebhook(club, (response) =>
      answering(inbox.requests.length === 2 ? 500 : 200)(response),
    );
    await club.play(['Åse', 'Bo']);
    const recovered = await shown(({ position }) => position === 4);
    expect(recovered).toMatchObject({ status: 'active', failures: 0, failingSince: null, retryAt: null });
    expect(recovered.lastError).toMatchObject({ code: 'bad-status', status: 500 });
    expect(inbox.verified(secret).map(({ data }) => data.position)).toEqual([1, 2, 2, 3, 4]);
    expect(inbox.requests[2].headers['webhook-id']).toBe(inbox.requests[1].headers['webhook-id']);
  });

  it('is tried after 2 seconds, then ever more seldom, and for the last time after three days', () => {
    const seconds = range(1, 30).map((failures) => pauseAfter(failures, { status: 500 }, 0) / 1000);
    expect(seconds).toEqual([...range(1, 13).map((power) => 2 ** power), ...Array(17).fill(4 * 3600)]);
    const days = seconds.reduce((sum, pause) => sum + pause) / 86_400;
    expect([Math.floor(days * 10) / 10, pauseAfter(31, { status: 500 })]).toEqual([3, null]);
  });

  it('waits up to a fifth longer by chance, and as long as the receiver asks, up to a day', () => {
    const seconds = (retryAfterSeconds, chance) => pauseAfter(3, { status: 429, retryAfterSeconds }, chance) / 1000;
    expect([0, 0.5, 1].map((chance) => seconds(undefined, chance))).toEqual([8, 8.8, 9.6]);
    expect([0, 100, 10 ** 30].map((asked) => seconds(asked, 0))).toEqual([8, 100, 86_400]);
    expect(seconds(100, 1)).toBe(120);
    expect(new Set(range(1, 20).map(() => pauseAfter(20, { status: null }))).size).toBeGreaterThan(1);
  });

  it.each([
    { 'retry-after': '3600' },
    { 'retry-after': 'Sun, 06 Nov 1994 09:00:00 GMT', date: 'Sun, 06 Nov 1994 08:00:00 GMT' },
  ])('is left alone for an hour after %j', async (headers) => {
    const club = await aClub(api);
    const { shown } = await aWebhook(club, answering(429, headers));
    await club.lobby();
    const { retryAt, lastError } = await shown(({ failures }) => failures === 1);
    const minutes = (Date.parse(retryAt) - Date.parse(lastError.at)) / 60_000;
    expect(minutes).toBeGreaterThanOrEqual(60);
    expect(minutes).toBeLessThanOrEqual(72);
  });

  it('is disabled at once if it answers 410', async () => {
    const club = await aClub(api);
    const { inbox, shown } = await aWebhook(club, answering(410));
    await club.play(['Åse', 'Bo']);
    expect(await shown(({ failures }) => failures > 0)).toMatchObject({
      status: 'disabled',
      position: 0,
      retryAt: null,
      lastError: { code: 'bad-status', status: 410, detail: expect.stringContaining('no more messages') },
    });
    expect(inbox.positions).toEqual([1]);
  });

  it('is disabled in the end and says so, and a new webhook goes on from there', async () => {
    const club = await aClub(api);
    const { inbox, shown, change } = await aWebhook(club, answering(503));
    await change({ failures: 29 });
    await club.lobby();
    const failing = await shown(({ failures }) => failures === 30);
    expect(failing).toMatchObject({
      status: 'failing',
      position: 0,
      lastError: { detail: expect.stringContaining('503') },
    });
    expect(Math.floor((Date.parse(failing.retryAt) - Date.parse(failing.lastError.at)) / 3_600_000)).toBe(4);

    await change({ dueAt: new Date(0) });
    const disabled = await shown(({ failures }) => failures === 31);
    expect(disabled).toMatchObject({ status: 'disabled', retryAt: null, failingSince: failing.failingSince });
    await club.lobby();
    const heir = await aWebhook(club, undefined, { after: disabled.position });
    expect([(await heir.inbox.has(2)).positions, inbox.positions]).toEqual([
      [1, 2],
      [1, 1],
    ]);
  });

  it('holds up no other webhook and no command while it is silent', async () => {
    const club = await aClub(api);
    const dead = await Promise.all(range(1, 9).map(() => aWebhook(club, silent)));
    const game = await club.lobby(['Åse', 'Bo']);
    await Promise.all(dead.map(({ inbox }) => inbox.has(1)));
    const { inbox } = await aWebhook(club);
    await game.send('host', { type: 'start' });
    expect((await inbox.has(2)).positions).toEqual([2, 3]);
    // None of them has been given up on yet.
    expect((await club.all('/webhooks')).map(({ failures }) => failures)).toEqual(Array(10).fill(0));
  });

  it('is given up on when its time is out', async () => {
    jest.replaceProperty(api.service.app.get(CONFIG), 'webhookTimeoutSeconds', 0.05);
    const club = await aClub(api);
    const { shown } = await aWebhook(club, silent);
    await club.lobby();
    expect((await shown(({ lastError }) => lastError)).lastError).toMatchObject({ code: 'timed-out', status: null });
  });
});

describe('one try', () => {
  const NEVER = new AbortController().signal;
  const send = (url, hosts = settings.FINANS_WEBHOOK_HOSTS) =>
    post(new URL(url), { headers: {}, body: '{}' }, hostsOf(hosts), NEVER);

  it('follows no redirect', async () => {
    const target = receivers.inbox();
    const { url } = receivers.inbox(answering(307, { location: target.url }));
    expect([await send(url), target.requests]).toEqual([{ code: 'redirected', status: 307, cause: null }, []]);
  });

  it('reads no body, and no more than 16 KiB of headers', async () => {
    expect(await send(receivers.inbox((response) => response.write('and never an end')).url)).toBeNull();
    const { url } = receivers.inbox(answering(200, { padding: 'x'.repeat(17_000) }));
    expect(await send(url)).toMatchObject({ code: 'unreachable', cause: 'HPE_HEADER_OVERFLOW' });
  });

  it('tells of a connection that breaks, and of one that is not TLS', async () => {
    const { url } = receivers.inbox((response) => response.destroy());
    expect(await send(url)).toMatchObject({ code: 'unreachable', cause: 'ECONNRESET' });
    expect(await send(url.replace('http', 'https'))).toMatchObject({ code: 'unreachable', cause: 'EPROTO' });
  });

  it('under `public` connects to no loopback address, also not behind a name', async () => {
    const { url } = receivers.inbox();
    const { connections } = receivers;
    await withNamesOnLoopback(async (asked) => {
      for (const given of [
        url,
        url.replace('127.0.0.1', 'inward.test'),
        url.replace('http://127.0.0.1', 'https://secure.test'),
      ]) {
        expect(await send(given, 'public')).toMatchObject({ code: 'not-allowed' });
      }
      expect(asked()).toBe(4);
    });
    expect(await send(url, `public, ${settings.FINANS_WEBHOOK_HOSTS}`)).toBeNull();
    expect(receivers.connections).toBe(connections + 1);
  });

  it('does not wait for a name server that is silent about IPv6', async () => {
    const url = receivers.inbox().url.replace('127.0.0.1', 'inward.test');
    await withNamesOnLoopback(
      async (asked) => {
        const resolve6 = jest.spyOn(dns.promises, 'resolve6');
        // The refusal shows that the IPv4 address came.
        expect(await send(url, 'public')).toMatchObject({ code: 'not-allowed' });
        expect(await Promise.race([resolve6.mock.results[0].value, 'unanswered'])).toBe('unanswered');
        expect(asked()).toBeGreaterThanOrEqual(2);
      },
      { silentOnIPv6: true },
    );
  });

  it('gives each address seconds to connect, whether its host is listed or public', async () => {
    const { url } = receivers.inbox();
    const connect = jest.spyOn(Socket.prototype, 'connect');
    await send(url);
    await withNamesOnLoopback(async () => void (await send(url.replace('127.0.0.1', 'inward.test'), 'public')));
    const options = connect.mock.calls
      .map((call) => call.flat()[0] as any)
      .filter(({ port }) => Number(port) === receivers.port);
    expect(options).toMatchObject(Array(2).fill({ autoSelectFamily: true, autoSelectFamilyAttemptTimeout: 2500 }));
  });
});

// The resolver and the socket are mocks: nothing is asked or connected to.
describe('the addresses of a name', () => {
  const never = () => new Promise<never>(() => {});
  const failing = (code) => () => Promise.reject(Object.assign(new Error(code), { code }));
  const giving = (address) => async () => [address];
  function found(resolve4, resolve6, find = lookUp) {
    jest.spyOn(dns.promises, 'resolve4').mockImplementation(resolve4);
    jest.spyOn(dns.promises, 'resolve6').mockImplementation(resolve6);
    return new Promise((resolve) =>
      find('name.test', { all: true }, (error, all: any) =>
        resolve(error?.message ?? all.map(({ address }) => address)),
      ),
    );
  }

  it('are those of both families, or of the one that has any', async () => {
    const [four, six] = [giving('192.0.2.1'), giving('2001:db8::1')];
    expect(await found(four, six)).toEqual(['192.0.2.1', '2001:db8::1']);
    expect(await found(never, six)).toEqual(['2001:db8::1']);
    expect(await found(four, failing('ENODATA'))).toEqual(['192.0.2.1']);
    expect(await found(failing('ENOTFOUND'), failing('ENODATA'))).toBe('ENOTFOUND');
  });

  it.each(['::7f00:1', '::10.0.0.1', '::5db8:d822'])(
    'are refused by the agent if one is %s, in ::/96',
    async (address) => {
      const connect = jest.spyOn(Agent.prototype as any, 'createConnection').mockImplementation(() => null);
      useAgent('http://name.test', {}).createConnection({ host: 'name.test', port: 0, lookup: lookUp });
      const { lookup } = connect.mock.calls[0][0] as any;
      expect(await found(failing('ENODATA'), giving(address), lookup)).toContain('is not allowed');
    },
  );
});

// A pure function: nothing is connected to.
it.each([
  ['public', 'https://example.com/hook', 'public'],
  ['PUBLIC', 'http://93.184.216.34:8080', 'public'],
  ...['localhost', 'app.localhost.', '127.1', '0x7f000001', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1'].map(
    (host) => ['public', `http://${host}`, null],
  ),
  ...['169.254.0.1', '100.64.0.1', '[::1]', '[::ffff:10.0.0.1]', '[fd00::1]', '[fe80::1]'].map((host) => [
    'public',
    `http://${host}`,
    null,
  ]),
  ...['[::127.0.0.1]', '[::a00:1]', '[::5db8:d822]', '[4000::1]'].map((host) => ['public', `http://${host}`, null]),
  ['public', 'http://[2606:2800:220:1::1]', 'public'],
  ['Bot.Example.com, ', 'https://BOT.example.com:8443/x', 'listed'],
  ['example.com', 'https://evil.example.com', null],
  ['example.com', 'https://example.com.evil.test', null],
  ['example.com:443', 'https://example.com', 'listed'],
  ['example.com:443', 'http://example.com', null],
  ['public 10.0.0.5:8080', 'http://10.0.0.5:8080', 'listed'],
  ['public,10.0.0.5:8080', 'http://10.0.0.5:5432', null],
  ['fd00::1', 'http://[fd00:0::1]:81', 'listed'],
  ['blåbær.example', 'https://blåbær.example', 'listed'],
])('FINANS_WEBHOOK_HOSTS=%s lets %s through as %s', (hosts, url, clearance) => {
  expect(clearanceOf(new URL(url), hostsOf(hosts))).toBe(clearance);
});

describeOnPostgres('on two instances', () => {
  it('only one sends at a time, and one that stops in a try leaves it to the other', async () => {
    const other = await new Api(settings).start(api.database);
    const club = await aClub(api);
    const there = Object.assign(Object.create(club), { api: other });
    const { inbox, shown } = await aWebhook(club);
    await Promise.all(range(1, 16).map((number) => (number % 2 ? club : there).play(['Åse', 'Bo'])));
    await shown(({ position }) => position === 64);
    expect(inbox.positions).toEqual(range(1, 64));

    const off = jest.replaceProperty(api.service.app.get(CONFIG), 'webhookHosts', null);
    const { answer } = inbox;
    inbox.answer = silent;
    await there.lobby();
    await inbox.has(65);
    inbox.answer = answer;
    await other.service.stop();
    off.restore();
    expect(await shown(({ position }) => position === 65)).toMatchObject({ lastError: null });
    expect(inbox.positions.slice(64)).toEqual([65, 65]);
  });
});
