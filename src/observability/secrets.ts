// One table both makes the secrets that we hand out and hides them in the log, so the log knows every kind.
import { randomBytes } from 'node:crypto';
import type { Config } from '../config/config.js';

interface Form {
  bytes: number;
  encoding: BufferEncoding;
  /** What follows the prefix, also when it is escaped in an address. */
  pattern: string;
}

const TOKEN: Form = { bytes: 24, encoding: 'base64url', pattern: String.raw`[\w-]{32}` };
const WEBHOOK_SECRET: Form = { bytes: 32, encoding: 'base64', pattern: String.raw`[\w+/%]{43,}=?` };

const FORMS = {
  host: TOKEN,
  invite: TOKEN,
  watch: TOKEN,
  seat: TOKEN,
  club: TOKEN,
  member: TOKEN,
  whsec: WEBHOOK_SECRET,
};

export type SecretKind = keyof typeof FORMS;
export const SECRET_KINDS = Object.keys(FORMS) as SecretKind[];

const ISSUED = new RegExp(SECRET_KINDS.map((kind) => `${kind}_${FORMS[kind].pattern}`).join('|'), 'g');
const URL_PASSWORD = /(:\/\/[^\s"\\/:@]*:)[^\s"\\/]+@/g;
/** To hide a shorter one would garble the ordinary words of the log, and so show what it is. */
const SHORTEST_SETTING = 12;

export function issueSecret(kind: SecretKind): string {
  const { bytes, encoding } = FORMS[kind];
  return `${kind}_${randomBytes(bytes).toString(encoding)}`;
}

/** Hides, in a line of JSON, every issued secret, the password in any URL, and the secrets among the settings. */
export function secretHider({ adminToken, signingKey, apiKeys }: Config): (line: string) => string {
  const settings = [adminToken ?? '', signingKey ?? '', ...apiKeys]
    .filter((secret) => secret.length >= SHORTEST_SETTING)
    .flatMap((secret) => [JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)]);
  return (line) =>
    settings
      .reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), line)
      .replace(ISSUED, (secret) => `${secret.slice(0, secret.indexOf('_'))}_[hidden]`)
      .replace(URL_PASSWORD, '$1[hidden]@');
}
