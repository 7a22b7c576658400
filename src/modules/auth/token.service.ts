import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { GameState, Player } from '../../domain/index.js';
import type { Queryable } from '../../event-store/row-changes.js';
import type { Write } from '../../event-store/table.js';
import { problem } from '../../http/problem.js';
import { issueSecret } from '../../observability/secrets.js';
import type { GameClub } from '../../projections/game-club.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { LIMIT_TEXTS } from '../../wording/service/limits.js';
import { TokenIssuer } from './token-issuer.js';
import { hashToken, holdsIn, type Bearer, type Grant, type Role } from './token.js';
import { TokenRepository, type ClubTokenRow, type TokenUse } from './token.repository.js';

/** Of one role or seat in one game, the replaced ones included. Those that joining gives do not count. */
export const MAX_TOKENS = 500;
/** One member's live tokens, a watch token aside. */
export const MAX_DEVICES = 10;
/** About 12 MB. */
const GRANTS_CACHED = 50_000;

const NO_SEAT = { seat: null, version: 0 };

export interface TokenAnswer {
  token: string;
}

/** Tokens that must commit before the answer that hands them out. */
export interface Issued<Answer> {
  write: Write;
  answer: Answer;
}

/** What the rules of access look at in a game. */
export interface GuardedGame {
  readonly state: GameState;
  readonly club: GameClub | null;
}

/** Finds out what a token is, and issues and replaces tokens. */
@Injectable()
export class TokenService {
  private readonly grants = new LRUCache<string, Grant>({ max: GRANTS_CACHED });

  constructor(private readonly tokens: TokenRepository) {}

  /** Null for a token that is nothing to this game. `load` gives the game that it is a rematch of. */
  async grantOf(game: GuardedGame, hash: string, load: (id: string) => Promise<GuardedGame>): Promise<Grant | null> {
    const { id } = game.state;
    const known = this.grants.get(id + hash);
    if (known) return known;
    const grant =
      (await this.tokens.inGame(id, hash)) ?? (await this.ofClub(game, hash)) ?? (await this.inherited(id, hash, load));
    if (grant) this.grants.set(id + hash, grant);
    return grant;
  }

  /** For one who was let in a while ago. */
  async isLive(use: TokenUse): Promise<boolean> {
    return (await this.tokens.status(use)) === 'live';
  }

  /** It acts as the host, and so do the game's own host tokens, which a member or a guest may hold. */
  async isClubToken(game: GuardedGame, { hash }: Bearer): Promise<boolean> {
    return (await this.ofClub(game, hash))?.role === 'host';
  }

  /** A new token for a role, or for a player's seat, that ends the earlier ones. */
  async replace(state: GameState, asker: Bearer, role: Role, player?: Player): Promise<Issued<TokenAnswer>> {
    const isOwn = ({ seat, version }: Grant): boolean =>
      seat === (player?.seat ?? null) && version === (player?.joinedAt ?? 0);
    const earlier = (await this.tokens.ofRole(state.id, role)).filter((row) => !player || isOwn(row));
    // Whoever has stolen a token must not be able to use up the remedy of the host, or of the club above the host.
    const isClubs = (await this.tokens.inGame(state.id, asker.hash)) === null;
    const limit = MAX_TOKENS * (1 + (player && asker.role === 'host' ? 1 : 0) + (isClubs ? 1 : 0));
    if (earlier.filter((row) => row.replaced && isOwn(row)).length + 1 >= limit) {
      throw problem('too-many-tokens', LIMIT_TEXTS.tokens(limit), { members: { limit } });
    }
    // A seat's token is the player's, whoever asked for it.
    const issuer = new TokenIssuer(player ? null : asker.memberId);
    issuer.retire(earlier.filter(({ replaced }) => !replaced));
    const token = issuer.token(role, player);
    return { write: issuer.write, answer: { token } };
  }

  /**
   * The member with whom the tokens of a rematch are to die, if any. A guest asks by right of the member whose invite the
   * game has. Otherwise a member could take a seat as a guest, and open games of the club after being forgotten.
   */
  async memberBehind({ state, club }: GuardedGame, asker: Grant): Promise<string | null> {
    if (!club || asker.role !== 'seat') return asker.memberId;
    const invite = (await this.tokens.ofRole(state.id, 'invite')).find(({ replaced }) => !replaced);
    if (!invite?.memberId) return null;
    if (await this.isLive({ game: state.id, hash: invite.hash })) return invite.memberId;
    throw problem('forbidden', CLUB_TEXTS.inviterForgotten);
  }

  /** `holder` is a member's id, or the club's. A full token ends all of the holder's, and a watch token only its like. */
  async issueInClub(
    transaction: Queryable,
    clubId: string,
    holder: string,
    { readOnly = false, seenByOrganiser = true } = {},
  ): Promise<string> {
    const token = issueSecret(readOnly ? 'watch' : holder === clubId ? 'club' : 'member');
    await this.tokens.retireInClub(transaction, { holder, ...(readOnly && { readOnly }) });
    await this.tokens.addToClub(transaction, clubId, hashToken(token), {
      holder,
      readOnly,
      seenByOrganiser,
      replaced: false,
    });
    return token;
  }

  /** One more like a member's token. Whoever has seen that one may be the one who asks. */
  async addInClub(transaction: Queryable, clubId: string, like: ClubTokenRow): Promise<string> {
    if ((await this.tokens.countLiveInClub(transaction, like.holder)) >= MAX_DEVICES) {
      throw problem('too-many-tokens', CLUB_TEXTS.devices(MAX_DEVICES), { members: { limit: MAX_DEVICES } });
    }
    const token = issueSecret('member');
    await this.tokens.addToClub(transaction, clubId, hashToken(token), like);
    return token;
  }

  /** The tokens of games that name the member need no change, since `token_status` looks at the member. */
  endMembership(transaction: Queryable, member: string): Promise<void> {
    return this.tokens.removeFromClub(transaction, member);
  }

  /** The club token is the host's. */
  private async ofClub({ club }: GuardedGame, hash: string): Promise<Grant | null> {
    const row = club && (await this.tokens.inClub(club.id, hash));
    if (!row) return null;
    const memberId = row.holder === club.id ? null : row.holder;
    const role = row.readOnly ? 'watch' : memberId ? 'member' : 'host';
    return { role, ...NO_SEAT, memberId, seenByOrganiser: role === 'member' && row.seenByOrganiser };
  }

  /** A game's seats and host are invited to its rematch. That game has ended, so its seats can no longer change. */
  private async inherited(id: string, hash: string, load: (id: string) => Promise<GuardedGame>): Promise<Grant | null> {
    const previous = await this.tokens.previousGame(id);
    const grant = previous && (await this.tokens.inGame(previous, hash));
    if (!grant || (grant.role !== 'host' && grant.role !== 'seat')) return null;
    return holdsIn(grant, (await load(previous)).state)
      ? { role: 'invite', ...NO_SEAT, memberId: grant.memberId }
      : null;
  }
}
