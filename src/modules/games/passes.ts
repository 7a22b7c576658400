import { Inject, Injectable } from '@nestjs/common';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { findPlayer, type GameState } from '../../domain/index.js';
import type { StoredHead } from '../../event-store/head.js';
import { Problem } from '../../http/problem.js';
import type { LoadedGame } from './game-cache.js';
import { GameLoader, isSameHead } from './game-loader.js';
import { RematchLinks } from './rematch-links.js';
import { hashToken, type Pass, type Role, type TokenRow } from './tokens.js';

/** Above what the seats of a game and its host use. */
const CACHED_PER_GAME = 16;

const INVITE: Pass = { role: 'invite', seat: null, version: 0, replaced: false };

/** False once the token is replaced, and once its player has left or been removed. */
export function isGood({ seat, version, replaced }: Pass, state: GameState): boolean {
  return !replaced && (seat === null || findPlayer(state, seat)?.joinedAt === version);
}

/** Finds out what a token is to a game. */
@Injectable()
export class Passes {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly loader: GameLoader,
    private readonly rematches: RematchLinks,
  ) {}

  async find(game: LoadedGame, token: string): Promise<Pass | null> {
    const hash = hashToken(token);
    return game.passes.get(hash) ?? (await this.read(game, hash)) ?? this.inherited(game.state.id, hash);
  }

  /** Every token that a role or a seat has had. */
  async issued(gameId: string, role: Role, seat: number | null): Promise<TokenRow[]> {
    const rows = await this.database.prisma.token.findMany({ where: { gameId, role, seat }, omit: { gameId: true } });
    return rows.map((row) => ({ ...row, role, hash: Buffer.from(row.hash).toString('hex') }));
  }

  private async read(game: LoadedGame, hash: string): Promise<Pass | null> {
    // One statement, so that the token and the head are of the same moment.
    const [found] = await this.database.prisma.$queryRaw<(Pass & Omit<StoredHead, 'version'>)[]>`
      SELECT role, seat, tokens.version, replaced, encode(games.hash, 'hex') AS hash, revision
      FROM tokens, LATERAL (SELECT hash, revision FROM games WHERE id = game_id LIMIT 1) AS games
      WHERE game_id = ${game.state.id}::uuid AND tokens.hash = decode(${hash}, 'hex')`;
    if (!found) return null;
    const { role, seat, version, replaced } = found;
    const pass = { role, seat, version, replaced };
    // A token from beyond the cached state could be lost in a failover that this state lives through.
    if (!isSameHead(found, game)) return pass;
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
