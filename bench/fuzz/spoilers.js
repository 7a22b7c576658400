import { gzipSync } from 'node:zlib';
import { forged } from './forgery.js';
import { BAD_NUMBERS, BAD_TEXTS, BAD_TIMES, mutated, swollen, written } from './mutations.js';

const BAD_ESCAPES = [
  '%',
  '%0',
  '%00',
  '%zz',
  '%ff',
  '%c0%80',
  '%ed%a0%80',
  '%2F',
  '%25',
  '%0d%0a',
  '+',
  '\xff',
  ',',
  ';a',
];
const STRANGE_PARAMETERS = ['token', 'lang', '__proto__', 'constructor', 'toString', 'at[]', 'a[b]', '', '%00'];
const BAD_HEADERS = {
  authorization: ['Bearer', 'Bearer  ', 'bearer x y', 'Basic eDp5', `Bearer seat_${'A'.repeat(32)}`, 'Bearer \xff\xfe'],
  'content-type': [
    'text/plain',
    'application/json; charset=utf-16',
    'APPLICATION/JSON;',
    'multipart/form-data',
    ';',
    '/',
  ],
  'content-encoding': ['gzip', 'br, nonsense'],
  accept: ['text/csv;q=x', 'text/csv;q=0', ',;,', 'text/html', 'text/event-stream'],
  'accept-language': ['da;q=NaN', ';q=1', '*;q=0', 'da-'.repeat(900), 'constructor'],
  'idempotency-key': ['shared', 'x'.repeat(256), '11111111-1111-4111-8111-111111111111', '"a b"'],
  'if-none-match': ['*', 'W/', '"', '"a", W/"b"'],
  'last-event-id': ['-1', '2147483648', '999999999999999', '9'.repeat(30), '1.5'],
  'x-request-id': ['a b', '<script>', 'x'.repeat(129)],
  'x-forwarded-for': ['::ffff:1', 'unknown, ,'],
  origin: ['null', 'https://\xe6.example'],
  cookie: ['=;%', 'x'.repeat(17_000)],
  range: ['bytes=9-1', 'bytes=0-0'],
  expect: ['100-continue', 'wonders'],
  upgrade: ['websocket', 'h2c'],
  connection: ['upgrade', 'close'],
};
const ANY_HEADER = ['', '\xff\xfe', '\t', '__proto__', 'x'.repeat(3000)];

const escaped = (text) => encodeURIComponent(String(text).toWellFormed());

function badPiece(dice) {
  const from = dice.oneOf([BAD_ESCAPES, BAD_NUMBERS, BAD_TEXTS, BAD_TIMES]);
  return from === BAD_ESCAPES ? dice.oneOf(from) : escaped(dice.oneOf(from));
}

