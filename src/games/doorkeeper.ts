import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { findPlayer, type Game } from '../domain/index.js';
import type { Database } from '../platform/database/database.js';
import { bearerToken, tokenRequired, unknownToken } from '../platform/http/bearer.js';
import type { Problem } from '../platform/http/problem.js';
import { DATABASE } from '../platform/injection.js';
import { CACHED_GAMES, type LoadedGame } from './game-cache.js';
import { gameIdIn } from './game-id.js';
import { GameLoader } from './game-loader.js';
import { gameNotFound } from './problems.js';
import { hashToken, type TokenRow } from './tokens.js';

const CACHED_TOKENS = 5 * CACHED_GAMES;

export type Pass = Omit<TokenRow, 'hash'>;

/** Somebody at a game's routes. `token` and `pass` are null for one who shows none. */
export interface Visit {
  game: LoadedGame;
  token: string | null;
  pass: Pass | null;
}

function turnedAway({ state }: Game, reason: Problem): Problem {
  return state.setup.access === 'private' ? gameNotFound() : reason;
}

/** Refuses the token of a player who has left, or has been removed. */
export function checkStillSeated(game: Game, pass: Pass | null): void {
  if (!pass || pass.seat === null || findPlayer(game.state, pass.seat)?.joinedAt === pass.version) return;
  throw turnedAway(game, unknownToken());
}

/** The only way from a request to its game, so that no route can forget that a game is private. */
@Injectable()
export class Doorkeeper {
  private readonly passes = new LRUCache<string, Pass>({ max: CACHED_TOKENS });

  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly loader: GameLoader,
  ) {}

  /** For a read: the game as it is now, or as `load` gives it. */
  async admitReader(request: FastifyRequest, load = (id: string) => this.loader.current(id)): Promise<Visit> {
    const visit = await this.admit(request, await load(this.gameId(request)));
    checkStillSeated(visit.game, visit.pass);
    return visit;
  }

  /** For a command: the game may be out of date, so `checkStillSeated` is left for when the command is decided. */
  async admitSender(request: FastifyRequest): Promise<Visit> {
    return this.admit(request, await this.loader.guess(this.gameId(request)));
  }

  private gameId({ params }: FastifyRequest): string {
    const id = gameIdIn((params as { id: string }).id);
    if (id === null) throw gameNotFound();
    return id;
  }

  private async admit(request: FastifyRequest, game: LoadedGame): Promise<Visit> {
    const { token: inLink } = request.query as { token?: unknown };
    const inHeader = bearerToken(request);
    if (inHeader === null && inLink === undefined) {
      if (game.state.setup.access === 'private') throw gameNotFound();
      return { game, token: null, pass: null };
    }
    const token = inHeader ?? String(inLink);
    const pass = await this.passFor(game.state.id, token);
    // Links get logged and shared, so only the token that can do nothing works in one.
    if (pass && (inHeader !== null || pass.role === 'watch')) return { game, token, pass };
    await this.loader.current(game.state.id);
    throw turnedAway(game, pass ? tokenRequired() : unknownToken());
  }

  private async passFor(gameId: string, token: string): Promise<Pass | null> {
    const hash = hashToken(token);
    const cached = this.passes.get(gameId + hash);
    if (cached) return cached;
    const [pass] = await this.database.prisma.$queryRaw<Pass[]>`
      SELECT role, seat, version FROM tokens WHERE game_id = ${gameId}::uuid AND hash = decode(${hash}, 'hex')`;
    if (pass) this.passes.set(gameId + hash, pass);
    return pass ?? null;
  }
}
