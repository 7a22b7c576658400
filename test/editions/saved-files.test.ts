import { createHash } from 'node:crypto';
import { readEdition } from '../../src/log/edition/read-edition.js';
import { parseJsonFile } from '../../src/json/json-file.js';
import { UnreadableFile } from '../../src/json/text.js';
import { village } from './village.js';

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
    ['in UTF-16 with no mark', utf16(text)],
    ['in big-endian UTF-16 with no mark', utf16(text).swap16()],
    ['with its keys reversed', Buffer.from(withKeys((keys) => keys.reverse()))],
    ['with å decomposed', Buffer.from(text.normalize('NFD'))],
    ['with 900 as 9.0e2', Buffer.from(text.replace('900', '9.0e2'))],
    [
      'with what the service and editors add',
      Buffer.from(JSON.stringify({ id: 'a', hash: 'b', $schema: 'c', ...village() })),
    ],
  ])('is the same %s', (_name, bytes) => {
    expect(readEdition(parseJsonFile(bytes))).toEqual({ edition: village(), hash });
  });

  it('is another when one krone differs', () => {
    expect(readEdition({ ...village(), carPrice: 401 })).toHaveProperty('hash', expect.not.stringMatching(hash));
  });
});

describe('a file that cannot be read', () => {
  it.each([
    ['Windows-1252', Buffer.from(text, 'latin1'), 'It is not valid UTF-8. Save it as UTF-8.'],
    ['UTF-32', Buffer.from([0xff, 0xfe, 0, 0, 0x31, 0, 0, 0]), 'UTF-32'],
    ['cut-off UTF-16', utf16(`\ufeff${text}`).subarray(0, 41), 'not valid UTF-16LE'],
    ['empty', Buffer.from('\ufeff\r\n'), 'It is empty.'],
    ['a trailing comma', Buffer.from('{\r\n  "bank": 1,\r\n}'), 'at line 3, column 1.'],
  ])('%s: names the cause', (_name, bytes, cause) => {
    expect(() => parseJsonFile(bytes)).toThrow(UnreadableFile);
    expect(() => parseJsonFile(bytes)).toThrow(cause);
  });
});
