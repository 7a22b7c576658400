import type { Edition } from '../../domain/index.js';
import { page } from '../../http/page.schema.js';
import { among, flag, list, named, optional, text } from '../../json/schema.js';
import { edition } from '../../log/edition/schema.js';
import { EXPORT_FORMAT } from '../../log/export-format.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import type { Receipt } from '../../log/receipt.js';
import { event } from '../../log/schemas/events.js';
import { gameId, sha256, status, time, version } from '../../log/schemas/terms.js';
import { CHECK_NAMES, CHECK_STATUSES } from '../../verify/checks/check.js';
import { VERDICTS, type AuditReport, type CheckReport } from '../../verify/report.js';
import type { PublicKey } from './signing-key.service.js';

export const check = named<CheckReport>('AuditCheck', 'One check of a log.', {
  name: among('What was checked.', CHECK_NAMES),
  status: among('A check is `unverifiable` where it lacks something, such as a seed not yet revealed.', CHECK_STATUSES),
  version: optional(version('The first version at fault, or the first that could not be verified.')),
  detail: optional(text('What was found, in the caller’s language.')),
});

export const report = named<AuditReport>('AuditReport', 'What an audit found.', {
  ok: flag('Whether no check failed.'),
  verdict: among(
    '`proved` if every check that applies to this kind of game and of report passed, `failed` if one failed, and else `incomplete`.',
    VERDICTS,
  ),
  checks: list('Every check.', check),
});

const keyId = text('The id of the signing key.');
const publicKey = text('The 32 bytes of the Ed25519 public key, in hex.');

export const receipt = named<Receipt>('Receipt', 'The service’s signed word on where a game’s log ended.', {
  game: gameId,
  version: version('The version of the last event.'),
  hash: sha256('The hash of that event.'),
  status,
  keyId,
  publicKey,
  signature: text('The Ed25519 signature, in hex, of the RFC 8785 form of `game`, `version`, `hash` and `status`.'),
});

interface Export {
  format: typeof EXPORT_FORMAT;
  edition: Edition;
  events: LoggedEvent[];
  receipt: Receipt;
}

export const exportFile = named<Export>('Export', 'All that is needed to audit a game, or to import it.', {
  format: among('The version of this format.', [EXPORT_FORMAT]),
  edition,
  events: list('The whole log.', event),
  receipt,
});

const key = named<PublicKey>('PublicKey', 'A key that the service has signed receipts with.', {
  id: keyId,
  algorithm: among('The signature scheme.', ['Ed25519']),
  publicKey,
  current: flag('Whether it signs new receipts.'),
  createdAt: time('When the service first used it.'),
});
export const publicKeyPage = page('PublicKeyPage', 'The keys, the oldest first.', key);
