import { QuotaService } from '../../../../src/modules/limits/quota.service.js';
import { ApplicationEvents } from '../../../../src/common/application-events.js';
import { loadConfig } from '../../../../src/config/config.js';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const quotasWith = (env = {}) => new QuotaService(loadConfig(env), new ApplicationEvents());
const store = async () => 'stored';

it('takes 1,000 editions at once, and then one every 3.6 s', async () => {
  const quotas = quotasWith();
  const outcomes = await Promise.allSettled(
    Array.from({ length: 1001 }, () => quotas.spend('a', { editions: 1 }, store)),
  );
  expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([
    { reason: { status: 429, parts: { retryAfterSeconds: 4 } } },
  ]);
  jest.advanceTimersByTime(3600);
  expect(await quotas.spend('a', { editions: 1 }, store)).toBe('stored');
});

it('charges nothing for what fails or is refused', async () => {
  const quotas = quotasWith();
  await expect(quotas.spend('a', { editions: 1000 }, () => Promise.reject('failed'))).rejects.toBe('failed');
  await expect(quotas.spend('a', { editions: 1000, games: 10_001 }, store)).rejects.toMatchObject({ status: 429 });
  expect(await quotas.spend('a', { editions: 1000 }, store)).toBe('stored');
});

it('is lifted by FINANS_RATE_LIMIT=off', async () => {
  expect(await quotasWith({ FINANS_RATE_LIMIT: 'off' }).spend('a', { games: 1e9 }, store)).toBe('stored');
});
