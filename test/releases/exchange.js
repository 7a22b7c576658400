/** For the release as it is recorded, and for every build that is held to it. No host can have that name. */
export const SETTINGS = { FINANS_ADMIN_TOKEN: 'admin-token-for-the-tests', FINANS_WEBHOOK_HOSTS: 'hooks.invalid' };
/** Releases up to 0.2.0 were recorded with an admin token that is too short for this build. */
const SHORT_ADMIN_TOKEN = 'admin-token-for-tests';

const KEPT_HEADERS = [
  'content-type',
  'content-disposition',
  'content-language',
  'cache-control',
  'etag',
  'location',
  'idempotent-replayed',
  'www-authenticate',
  'x-request-id',
  'access-control-allow-origin',
];

/** A screen's stream and a club's never end, so they are read to the end of their first message. */
async function textOf(response, path) {
  const isEndless = response.headers.get('content-type')?.includes('event-stream') && !path.includes('/stream');
  if (!isEndless) return Buffer.from(await response.arrayBuffer()).toString();
  let text = '';
  for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
    const [first] = /^[^]*?\ndata: .*\n\n/.exec((text += piece)) ?? [];
    if (first) return first;
  }
  return text;
}

/** Sends a request in the form in which it is recorded, and gives the answer in that form. A body is sent as it is. */
export async function send(url, { method, path, headers, body }) {
  if (!/^http:\/\/127\.0\.0\.1:\d+$/.test(url)) throw new Error(`Not the loopback port of a server of ours: ${url}`);
  const isAdmin = headers?.authorization === `Bearer ${SHORT_ADMIN_TOKEN}`;
  const sent = isAdmin ? { ...headers, authorization: `Bearer ${SETTINGS.FINANS_ADMIN_TOKEN}` } : headers;
  const response = await fetch(url + path, { method, headers: sent, body });
  const text = await textOf(response, path);
  return {
    status: response.status,
    headers: Object.fromEntries([...response.headers].filter(([name]) => KEPT_HEADERS.includes(name))),
    body: text && response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text,
  };
}
