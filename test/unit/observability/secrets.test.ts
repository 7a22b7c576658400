import { loadConfig } from '../../../src/config/config.js';
import { newSecret } from '../../../src/modules/clubs/webhooks/signature.js';
import { createLogger } from '../../../src/observability/logger.js';
import { issueSecret, SECRET_KINDS } from '../../../src/observability/secrets.js';

const SETTINGS = {
  FINANS_ADMIN_TOKEN: 'the/"admin"/token/of/this/test',
  FINANS_API_KEYS: 'k'.repeat(24),
  FINANS_SIGNING_KEY: 'ab'.repeat(32),
};

function logged(message: string): string {
  const lines: string[] = [];
  createLogger(loadConfig(SETTINGS), { write: (line) => lines.push(line) }).error({ err: new Error(message) });
  return JSON.parse(lines[0]!).err.message;
}

it.each(SECRET_KINDS)('hides a secret of the kind %s, also in an address', (kind) => {
  const secret = issueSecret(kind);
  expect(logged(`${secret} at ?a=${encodeURIComponent(secret)}&b`)).toBe(`${kind}_[hidden] at ?a=${kind}_[hidden]&b`);
});

it('hides what clubs and webhooks are given', () => {
  const given = [issueSecret('club'), issueSecret('member'), newSecret()];
  expect(logged(given.join(' '))).toBe('club_[hidden] member_[hidden] whsec_[hidden]');
});

it('hides the secrets among the settings', () => {
  expect(logged(Object.values(SETTINGS).join(' '))).toBe('[hidden] [hidden] [hidden]');
  expect(logged('postgres://bo:p@ss@db:5432/finans')).toBe('postgres://bo:[hidden]@db:5432/finans');
});

it('leaves other text alone', () => {
  const message = 'club_members at http://localhost:3000/@bo has no member_id';
  expect(logged(message)).toBe(message);
});
