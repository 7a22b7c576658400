import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { findPlayer, isOver, type GameState } from '../../domain/index.js';
import type { StoredHead } from '../../event-store/head.js';
import { Problem } from '../../http/problem.js';
import { pseudonymOf } from '../../projections/game-club.js';
import type { LoadedGame } from './game-cache.js';
import { GameLoaderService, isSameHead } from './game-loader.service.js';
import { RematchLinks } from './rematch-links.js';
import { hashToken, isOfClub, type Pass, type Role, type TokenRow } from '../auth/token.js';

/** Above what the seats of a game and its host use. */
const CACHED_PER_GAME = 16;

type HeadSeen = Omit<StoredHead, 'version'>;

const INVITE: Pass = { role: 'invite', seat: null, version: 0, replaced: false };

/** False once the token is replaced, and once its player has left or been removed. */
export function isGood({ seat, version, replaced }: Pass, state: GameState): boolean {
  return !replaced && (seat === null || findPlayer(state, seat)?.joinedAt === version);
}

/** When a token of a club dies, only those of its games that are not over get a new revision. */
export function diesUntold(pass: Pass | null, state: GameState): boolean {
  return pass?.member !== undefined && isOver(state);
}

/** A member's token is that member's seat token, and without a seat an invite. Any other stays what it is. */
export function passIn({ players }: GameState, pass: Pass): Pass {
  const { member, replaced } = pass;
  if (!member) return pass;
  const pseudonym = pseudonymOf(member.id);
  const player = players.find(({ name }) => name === pseudonym);
  return {
    role: player ? 'seat' : 'invite',
    seat: player?.seat ?? null,
    version: player?.joinedAt ?? 0,
    replaced,
    member,
  };
}

/** Finds out what a token is to a game. */
@Injectable()
export class Passes {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly loader: GameLoaderService,
    private readonly rematches: RematchLinks,
  ) {}

  async find(game: LoadedGame, token: string): Promise<Pass | null> {
    const hash = hashToken(token);
    if (isOfClub(token)) return this.ofClub(game, hash);
    return game.passes.get(hash) ?? (await this.read(game, hash)) ?? this.inherited(game.state.id, hash);
  }

  /** Every token that a role or a seat has had. */
  async issued(gameId: string, role: Role, seat: number | null): Promise<TokenRow[]> {
    const rows = await this.database.prisma.token.findMany({ where: { gameId, role, seat }, omit: { gameId: true } });
    return rows.map((row) => ({ ...row, role, hash: Buffer.from(row.hash).toString('hex') }));
  }

  private async read(game: LoadedGame, hash: string): Promise<Pass | null> {
    // One statement, so that the token and the head are of the same moment.
    const [found] = await this.database.prisma.$queryRaw<(Pass & HeadSeen)[]>`
      SELECT role, seat, tokens.version, replaced, encode(games.hash, 'hex') AS hash, revision
      FROM tokens, LATERAL (SELECT hash, revision FROM games WHERE id = game_id LIMIT 1) AS games
      WHERE game_id = ${game.state.id}::uuid AND tokens.hash = decode(${hash}, 'hex')`;
    if (!found) return null;
    const { role, seat, version, replaced } = found;
    return this.keep(game, found, hash, { role, seat, version, replaced });
  }

  /** The club token is the host's. */
  private async ofClub(game: LoadedGame, hash: string): Promise<Pass | null> {
    const { state, club } = game;
    if (!club) return null;
    const cached = game.passes.get(hash);
    const pass = cached && !diesUntold(cached, state) ? cached : await this.readOfClub(game, club.id, hash);
    return pass && passIn(state, pass);
  }

  private async readOfClub(game: LoadedGame, clubId: string, hash: string): Promise<Pass | null> {
    const [found] = await this.database.prisma.$queryRaw<(Pick<Pass, 'member' | 'replaced'> & HeadSeen)[]>`
      SELECT (SELECT json_build_object('id', id, 'name', name) FROM club_members WHERE id = holder) AS member,
        replaced, encode(games.hash, 'hex') AS hash, revision
      FROM club_tokens, LATERAL (SELECT hash, revision FROM games WHERE id = ${game.state.id}::uuid LIMIT 1) AS games
      WHERE club_tokens.hash = decode(${hash}, 'hex') AND club_id = ${clubId}::uuid`;
    if (!found) return null;
    const { member, replaced } = found;
    return this.keep(game, found, hash, { role: member ? 'invite' : 'host', seat: null, version: 0, replaced, member });
  }

  private keep(game: LoadedGame, seen: HeadSeen, hash: string, pass: Pass): Pass {
    // A token from beyond the cached state could be lost in a failover that this state lives through.
    if (!isSameHead(seen, game)) return pass;
    if (game.passes.size >= CACHED_PER_GAME) game.passes.clear();
    game.passes.set(hash, pass);
    return pass;
  }

  /** A game's seats and host are invited to its rematch, until the invite is replaced. Not cached, as two games decide. */
  private async inherited(gameId: string, hash: string): Promise<Pass | null> {
    const id = await this.rematches.before(gameId);
    if (id === null) return null;
    const previous = await this.loader.current(id).catch((error: unknown) => {
      // It has been purged.
      if (error instanceof Problem) return null;
      throw error;
    });
    const pass = previous && (await this.read(previous, hash));
    if (!pass || !isGood(pass, previous.state) || pass.role === 'invite' || pass.role === 'watch') return null;
    return (await this.issued(gameId, 'invite', null)).some(({ replaced }) => replaced) ? null : INVITE;
  }
}