/** Keeps the shape of a real cursor, and puts something else into one of its parts. */
function badCursor(cursor, dice) {
  const decoded = Buffer.from(cursor, 'base64url').toString();
  const encoded = /^[ -~]+$/.test(decoded);
  const parts = (encoded ? decoded : cursor).split(/([\s_|,"~/]+)/);
  parts[dice.between(0, parts.length - 1)] = dice.oneOf(dice.oneOf([BAD_NUMBERS, BAD_TEXTS, BAD_TIMES]));
  return encoded ? Buffer.from(parts.join('')).toString('base64url') : escaped(parts.join(''));
}

function spoilQuery({ operation, query }, world, dice) {
  const cursors = world.cursorsOf(operation);
  if (cursors.length > 0 && dice.chance(0.3)) return { query: [['after', badCursor(dice.oneOf(cursors).next, dice)]] };
  const own = operation.parameters.filter((parameter) => parameter.in === 'query').map(({ name }) => name);
  const name = dice.oneOf(own.length > 0 && dice.chance(0.8) ? own : STRANGE_PARAMETERS);
  const others = dice.chance(0.8) ? query.filter(([other]) => other !== name) : [...query, [name, '1']];
  return { query: [...others, [name, badPiece(dice)]] };
}

function spoilPath({ operation, path }, _world, dice) {
  if (!operation.template.includes('{id}')) return { path: `${path}/${badPiece(dice)}` };
  const parts = path.split('/');
  const place = dice.oneOf(operation.template.split('/').flatMap((part, at) => (part.startsWith('{') ? [at] : [])));
  const id = parts[place];
  const other = dice.oneOf([badPiece(dice), id + badPiece(dice), id.toUpperCase(), id.replace(/[\da-f]/g, '0')]);
  return { path: parts.with(place, other).join('/') };
}

function spoilHeader({ headers }, _world, dice) {
  const name = dice.oneOf(Object.keys(BAD_HEADERS));
  const value = () => dice.oneOf(dice.chance(0.8) ? BAD_HEADERS[name] : ANY_HEADER);
  return { headers: { ...headers, [name]: dice.chance(0.9) ? value() : [value(), value()] } };
}

/** The run's first creation, which may be sent again, was planned before there was any game. */
function spoilToken({ game }, world, dice) {
  const { tokens } = game && dice.chance(0.5) ? game : dice.oneOf(world.games);
  return { token: dice.oneOf([null, ...Object.values(tokens), ...world.clubs.slice(0, 1).map(({ token }) => token)]) };
}

function spoilMethod(_request, _world, dice) {
  return { method: dice.oneOf(['HEAD', 'HEAD', 'GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'TRACE', 'PROPFIND']) };
}

function spoilValue({ body }, _world, dice) {
  const once = mutated(body, dice, { gentle: dice.chance(body?.squares ? 0.5 : 0.1) });
  return { body: dice.chance(0.2) ? mutated(once, dice) : once };
}

function spoilBytes({ body }, _world, dice) {
  const text = written(body) ?? '';
  const bytes = Buffer.from(text);
  const at = dice.between(0, bytes.length);
  const spliced = (...inserted) =>
    Buffer.concat([bytes.subarray(0, at), Buffer.from(inserted), bytes.subarray(at + 1)]);
  const spoiled = dice.oneOf([
    () => bytes.subarray(0, at),
    () => spliced(dice.between(0, 255)),
    () => spliced(0xed, 0xa0, 0x80),
    () => spliced(),
    () => Buffer.from(dice.oneOf(['\ufeff', '']) + text, 'utf16le'),
    () =>
      Buffer.from(`\ufeff${text}`, 'utf16le')
        .swap16()
        .subarray(0, dice.oneOf([at, Infinity])),
    () => Buffer.from(text, 'latin1'),
    () => Buffer.from(dice.oneOf([`\ufeff${text}\r\n`, text + text, '', '\ufeff', text.padEnd(70_000)])),
    () => gzipSync(bytes),
  ])();
  return { bytes: spoiled };
}

/** Just within the limit on the body, which is larger for an edition or an export. Rarely, as these take long to send. */
function swell(request, world, dice) {
  if (dice.chance(0.7)) return spoilValue(request, world, dice);
  return { body: swollen(request.body, dice, request.body?.format ? 950_000 : 60_000) };
}

const forge = (_request, world, dice) => ({ bytes: forged(dice.oneOf(world.exports), dice) });

const OF_ANY = [spoilQuery, spoilPath, spoilHeader, spoilHeader, spoilToken, spoilMethod];
const OF_READS = [...OF_ANY, ...Array(5).fill(spoilQuery)];
const OF_POSTS = [...OF_ANY, ...Array(12).fill(spoilValue), ...Array(3).fill(spoilBytes), swell];
const OF_EXPORTS = [...OF_POSTS, ...Array(30).fill(forge)];

/** A valid request with one thing wrong, or sometimes two. */
export function spoiled(request, world, dice) {
  const spoilers = request.body?.receipt ? OF_EXPORTS : request.operation.bodySchema ? OF_POSTS : OF_READS;
  const spoil = (one) => ({ ...one, ...dice.oneOf(spoilers)(one, world, dice), malformed: true });
  const once = spoil(request);
  return dice.chance(0.1) ? { ...once, ...dice.oneOf(OF_ANY)(once, world, dice) } : once;
}
