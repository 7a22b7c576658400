import { hash } from 'node:crypto';
import { findPlayer, type GameState } from '../../domain/index.js';
import type { Table } from '../../event-store/table.js';
import { pseudonymOf } from '../../league/pseudonyms.js';

export const ROLES = ['host', 'invite', 'watch', 'seat'] as const;
export type Role = (typeof ROLES)[number];

/** What a token is to one game. It never changes, so it may be cached. Whether the token is live is asked each time. */
export interface Grant {
  /** `member` is a member's own token: that member's seat token, and without a seat an invite. */
  readonly role: Role | 'member';
  /** If set, the token is good only while the player who joined at `version` holds this seat. */
  readonly seat: number | null;
  readonly version: number;
  /** If set, the token dies when this member is forgotten. */
  readonly memberId: string | null;
  /** It is a member's token that the club's organiser has seen. */
  readonly seenByOrganiser?: boolean;
}

/** A token that a caller has shown at a game. */
export interface Bearer extends Grant {
  readonly hash: string;
}

/** Who a caller is in a game as it stands. */
export interface You {
  role: Role | 'anonymous';
  seat: number | null;
}

export interface TokenRow extends Omit<Bearer, 'seenByOrganiser'> {
  readonly role: Role;
  /** It is then good only for repeating a request that it once made, such as the one that replaced it. */
  readonly replaced: boolean;
  /** The hash of the token that it came from. */
  readonly replaces: string | null;
}

export const TOKENS: Table<TokenRow> = {
  name: 'tokens',
  columns: {
    hash: 'bytea',
    role: 'text',
    seat: 'integer',
    version: 'integer',
    memberId: 'uuid',
    replaced: 'boolean',
    replaces: 'bytea',
  },
  key: ['hash'],
};

/** A token is 192 random bits, so a plain hash hides it well enough. */
export function hashToken(token: string): string {
  return hash('sha256', token);
}

/** False once the player whom the token was handed to has left or been removed. */
export function holdsIn({ seat, version }: Grant, state: GameState): boolean {
  return seat === null || findPlayer(state, seat)?.joinedAt === version;
}

export function whoIs(grant: Grant | null, { players }: GameState): You {
  if (!grant) return { role: 'anonymous', seat: null };
  if (grant.role !== 'member') return { role: grant.role, seat: grant.role === 'seat' ? grant.seat : null };
  const pseudonym = pseudonymOf(grant.memberId ?? '');
  const seat = players.find(({ name }) => name === pseudonym)?.seat ?? null;
  return { role: seat === null ? 'invite' : 'seat', seat };
}
