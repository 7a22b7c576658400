import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { readEdition } from '../../../../src/log/edition/read-edition.js';
import { parseTypedJson } from '../../../../src/json/typed-json.js';
import { UnreadableFile } from '../../../../src/json/text.js';
import { village } from '../../../support/village.js';

const text = JSON.stringify(village(), null, 2);
const utf16 = (content: string) => Buffer.from(content, 'utf16le');
const withKeys = (order: (keys: string[]) => string[]) =>
  JSON.stringify(village(), (_key, value) =>
    typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(order(Object.keys(value)).map((key) => [key, value[key]]))
      : value,
  );

describe('an edition as people save it', () => {
  const hash = createHash('sha256')
    .update(withKeys((keys) => keys.sort()))
    .digest('hex');

  it.each([
    ['plain', Buffer.from(text)],
    ['with a byte order mark', Buffer.from(`\ufeff${text}`)],
    ['with CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['in UTF-16', utf16(`\ufeff${text}`)],
    ['in big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
    ['with its keys reversed', Buffer.from(withKeys((keys) => keys.reverse()))],
    ['with å decomposed', Buffer.from(text.normalize('NFD'))],
    ['with 900 as 900.0', Buffer.from(text.replace('900', '900.0'))],
    ['with 900 as 9.0e2', Buffer.from(text.replace('900', '9.0e2'))],
    [
      'with what the service and editors add',
      Buffer.from(JSON.stringify({ id: 'a', hash: 'b', $schema: 'c', ...village() })),
    ],
  ])('is the same %s', (_name, bytes) => {
    expect(readEdition(parseTypedJson(bytes))).toEqual({ edition: village(), hash });
  });

  it('is another when one krone differs', () => {
    expect(readEdition({ ...village(), carPrice: 401 })).toHaveProperty('hash', expect.not.stringMatching(hash));
  });
});

describe('a file that cannot be read', () => {
  it.each([
    ['Windows-1252', Buffer.from(text, 'latin1'), 'It is not valid UTF-8. Save it as UTF-8.'],
    ['UTF-32', Buffer.from([0xff, 0xfe, 0, 0, 0x31, 0, 0, 0]), 'not valid JSON'],
    ['UTF-16 with no mark', utf16(text), 'It is not valid UTF-8. Save it as UTF-8.'],
    ['cut-off UTF-16', utf16(`\ufeff${text}`).subarray(0, 41), 'not valid UTF-16LE'],
    ['empty', Buffer.from('\ufeff\r\n'), 'It is empty.'],
    ['40 levels', Buffer.from('['.repeat(40) + ']'.repeat(40)), 'nested more than 32 levels'],
    ['a million levels', Buffer.from('['.repeat(1_000_000)), 'nested more than 32 levels'],
    ['a trailing comma', Buffer.from('{\r\n  "bank": 1,\r\n}'), 'at line 3, column 1.'],
  ])('%s: names the cause', (_name, bytes, cause) => {
    expect(() => parseTypedJson(bytes)).toThrow(UnreadableFile);
    expect(() => parseTypedJson(bytes)).toThrow(cause);
  });
});

describe('a slip that JSON would pass over', () => {
  const faultsWith = (old: string | RegExp, typed: string) =>
    readEdition(parseTypedJson(Buffer.from(text.replace(old, typed))));

  it('is a point between thousands', () => {
    expect(faultsWith(/"startingCash": \d+/, '"startingCash": 30.000')).toEqual({
      faults: [{ path: 'startingCash', code: 'bad-value', cause: { is: 'thousands-point', written: '30.000' } }],
    });
  });

  it.each([
    ['"price":', '"price": 1, "price":', 'bonds.price'],
    ['"number": 2,', '"number": 1, "\\u006eumber": 2,', 'squares[1].number'],
    ['"tips":', '"tips": [], "tips":', 'tips'],
  ])('is a repeated key (%#)', (old, typed, path) => {
    expect(faultsWith(old, typed)).toMatchObject({ faults: [{ path, code: 'repeated-key' }] });
  });

  it('gives `__proto__` no power', () => {
    expect(faultsWith('"carPrice": 400', '"__proto__": { "carPrice": 400 }')).toMatchObject({
      faults: [
        { path: 'carPrice', code: 'missing' },
        { path: '__proto__', code: 'unknown-field' },
      ],
    });
  });

  it('is all that differs from `JSON.parse`', () => {
    fc.assert(
      fc.property(fc.json({ maxDepth: 5, stringUnit: 'binary' }), (json) => {
        fc.pre(!/\d\.\d{3}(?!\d)/.test(json));
        expect(JSON.stringify(parseTypedJson(Buffer.from(json)))).toBe(JSON.stringify(JSON.parse(json)));
      }),
    );
  });
});
