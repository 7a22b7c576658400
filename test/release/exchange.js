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

/** Sends a request in the form in which it is recorded, and gives the answer in that form. A body is sent as it is. */
export async function send(url, { method, path, headers, body }) {
  if (!/^http:\/\/127\.0\.0\.1:\d+$/.test(url)) throw new Error(`Not the loopback port of a server of ours: ${url}`);
  const response = await fetch(url + path, { method, headers, body });
  const text = Buffer.from(await response.arrayBuffer()).toString();
  return {
    status: response.status,
    headers: Object.fromEntries([...response.headers].filter(([name]) => KEPT_HEADERS.includes(name))),
    body: text && response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text,
  };
}
