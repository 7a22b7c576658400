import type { TokenBucket } from '../../../../src/common/token-bucket.js';
import { requestBucket } from '../../../../src/modules/limits/rate-limit.service.js';
import { loadConfig } from '../../../../src/config/config.js';
import { addressOf } from '../../../../src/http/address.js';

function admitted(allowance: TokenBucket, times: number[]) {
  return times.filter((time) => allowance.take(time)).length;
}

it("allows three seconds' worth at once, and then the rate", () => {
  const allowance = requestBucket(10, 0);
  expect(admitted(allowance, Array(100).fill(0))).toBe(30);
  expect(admitted(allowance, Array(100).fill(500))).toBe(5);
  expect(admitted(allowance, Array(100).fill(3_600_000))).toBe(30);
});

it('by default lets a bot send 2,000 requests a second for a minute', () => {
  const times = Array.from({ length: 120_000 }, (_, index) => index / 2);
  expect(admitted(requestBucket(loadConfig({}).rateLimit!, 0), times)).toBe(times.length);
});

it.each([
  ['192.0.2.1', '::ffff:192.0.2.1', true],
  ['192.0.2.1', '192.0.2.1:4711', true],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2', false],
  ['2001:db8::1', '[2001:0DB8:0:0:1:2:3:4]:443', true],
  ['2001:db8::1', '2001:db8::1:0:0:0:1', false],
  ['fe80::1%eth0', 'fe80::2', true],
  ['one', 'another', true],
])('takes %s and %s for one caller: %s', (one, other, same) => {
  expect(addressOf({ ip: one } as never) === addressOf({ ip: other } as never)).toBe(same);
});
