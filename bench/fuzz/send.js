import { Agent, request as httpRequest } from 'node:http';
import { written } from './mutations.js';

/** Longer than this is a hang. */
const PATIENCE_MS = 30_000;
/** How long a stream is listened to. */
const LISTEN_MS = 30;
const agent = new Agent({ keepAlive: true });

/** Adds the `url` and the `bytes` that go on the wire. */
export function ready(request) {
  const { path, query, body, bytes = Buffer.from(written(body) ?? '') } = request;
  return {
    ...request,
    url: path + (query.length > 0 ? `?${query.map((pair) => pair.join('=')).join('&')}` : ''),
    bytes,
  };
}

function answerFrom({ statusCode: status, headers }, chunks, streamed) {
  const text = Buffer.concat(chunks).toString();
  try {
    const isJson = /json/.test(headers['content-type']) && text !== '';
    return { status, headers, text, streamed, body: isJson ? JSON.parse(text) : text };
  } catch {
    return { status, text, failure: 'the answer is not JSON' };
  }
}

/** By node:http, since fetch would mend the address and refuse the odd headers. Never rejects: see `failure`. */
export function send(port, { method, url, token, headers: given, bytes }) {
  if (!port) return Promise.resolve({ failure: 'the service is not running' });
  const headers = { ...(token && { authorization: `Bearer ${token}` }), ...given };
  if (bytes.length > 0) headers['content-length'] = bytes.length;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return new Promise((resolve) => {
    const fail = (error) => resolve({ failure: signal.aborted ? 'no answer in time' : `no answer: ${error.code}` });
    const outgoing = httpRequest({ host: '127.0.0.1', port, method, path: url, headers, agent, signal }, (incoming) => {
      const chunks = [];
      const streamed = /event-stream/.test(incoming.headers['content-type']);
      const finish = () => resolve(answerFrom(incoming, chunks, streamed));
      incoming.on('data', (chunk) => chunks.push(chunk));
      incoming.on('end', finish).on('error', fail);
      if (!streamed) return;
      setTimeout(() => {
        finish();
        outgoing.destroy();
      }, LISTEN_MS);
    });
    outgoing.on('error', fail).end(bytes);
  });
}
