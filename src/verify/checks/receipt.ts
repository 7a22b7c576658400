import { FINDINGS } from '../../wording/audit/findings.js';
import { failed, membersOf, PASSED, shown, unverifiable, type Check, type Fields, type Finding } from './check.js';
import { isSigned, KEY_HEX, keyIdOf, type Head, type Receipt } from '../../log/receipt.js';

const SIGNATURE_HEX = /^[\da-f]{128}$/;

const STATUS_AFTER = new Map<unknown, string>([
  ['game-created', 'lobby'],
  ['first-turn-contested', 'playing'],
  ['game-started', 'playing'],
  // Only commands of play can be undone, the one that ended the game among them.
  ['command-undone', 'playing'],
  ['game-finished', 'finished'],
  ['game-cancelled', 'cancelled'],
]);
const NAME_THE_GAME: unknown[] = ['game-created', 'game-forked', 'game-imported'];

/** Whose receipts are believed. */
export interface Trust {
  publicKeys: readonly string[];
  /** Whether a receipt from anybody else fails, rather than being unverifiable. */
  only: boolean;
}

function isReceipt(value: Fields): value is Fields & Receipt {
  const { game, version, hash, status, keyId, publicKey, signature } = value;
  return (
    [game, hash, status].every((text) => typeof text === 'string' && text.isWellFormed()) &&
    Number.isSafeInteger(version) &&
    typeof publicKey === 'string' &&
    KEY_HEX.test(publicKey) &&
    keyId === keyIdOf(publicKey) &&
    typeof signature === 'string' &&
    SIGNATURE_HEX.test(signature)
  );
}

/** The receipt is signed by a trusted key, and is for the very end of this log. So was that of each import in it. */
export class ReceiptCheck implements Check<unknown> {
  private readonly head: Record<keyof Head, unknown> = { version: 0, hash: null, game: null, status: null };

  private doubtfulImport?: Finding;

  constructor(
    private readonly receipt: Fields,
    private readonly trust: Trust,
  ) {}

  take(event: unknown, version: number): undefined {
    const { type, data, hash } = membersOf(event);
    this.head.version = version;
    this.head.hash = hash;
    this.head.status = STATUS_AFTER.get(type) ?? this.head.status;
    if (NAME_THE_GAME.includes(type)) this.head.game = membersOf(data).game;
    if (type === 'game-imported') this.doubtfulImport ??= this.judgeImport(membersOf(data), version);
    if (type === 'game-forked' && membersOf(data).fromUnknownKey) {
      this.doubtfulImport ??= unverifiable(version, FINDINGS.forkedFromUnknownKey);
    }
  }

  conclude(length: number): Finding {
    const { receipt } = this;
    const end = Math.max(length, 1);
    if (!isReceipt(receipt)) {
      return failed(end, FINDINGS.badReceipt);
    }
    if (!isSigned(receipt)) {
      return failed(end, FINDINGS.badSignature);
    }
    for (const [field, logged] of Object.entries(this.head)) {
      if (receipt[field] === logged) continue;
      return failed(
        receipt.version === length ? end : Math.max(Math.min(length, receipt.version), 0) + 1,
        FINDINGS.otherHead(field, shown(receipt[field]), shown(logged)),
      );
    }
    return this.judgeSigner(receipt, end);
  }

  /** A server signs whatever it has imported, so its receipt makes that part no more credible than it was. */
  private judgeImport({ keyId, keyKnown }: Fields, version: number): Finding | undefined {
    if (keyKnown === true || this.trust.publicKeys.some((key) => keyIdOf(key) === keyId)) return undefined;
    return unverifiable(version, FINDINGS.importedUnderUnknownKey(shown(keyId)));
  }

  private judgeSigner({ publicKey, keyId }: Receipt, end: number): Finding {
    if (this.trust.publicKeys.includes(publicKey)) return this.doubtfulImport ?? PASSED;
    if (this.trust.only) {
      return failed(end, FINDINGS.untrustedKey(keyId));
    }
    return unverifiable(undefined, FINDINGS.unknownKey(keyId));
  }
}
