import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { canonicalJson } from '../../../src/json/canonical-json.js';
import { chain, hashEvent } from '../../../src/log/hash-chain.js';

describe('canonical JSON', () => {
  it('writes the example of RFC 8785, section 3.2.2', () => {
    const input = String.raw`{
      "numbers": [333333333.33333329, 1E30, 4.50, 2e-3, 0.000000000000000000000000001],
      "string": "\u20ac$\u000F\u000aA'\u0042\u0022\u005c\\\"\/",
      "literals": [null, true, false]
    }`;
    expect(canonicalJson(JSON.parse(input))).toBe(
      String.raw`{"literals":[null,true,false],"numbers":[333333333.3333333,1e+30,4.5,0.002,1e-27],"string":"€$\u000f\nA'B\"\\\\\"/"}`,
    );
  });

  it('sorts keys by UTF-16 code unit, as in section 3.2.3', () => {
    const input = { '\u20ac': 5, '\r': 1, '\ufb33': 7, '1': 2, '\ud83d\ude00': 6, '\u0080': 3, '\u00f6': 4 };
    expect(canonicalJson(input)).toBe('{"\\r":1,"1":2,"\u0080":3,"\u00f6":4,"\u20ac":5,"\ud83d\ude00":6,"\ufb33":7}');
    expect(canonicalJson({ 9: 0, 10: { b: 0, a: 0 } })).toBe('{"10":{"a":0,"b":0},"9":0}');
  });

  it.each([16, 17, 26])('sorts %i keys', (count) => {
    const letters = [...'abcdefghijklmnopqrstuvwxyz'.slice(0, count)];
    const backwards = Object.fromEntries(letters.toReversed().map((letter) => [letter, 0]));
    expect(canonicalJson(backwards)).toBe(`{"${letters.join('":0,"')}":0}`);
  });

  it.each([
    ['8000000000000000', '0'],
    ['0000000000000001', '5e-324'],
    ['7fefffffffffffff', '1.7976931348623157e+308'],
    ['4340000000000000', '9007199254740992'],
    ['4430000000000000', '295147905179352830000'],
    ['44b52d02c7e14af6', '1e+23'],
    ['444b1ae4d6e2ef50', '1e+21'],
    ['3eb0c6f7a0b5ed8d', '0.000001'],
  ])('writes the double %s of appendix B as %s', (bits, text) => {
    expect(canonicalJson(Buffer.from(bits, 'hex').readDoubleBE())).toBe(text);
  });

  it('leaves out undefined members', () => {
    expect(canonicalJson({ a: undefined, b: 1, c: undefined })).toBe('{"b":1}');
  });

  it.each([[NaN], [Infinity], ['\ud800'], [[undefined]], [new Date(0)]])('refuses %p', (value) => {
    expect(() => canonicalJson({ value })).toThrow(TypeError);
  });

  it('escapes any string as JSON.stringify does', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'binary-ascii' }));
    fc.assert(
      fc.property(text, (value) => canonicalJson(value) === JSON.stringify(value)),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('the hash chain', () => {
  const sha256 = (text) => createHash('sha256').update(text, 'utf8').digest('hex');
  const at = '2026-03-01T12:00:00.000Z';
  const first = { version: 1, type: 'created', at, actor: 'host', data: { name: 'Åse', end: null } };
  const second = { version: 2, type: 'noted', at, actor: 'clock', data: {} };
  const firstHash = sha256(
    `{"actor":"host","at":"${at}","data":{"end":null,"name":"Åse"},"type":"created","version":1}`,
  );
  const secondHash = sha256(`${firstHash}{"actor":"clock","at":"${at}","data":{},"type":"noted","version":2}`);

  it('links each event to the one before', () => {
    expect(chain('', [first, second])).toEqual([
      { ...first, hash: firstHash },
      { ...second, hash: secondHash },
    ]);
  });

  it('leaves an event’s own hash out of what is hashed', () => {
    const stored = { ...second, hash: 'ff' };
    expect(hashEvent(firstHash, stored)).toBe(secondHash);
  });
});
