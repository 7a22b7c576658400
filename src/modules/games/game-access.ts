import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { DATABASE } from '../../config/injection.js';
import type { Database } from '../../database/database.js';
import { findPlayer, seatHolder, type Actor, type Game, type Text } from '../../domain/index.js';
import type { Authentication } from '../../http/access.guard.js';
import { bearerToken, tokenRequired, unknownToken } from '../../http/bearer.js';
import { problem, type Problem } from '../../http/problem.js';
import { gameIdIn } from '../../log/game-id.js';
import { ACCESS_TEXTS } from '../../wording/service/access.js';
import type { LoadedGame } from './game-cache.js';
import { GameLoader } from './game-loader.js';
import { gameNotFound } from './problems.js';
import { hashToken, type Pass } from './tokens.js';
import type { You } from './views.js';

/** Above what the seats of a game and its host use. */
const CACHED_PASSES_PER_GAME = 16;

/** Somebody at a game's routes. `token` and `pass` are null for one who shows none. */
export interface GameAuth extends Authentication {
  game: LoadedGame;
  pass: Pass | null;
}

/** Somebody who may send a command. The game may be out of date, so the command must `confirm` the token. */
export interface Sender extends GameAuth {
  actor: Actor;
}

export function whoIs({ pass }: GameAuth): You {
  return { role: pass?.role ?? 'anonymous', seat: pass?.seat ?? null };
}

function wrongToken(pass: Pass | null, detail: Text): Problem {
  return pass ? problem('forbidden', detail) : tokenRequired();
}

function turnedAway({ state }: Game, reason: Problem): Problem {
  return state.setup.access === 'private' ? gameNotFound() : reason;
}

/** Refuses the token of a player who has left, or has been removed. */
function checkStillSeated(game: Game, pass: Pass | null): void {
  if (!pass || pass.seat === null || findPlayer(game.state, pass.seat)?.joinedAt === pass.version) return;
  throw turnedAway(game, unknownToken());
}

/** The access policies of a game's routes. They are the only way from a request to its game. */
@Injectable()
export class GameAccess {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    private readonly loader: GameLoader,
  ) {}

  /** With the game as it is now, or as `load` gives it. */
  async reader(request: FastifyRequest, load = (id: string) => this.loader.current(id)): Promise<GameAuth> {
    const auth = await this.admit(request, await load(this.gameId(request)));
    checkStillSeated(auth.game, auth.pass);
    return auth;
  }

  async player(request: FastifyRequest): Promise<Sender> {
    const { game, token, pass } = await this.admit(request, await this.loader.guess(this.gameId(request)));
    if (pass?.role === 'host') return { game, token, pass, actor: 'host' };
    if (pass?.seat) return { game, token, pass, actor: seatHolder(pass.seat) };
    throw wrongToken(pass, ACCESS_TEXTS.needsPlayer);
  }

  async joiner(request: FastifyRequest): Promise<Sender> {
    const { game, token, pass } = await this.admit(request, await this.loader.guess(this.gameId(request)));
    if (pass?.role === 'host') return { game, token, pass, actor: 'host' };
    if (pass?.role === 'invite' || game.state.setup.access === 'open') return { game, token, pass, actor: 'guest' };
    throw wrongToken(pass, ACCESS_TEXTS.needsInvite);
  }

  /** Checks a sender's token against the state that the command is decided on, which may be of another history. */
  confirm({ game: admitted, token, pass }: GameAuth, game: LoadedGame): void | Promise<void> {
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

  private async admit(request: FastifyRequest, game: LoadedGame): Promise<GameAuth> {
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
    // One statement, so that the token and the head are of the same moment.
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
