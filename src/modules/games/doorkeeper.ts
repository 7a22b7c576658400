import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { findPlayer, type Game } from '../../domain/index.js';
import type { Database } from '../../database/database.js';
import { bearerToken, tokenRequired, unknownToken } from '../../http/bearer.js';
import type { Problem } from '../../http/problem.js';
import { DATABASE } from '../../config/injection.js';
import type { LoadedGame } from './game-cache.js';
import { gameIdIn } from '../../log/game-id.js';
import { GameLoader } from './game-loader.js';
import { gameNotFound } from './problems.js';
import { hashToken, type Pass } from './tokens.js';

/** Above what the seats of a game and its host use. */
const CACHED_PASSES_PER_GAME = 16;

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
function checkStillSeated(game: Game, pass: Pass | null): void {
  if (!pass || pass.seat === null || findPlayer(game.state, pass.seat)?.joinedAt === pass.version) return;
  throw turnedAway(game, unknownToken());
}

/** The only way from a request to its game, so that no route can forget that a game is private. */
@Injectable()
export class Doorkeeper {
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

  /** For a command: the game may be out of date, so `confirm` is left for when the command is decided. */
  async admitSender(request: FastifyRequest): Promise<Visit> {
    return this.admit(request, await this.loader.guess(this.gameId(request)));
  }

  /** Checks a sender's token against the state that the command is decided on, which may be of another history. */
  confirm({ game: admitted, token, pass }: Visit, game: LoadedGame): void | Promise<void> {
    if (token === null || admitted.passes === game.passes) return checkStillSeated(game, pass);
    return this.passFor(game, token).then((found) => {
      if (!found) throw turnedAway(game, unknownToken());
      checkStillSeated(game, found);
    });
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
    const pass = await this.passFor(game, token);
    // Links get logged and shared, so only the token that can do nothing works in one.
    if (pass && (inHeader !== null || pass.role === 'watch')) return { game, token, pass };
    await this.loader.current(game.state.id);
    throw turnedAway(game, pass ? tokenRequired() : unknownToken());
  }

  private async passFor({ state, hash: head, passes }: LoadedGame, token: string): Promise<Pass | null> {
    const hash = hashToken(token);
    const cached = passes.get(hash);
    if (cached) return cached;
    const [found] = await this.database.prisma.$queryRaw<(Pass & { head: string })[]>`
      SELECT role, seat, version, (SELECT encode(hash, 'hex') FROM games WHERE id = game_id) AS head
      FROM tokens WHERE game_id = ${state.id}::uuid AND hash = decode(${hash}, 'hex')`;
    if (!found) return null;
    const pass = { role: found.role, seat: found.seat, version: found.version };
    // A token from beyond the cached state could be lost in a failover that this state lives through.
    if (found.head !== head) return pass;
    if (passes.size >= CACHED_PASSES_PER_GAME) passes.clear();
    passes.set(hash, pass);
    return pass;
  }
}
