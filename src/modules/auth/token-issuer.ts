import type { Player } from '../../domain/index.js';
import type { Write } from '../../event-store/table.js';
import { issueSecret } from '../../observability/secrets.js';
import { hashToken, TOKENS, type Role, type TokenRow } from './token.js';

/** Makes a game's tokens, and collects the rows that must commit before they are handed out. */
export class TokenIssuer {
  private readonly rows: TokenRow[] = [];
  private replaces: string | null = null;

  /** The tokens die when the member is forgotten. */
  constructor(private readonly memberId: string | null = null) {}

  /** One that is handed to a player dies when that player leaves the seat. */
  token(role: Role, player?: Player): string {
    const token = issueSecret(role);
    const { memberId, replaces } = this;
    const [seat, version] = [player?.seat ?? null, player?.joinedAt ?? 0];
    this.rows.push({ hash: hashToken(token), role, seat, version, memberId, replaced: false, replaces });
    return token;
  }

  /** The next token takes their place. It names the first, and the database lets only one token do so. */
  retire(live: readonly TokenRow[]): void {
    this.rows.push(...live.map((row) => ({ ...row, replaced: true })));
    this.replaces = live[0]?.hash ?? null;
  }

  get write(): Write {
    return { table: TOKENS, put: this.rows };
  }
}
