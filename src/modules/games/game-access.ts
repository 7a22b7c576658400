import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { seatHolder, type Actor, type Game, type Text } from '../../domain/index.js';
import type { Authentication } from '../../http/access.guard.js';
import { bearerToken, tokenRequired, unknownToken } from '../../http/bearer.js';
import { problem, type Problem } from '../../http/problem.js';
import { gameIdIn } from '../../log/game-id.js';
import { ACCESS_TEXTS } from '../../wording/service/access.js';
import type { You } from './choices.js';
import type { LoadedGame } from './game-cache.js';
import { GameLoader } from './game-loader.js';
import { isGood, Passes } from './passes.js';
import { gameNotFound } from './problems.js';
import type { Pass } from './tokens.js';

/** Somebody at a game's routes. `token` and `pass` are null for one who shows none. */
export interface GameAuth extends Authentication {
  game: LoadedGame;
  pass: Pass | null;
}

/** Somebody who may send a command. The game may be out of date, so the command must `confirm` the token. */
export interface Sender extends GameAuth {
  actor: Actor;
}

export function whoIs({ pass }: Pick<GameAuth, 'pass'>): You {
  return { role: pass?.role ?? 'anonymous', seat: pass?.seat ?? null };
}

function turnedAway({ state }: Game, reason: Problem): Problem {
  return state.setup.access === 'private' ? gameNotFound() : reason;
}

function checkStillGood(game: Game, pass: Pass | null): void {
  if (pass && !isGood(pass, game.state)) throw turnedAway(game, unknownToken());
}

function wrongToken(game: Game, pass: Pass | null, detail: Text): Problem {
  checkStillGood(game, pass);
  return pass ? problem('forbidden', detail) : tokenRequired();
}

/** The access policies of a game's routes. They are the only way from a request to its game. */
@Injectable()
export class GameAccess {
  constructor(
    private readonly passes: Passes,
    private readonly loader: GameLoader,
  ) {}

  /** With the game as it is now, or as `load` gives it. */
  async reader(request: FastifyRequest, load = (id: string) => this.loader.current(id)): Promise<GameAuth> {
    const auth = await this.admit(request, await load(this.gameId(request)));
    checkStillGood(auth.game, auth.pass);
    return auth;
  }

  async player(request: FastifyRequest): Promise<Sender> {
    const { game, token, pass } = await this.admit(request, await this.loader.guess(this.gameId(request)));
    if (pass?.role === 'host') return { game, token, pass, actor: 'host' };
    if (pass?.seat) return { game, token, pass, actor: seatHolder(pass.seat) };
    throw wrongToken(game, pass, ACCESS_TEXTS.needsPlayer);
  }

  async joiner(request: FastifyRequest): Promise<Sender> {
    const { game, token, pass } = await this.admit(request, await this.loader.guess(this.gameId(request)));
    if (pass?.role === 'host') return { game, token, pass, actor: 'host' };
    if (pass?.role === 'invite' || game.state.setup.access === 'open') return { game, token, pass, actor: 'guest' };
    throw wrongToken(game, pass, ACCESS_TEXTS.needsInvite);
  }

  /** Checks a sender's token against the state that the command is decided on, which may be of another history. */
  confirm({ game: admitted, token, pass }: GameAuth, game: LoadedGame): void | Promise<void> {
    if (token === null || admitted.passes === game.passes) return checkStillGood(game, pass);
    return this.passes.find(game, token).then((found) => {
      if (!found) throw turnedAway(game, unknownToken());
      checkStillGood(game, found);
    });
  }

  /** For a reader who was let in a while ago. */
  async isStillGood(id: string, token: string): Promise<boolean> {
    const pass = await this.passes.find(await this.loader.current(id), token);
    return pass !== null && !pass.replaced;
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
    const pass = await this.passes.find(game, token);
    // Links get logged and shared, so only the token that can do nothing works in one.
    if (pass && (inHeader !== null || pass.role === 'watch')) return { game, token, pass };
    await this.loader.current(game.state.id);
    throw turnedAway(game, pass ? tokenRequired() : unknownToken());
  }
}
