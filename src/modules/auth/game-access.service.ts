import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { seatHolder, type Actor, type Game, type Text } from '../../domain/index.js';
import type { Authentication } from '../../http/access.guard.js';
import { bearerToken, tokenRequired, unknownToken } from '../../http/bearer.js';
import { problem, type Problem } from '../../http/problem.js';
import { uuidIn } from '../../log/uuid.js';
import { pseudonymOf } from '../../projections/game-club.js';
import { ACCESS_TEXTS } from '../../wording/service/access.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import type { You } from '../games/choices.js';
import type { LoadedGame } from '../games/game-cache.js';
import { GameLoaderService } from '../games/game-loader.service.js';
import { diesUntold, isGood, Passes } from '../games/passes.js';
import { gameNotFound } from '../games/problems.js';
import type { Pass } from './token.js';

/** Somebody at a game's routes. `token` and `pass` are null for one who shows none. */
export interface GameAuth extends Authentication {
  game: LoadedGame;
  pass: Pass | null;
}

/** Somebody who may send a command. The game may be out of date, so the command must `confirm` the token. */
export interface Sender extends GameAuth {
  actor: Actor;
  /** For one who may only repeat an earlier request. */
  refusal?: Problem;
}

export function whoIs({ pass }: Pick<GameAuth, 'pass'>): You {
  return { role: pass?.role ?? 'anonymous', seat: pass?.seat ?? null };
}

function sending({ game, token, pass }: GameAuth, actor: Actor, refusal?: Problem): Sender {
  return { game, token, pass, actor, refusal, personal: Boolean(pass?.member) };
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
export class GameAccessService {
  constructor(
    private readonly passes: Passes,
    private readonly loader: GameLoaderService,
  ) {}

  /** With the game as it is now, or as `load` gives it. */
  async reader(request: FastifyRequest, load = (id: string) => this.loader.current(id)): Promise<GameAuth> {
    const auth = await this.admit(request, await load(this.gameId(request)));
    checkStillGood(auth.game, auth.pass);
    return auth;
  }

  async player(request: FastifyRequest): Promise<Sender> {
    const auth = await this.admitSender(request);
    const { game, pass } = auth;
    if (pass?.role === 'host') return sending(auth, 'host');
    if (pass?.seat) return sending(auth, seatHolder(pass.seat));
    const refusal = wrongToken(game, pass, pass?.member ? CLUB_TEXTS.notSeated : ACCESS_TEXTS.needsPlayer);
    // A member who has left may be repeating the request that did it.
    if (pass?.member && game.club?.members.has(pseudonymOf(pass.member.id))) return sending(auth, 'guest', refusal);
    throw refusal;
  }

  async joiner(request: FastifyRequest): Promise<Sender> {
    const auth = await this.admitSender(request);
    const { game, pass } = auth;
    if (pass?.role === 'host') return sending(auth, 'host');
    // A member who is seated may be repeating the request that did it.
    if (pass?.role === 'invite' || pass?.member || game.state.setup.access === 'open') return sending(auth, 'guest');
    throw wrongToken(game, pass, ACCESS_TEXTS.needsInvite);
  }

  /** Checks a sender's token against the state that the command is decided on, which may be of another history. */
  confirm({ game: admitted, token, pass, refusal }: Sender, game: LoadedGame): void | Promise<void> {
    if (refusal) throw refusal;
    const isUnchanged = admitted.passes === game.passes && !diesUntold(pass, game.state);
    if (token === null || isUnchanged) return checkStillGood(game, pass);
    return this.passes.find(game, token).then((found) => {
      if (!found) throw turnedAway(game, unknownToken());
      checkStillGood(game, found);
      // A member's token outlives the seat that the command is sent for.
      if (found.member) checkStillGood(game, pass);
    });
  }

  /** For a reader who was let in a while ago. */
  async isStillGood(id: string, token: string): Promise<boolean> {
    const pass = await this.passes.find(await this.loader.current(id), token);
    return pass !== null && !pass.replaced;
  }

  private gameId({ params }: FastifyRequest): string {
    const id = uuidIn((params as { id: string }).id);
    if (id === null) throw gameNotFound();
    return id;
  }

  private async admitSender(request: FastifyRequest): Promise<GameAuth> {
    const auth = await this.admit(request, await this.loader.guess(this.gameId(request)));
    // In a lobby, a member may have taken or left a seat on another instance.
    if (!auth.pass?.member || auth.game.state.status !== 'lobby') return auth;
    return this.admit(request, await this.loader.current(auth.game.state.id));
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
