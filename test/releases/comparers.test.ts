import { parse } from 'yaml';
import { answerBreaks } from './compare-answers.js';
import { contractBreaks } from './compare-contracts.js';
import { withoutCorrections } from './corrections.js';
import { Release } from './releases.js';
import { commandLine, metrics } from './surface.js';

const answer = (body, type = 'application/json', more = {}) => ({
  status: 200,
  headers: { 'content-type': type, ...more },
  body,
});

describe('the comparison of answers', () => {
  const OLD = { cash: 5, label: 'Roll', items: [{ data: { text: 'a' } }], next: null };

  it('allows a new field and another wording', () => {
    expect(answerBreaks(answer(OLD), answer({ ...OLD, label: 'Throw', more: 1 }))).toEqual([]);
  });

  it.each([
    [{ cash: 6 }, 'body.cash was 5 and is 6'],
    [{ cash: '5' }, 'body.cash was 5 and is "5"'],
    [{ next: undefined }, 'body.next was null and is undefined'],
    [{ label: null }, 'body.label was "Roll" and is null'],
    [{ items: [] }, 'body.items had 1 items and has 0'],
    [{ items: [{ data: { text: 'b' } }] }, 'body.items[0].data.text was "a" and is "b"'],
  ])('finds %j', (change, line) => {
    expect(answerBreaks(answer(OLD), answer({ ...OLD, ...change }))).toEqual([line]);
  });

  it('finds another status and a lost header', () => {
    expect(answerBreaks(answer(OLD), { ...answer(OLD), status: 201 })).toHaveLength(1);
    expect(answerBreaks(answer(OLD, undefined, { etag: 'a' }), answer(OLD))).toHaveLength(1);
  });

  it.each([
    ['a,b,c\r\n1,2,3\r\n', 0],
    ['c,a,b\r\n3,1,2\r\n', 2],
    ['a,b\r\n1,25\r\n', 1],
    ['a,b\r\n', 1],
  ])('finds in the CSV %j %d breaks', (now, count) => {
    expect(answerBreaks(answer('a,b\r\n1,2\r\n', 'text/csv'), answer(now, 'text/csv'))).toHaveLength(count);
  });

  it('finds a changed message in a stream, and overlooks heartbeats', () => {
    const stream = (text) => answer(text, 'text/event-stream');
    const old = stream('id: 1\ndata: {"a":1}\n\n');
    expect(answerBreaks(old, stream(': heartbeat\n\nid: 1\ndata: {"a":1,"b":2}\n\n'))).toEqual([]);
    expect(answerBreaks(old, stream('id: 1\ndata: {"a":2}\n\n'))).toHaveLength(1);
  });

  it.each([
    ['seat=2', [1, 2, 3], 0],
    ['seat=2', [1, 2], 1],
    ['limit=9', [1, 2, 3], 1],
  ])('finds in /events?%s that gave 1 and 3, and gives %j, %d breaks', (query, versions, count) => {
    const page = (all) => answer({ items: all.map((version) => ({ version })) });
    const old = { request: { method: 'GET', path: `/v1/games/x/events?${query}`, headers: {} }, answer: page([1, 3]) };
    expect(answerBreaks(old.answer, withoutCorrections(old, page(versions)))).toHaveLength(count);
  });
});

describe('the comparison of contracts', () => {
  const text = JSON.stringify(parse(new Release('release-0.1.0').read('openapi.yaml.br').toString()));
  function breaksAfter(change) {
    const now = JSON.parse(text);
    const list = now.paths['/v1/games'].get;
    const parameter = (name) => list.parameters.find((one) => one.name === name);
    change({ ...now.components.schemas, paths: now.paths, responses: now.components.responses, list, parameter });
    return contractBreaks(JSON.parse(text), now).join('\n');
  }

  it('allows what is added or widened', () => {
    const widen = ({ Game, NewPlayer, Reason, parameter }) => {
      Game.properties.colour = NewPlayer.properties.colour = { type: 'string' };
      NewPlayer.properties.name.maxLength = 80;
      Reason.enum.push('gift');
      const { schema } = parameter('status');
      parameter('status').schema = { oneOf: [schema, { type: 'array', items: schema }] };
    };
    expect(breaksAfter(widen)).toBe('');
  });

  it.each([
    ['get /v1/games is gone', ({ paths }) => delete paths['/v1/games'].get],
    ['is not called listGames', ({ list }) => (list.operationId = 'games')],
    ['query player is gone', ({ parameter }) => (parameter('player').name = 'name')],
    ['requires query player', ({ parameter }) => (parameter('player').required = true)],
    ['query limit is narrower by maximum', ({ parameter }) => (parameter('limit').schema.maximum = 999)],
    ['query status was string and is array', ({ parameter }) => (parameter('status').schema = { type: 'array' })],
    ['400 is gone', ({ list }) => delete list.responses[400]],
    ['header ETag is gone', ({ list }) => delete list.responses[200].headers.ETag],
    ['is closed to callers with no token', ({ list }) => (list.security = [{ adminToken: [] }])],
    ['.round is gone', ({ Game }) => delete Game.properties.round],
    ['.version was integer and is string', ({ Game }) => (Game.properties.version = { type: 'string' })],
    ['may lack id', ({ Game }) => (Game.required = Game.required.filter((name) => name !== 'id'))],
    ['lost the value starting-cash', ({ Reason }) => Reason.enum.shift()],
    [
      '.code lost the value',
      ({ responses }) =>
        responses.NotFound.content['application/problem+json'].schema.allOf[1].properties.code.enum.pop(),
    ],
    ['<RollCommand> is gone', ({ Command }) => Command.oneOf.shift()],
    ['requires entropy', ({ NewPlayer }) => NewPlayer.required.push('entropy')],
    ['.name is narrower by pattern', ({ NewPlayer }) => (NewPlayer.properties.name.pattern = '^\\w+$')],
    ['.name was string|null and is string', ({ NewGame }) => (NewGame.properties.name.type = 'string')],
  ])('finds "%s"', (line, change) => expect(breaksAfter(change)).toContain(line));
});

it('reads commands and flags from the help', async () => {
  const top = 'Options:\n  -V, --version  x\n\nCommands:\n  verify [options] <file>  audit\n  help [command]  y\n';
  const found = await commandLine((args) => (args.length === 0 ? top : '  --key <hex>  x\n  --json  y\n'));
  expect(found).toEqual(['-V', '--version', 'verify <value>', 'verify --key <value>', 'verify --json']);
});

it('reads the types and labels of metrics', () => {
  expect(metrics('# TYPE finans_a counter\nfinans_a{b="1",c="2"} 3\n')).toEqual([
    'finans_a counter',
    'finans_a{b}',
    'finans_a{c}',
  ]);
});
