import { QuotaService } from '../../../../src/modules/limits/quota.service.js';
import { ApplicationEvents } from '../../../../src/common/application-events.js';
import { loadConfig } from '../../../../src/config/config.js';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const roomy: any = { checkRoom: async () => {} };
const quotasWith = (env = {}) => new QuotaService(loadConfig(env), new ApplicationEvents(), roomy);
const store = async () => 'stored';
const payer = { address: 'a', hasApiKey: false };

it('takes 1,000 editions at once, and then one every 3.6 s', async () => {
  const quotas = quotasWith();
  const outcomes = await Promise.allSettled(
    Array.from({ length: 1001 }, () => quotas.spend(payer, { editions: 1 }, store)),
  );
  expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([
    { reason: { status: 429, parts: { retryAfterSeconds: 4 } } },
  ]);
  jest.advanceTimersByTime(3600);
  expect(await quotas.spend(payer, { editions: 1 }, store)).toBe('stored');
});

it('charges nothing for what fails or is refused', async () => {
  const quotas = quotasWith();
  await expect(quotas.spend(payer, { editions: 1000 }, () => Promise.reject('failed'))).rejects.toBe('failed');
  await expect(quotas.spend(payer, { editions: 1000, games: 10_001 }, store)).rejects.toMatchObject({ status: 429 });
  expect(await quotas.spend(payer, { editions: 1000 }, store)).toBe('stored');
});

it.each(['games', 'editions', 'clubs', 'members', 'clubTokens', 'webhooks'])('counts the bytes of %s', async (kind) => {
  const quotas = quotasWith();
  await quotas.spend(payer, { bytes: 500_000_000 }, store);
  const refusal = { status: 429, parts: { members: { limit: 500_000_000 } } };
  await expect(quotas.spend(payer, { [kind]: 1 }, store)).rejects.toMatchObject(refusal);
  expect(await quotas.spend({ ...payer, hasApiKey: true }, { [kind]: 1 }, store)).toBe('stored');
});

it('promises no room for what is larger than the whole quota', async () => {
  const spending = quotasWith({ FINANS_QUOTA_MB: '1' }).spend(payer, { bytes: 1_000_001 }, store);
  await expect(spending).rejects.toThrow('about 1000001 bytes on disk, and an address may store 1000000 an hour');
});

it('is lifted by FINANS_RATE_LIMIT=off, but for a FINANS_QUOTA_MB that is set', async () => {
  const env = { FINANS_RATE_LIMIT: 'off' };
  expect(await quotasWith(env).spend(payer, { games: 1e9 }, store)).toBe('stored');
  const spending = quotasWith({ ...env, FINANS_QUOTA_MB: '500' }).spend(payer, { games: 1e9 }, store);
  await expect(spending).rejects.toMatchObject({ status: 429 });
});
