import { writeStored } from '../../../web/src/storage.js';

const KEY = 'the-key-of-this-test-server';

let sendWithKey: typeof import('../../../web/src/api-key.js').sendWithKey;

beforeAll(async () => {
  writeStored('language', 'en');
  ({ sendWithKey } = await import('../../../web/src/api-key.js'));
});

const post = (send: (request: Request) => Promise<Response>) =>
  sendWithKey(new Request('http://127.0.0.1/v1/games', { method: 'POST' }), send);

async function server(request: Request) {
  return request.headers.get('X-API-Key') === KEY
    ? new Response(null, { status: 201 })
    : Response.json({ code: 'key-required' }, { status: 401 });
}

it.each([null, 'an-old-key'])(
  'the page asks once for the key when it holds %j, though an answer is late',
  async (held) => {
    let questions = 0;
    Object.assign(globalThis, { prompt: () => ++questions && KEY });
    writeStored('api-key', held);
    const first = post(server);
    const late = post((request) => first.then(() => server(request)));
    const answers = [await first, await late, await post(server)];
    expect(answers.map(({ status }) => status)).toEqual([201, 201, 201]);
    expect(questions).toBe(1);
  },
);
