import { createPublicKey } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { audit } from '../verify/auditor.js';
import { membersOf } from '../verify/checks/check.js';
import { reportOf, type AuditReport } from '../verify/report.js';
import { readExport } from '../log/export-file.js';
import { MAX_EXPORT_BYTES } from '../log/limits.js';
import { KEY_HEX, publicKeyHex } from '../log/receipt.js';
import type { Language } from '../domain/index.js';
import { causeOf } from '../database/errors.js';
import { parseJson } from '../json/json-file.js';
import { textOf } from '../json/text.js';
import { UnreadableExport } from '../log/unreadable-export.js';
import { EXPORT_TEXTS } from '../wording/audit/export.js';
import { VERDICT_TEXTS } from '../wording/audit/verdicts.js';

export interface VerifyOptions {
  key?: string[];
  json?: boolean;
  lang: Language;
}

class Unreadable extends Error {}

async function contentOf(file: string): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let size = 0;
  try {
    for await (const piece of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      size += piece.length;
      if (size > MAX_EXPORT_BYTES) throw new Error(`an export is at most ${MAX_EXPORT_BYTES} bytes.`);
      pieces.push(piece);
    }
  } catch (error) {
    throw new Unreadable(`Cannot read ${file}: ${causeOf(error)}`);
  }
  return Buffer.concat(pieces);
}

function keysInFile(content: Buffer): unknown[] {
  const text = textOf(content).trim();
  if (KEY_HEX.test(text.toLowerCase())) return [text.toLowerCase()];
  if (text.startsWith('-----BEGIN')) {
    const key = createPublicKey(text);
    return key.asymmetricKeyType === 'ed25519' ? [publicKeyHex(key)] : [];
  }
  const document = membersOf(parseJson(text));
  return (Array.isArray(document.items) ? document.items : [document]).map((item) => membersOf(item).publicKey);
}

async function publicKeysIn(option: string): Promise<string[]> {
  if (KEY_HEX.test(option.toLowerCase())) return [option.toLowerCase()];
  const found: unknown[] = await contentOf(option)
    .then(keysInFile)
    .catch(() => []);
  const keys = found.filter((key): key is string => typeof key === 'string' && KEY_HEX.test(key));
  if (keys.length > 0) return keys;
  throw new Unreadable(
    '--key must be an Ed25519 public key as 64 hex digits, or a readable file with that, a PEM key or the answer of GET /v1/keys.',
  );
}

function readable({ ok, verdict, checks }: Required<AuditReport>, language: Language): string {
  const lines = checks.map(({ name, status, version, detail = '' }) => {
    const place = version === undefined ? '' : `version ${version}: `;
    return `${status.padEnd(13)} ${name.padEnd(13)} ${place}${detail}`.trimEnd();
  });
  const endings = [VERDICT_TEXTS[verdict], ok ? VERDICT_TEXTS.ok : VERDICT_TEXTS.notOk];
  return [...lines, '', ...endings.map((text) => text[language])].join('\n');
}

/** Prints the report, and gives the exit status. */
export async function verify(file: string, { key = [], json, lang }: VerifyOptions): Promise<number> {
  try {
    const publicKeys = (await Promise.all(key.map(publicKeysIn))).flat();
    const { findings } = await audit(await readExport(await contentOf(file)), { publicKeys, only: key.length > 0 });
    const report = reportOf(findings, lang);
    console.log(json ? JSON.stringify(report, null, 2) : readable(report, lang));
    return report.ok ? 0 : 1;
  } catch (error) {
    if (error instanceof Unreadable) console.error(`finans: ${error.message}`);
    else if (error instanceof UnreadableExport) {
      const subject = error.field === 'body' ? EXPORT_TEXTS.theFile[lang] : error.field;
      console.error(`finans: ${file}: ${subject ? `${subject} ` : ''}${error.detail[lang]}`);
    } else throw error;
    return 2;
  }
}
