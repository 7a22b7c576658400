import { hash } from 'node:crypto';
import type { Player } from '../../domain/index.js';
import type { Table, Write } from '../../event-store/table.js';
import { issueSecret } from '../../observability/secrets.js';
import type { Member } from '../../projections/game-club.js';

export const ROLES = ['host', 'invite', 'watch', 'seat'] as const;
export type Role = (typeof ROLES)[number];

/** A seat's token is good for as long as the player who joined at `version` holds the seat. */
export interface TokenRow {
  hash: string;
  role: Role;
  seat: number | null;
  version: number;
  /** It is then good only for repeating a request that it once made, such as the one that replaced it. */
  replaced: boolean;
}

export interface Pass extends Omit<TokenRow, 'hash'> {
  /** For a token of the game's club: its member, or null for the club token. */
  member?: Member | null;
}

export const TOKENS: Table<TokenRow> = {
  name: 'tokens',
  columns: { hash: 'bytea', role: 'text', seat: 'integer', version: 'integer', replaced: 'boolean' },
  key: ['hash'],
};

/** A token is 192 random bits, so a plain hash hides it well enough. */
export function hashToken(token: string): string {
  return hash('sha256', token);
}

export function newToken(kind: Role | 'club' | 'member'): string {
  return issueSecret(kind);
}

export function isOfClub(token: string): boolean {
  return token.startsWith('club_') || token.startsWith('member_');
}

/** Makes tokens, and collects the rows that must commit before they are handed out. */
export class TokenIssuer {
  private readonly rows: TokenRow[] = [];

  token(role: Exclude<Role, 'seat'>): string {
    return this.issue(role, null, 0);
  }

  seatToken({ seat, joinedAt }: Player): string {
    return this.issue('seat', seat, joinedAt);
  }

  retire(rows: readonly TokenRow[]): void {
    this.rows.push(...rows.map((row) => ({ ...row, replaced: true })));
  }

  get write(): Write {
    return { table: TOKENS, put: this.rows };
  }

  private issue(role: Role, seat: number | null, version: number): string {
    const token = newToken(role);
    this.rows.push({ hash: hashToken(token), role, seat, version, replaced: false });
    return token;
  }
}
