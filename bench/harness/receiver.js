import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

/**
 * A webhook's receiver on the loopback. `settings` let an instance send to it, and nowhere else.
 * Once it has a `secret`, it keeps the items that it has taken in `seen`, and counts those that fail as `forged`.
 */
export async function aReceiver(atEnd) {
  let trap;
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => null);
    if (body === null) return;
    const sprung = trap;
    trap = undefined;
    if (sprung) return sprung(response);
    try {
      if (receiver.secret) receiver.seen.push(new Webhook(receiver.secret).verify(body, request.headers).data);
    } catch {
      receiver.forged++;
    }
    response.writeHead(204).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${server.address().port}`;
  const receiver = {
    url: `http://${host}/`,
    settings: { FINANS_WEBHOOK_HOSTS: host, FINANS_WEBHOOK_TIMEOUT_SECONDS: '1' },
    seen: [],
    forged: 0,
    /** The next message is not taken, and gets this in place of its answer. */
    atNext: (answer) => new Promise((resolve) => (trap = (response) => resolve(void answer(response)))),
  };
  return receiver;
}
