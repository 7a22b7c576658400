import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { seatHolder, type Actor, type GameState } from '../../domain/index.js';
import type { TokenStatus } from '../../event-store/head.js';
import type { Authentication } from '../../http/access.guard.js';
import { bearerToken, linkToken, tokenRequired } from '../../http/bearer.js';
import { problem, Problem } from '../../http/problem.js';
import { uuidIn } from '../../log/uuid.js';
import { ACCESS_TEXTS } from '../../wording/service/access.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { AdminAccessService } from './admin-access.service.js';
import { HiddenGamesRepository } from './hidden-games.repository.js';
import { gameNotFound, shutOutOfGame } from './problems.js';
import { hashToken, holdsIn, whoIs, type Bearer } from './token.js';
import { TokenService, type GuardedGame } from './token.service.js';

/** Somebody at a game's routes. `token` and `bearer` are null for one who shows none. */
export interface GameAuth<Game extends GuardedGame = GuardedGame> extends Authentication {
  game: Game;
  bearer: Bearer | null;
  /** The admin token reads as a stranger does, but reads every game. It has no `bearer`. */
  isAdmin?: boolean;
}

/** Somebody who sends a command. Neither the game nor the token is confirmed yet: the append does that. */
export interface Sender extends GameAuth {
  /** Whom the log names for a command on this state. It refuses by a `Problem`. */
  actorIn(state: GameState): Actor;
}

/** A game as the database has it now, and the status of a token at the same instant. */
export interface CheckedGame<Game> {
  game: Game;
  tokenStatus: TokenStatus;
}

/** Where the policies get their games from. */
export interface GameLookup<Game extends GuardedGame> {
  /** Perhaps out of date. */
  guess(id: string): Promise<Game>;
  check(id: string, tokenHash?: string): Promise<CheckedGame<Game>>;
}

function gameIdIn({ params }: FastifyRequest): string {
  const id = uuidIn((params as { id: string }).id);
  if (id === null) throw gameNotFound();
  return id;
}

function asPlayer(bearer: Bearer | null, state: GameState): Actor {
  const { role, seat } = whoIs(bearer, state);
  if (seat !== null) return seatHolder(seat);
  if (role === 'host') return 'host';
  if (!bearer) throw tokenRequired();
  throw problem('forbidden', bearer.role === 'member' ? CLUB_TEXTS.notSeated : ACCESS_TEXTS.needsPlayer);
}

function asJoiner(bearer: Bearer | null, { setup }: GameState): Actor {
  if (bearer?.role === 'host') return 'host';
  if (bearer?.role === 'invite' || bearer?.role === 'member' || setup.access === 'open') return 'guest';
  throw bearer ? problem('forbidden', ACCESS_TEXTS.needsInvite) : tokenRequired();
}

/** The access policies of a game's routes. They are the only way from a request to its game. */
@Injectable()
export class GameAccessService {
  constructor(
    private readonly tokens: TokenService,
    private readonly admin: AdminAccessService,
    private readonly hidden: HiddenGamesRepository,
  ) {}

  async reader<Game extends GuardedGame>(request: FastifyRequest, games: GameLookup<Game>): Promise<GameAuth<Game>> {
    const token = bearerToken(request) ?? linkToken(request);
    const id = gameIdIn(request);
    if (this.admin.reads(request)) return { game: (await games.check(id)).game, token, bearer: null, isAdmin: true };
    const [{ game, tokenStatus }] = await Promise.all([
      games.check(id, token === null ? undefined : hashToken(token)),
      token === null && this.checkNotHidden(id),
    ]);
    try {
      const auth = await this.identify(request, game, games);
      if (auth.bearer && (tokenStatus !== 'live' || !holdsIn(auth.bearer, game.state))) throw shutOutOfGame(game.state);
      return auth;
    } catch (error) {
      if (error instanceof Problem) await this.checkNotHidden(id);
      throw error;
    }
  }

  /** A seat's token or the host's. */
  player(request: FastifyRequest, games: GameLookup<GuardedGame>): Promise<Sender> {
    return this.sender(request, games, asPlayer);
  }

  /** The invite, the host token or a member's, or anybody in an open game. */
  joiner(request: FastifyRequest, games: GameLookup<GuardedGame>): Promise<Sender> {
    return this.sender(request, games, asJoiner);
  }

  /** A token that is dead, or has lost its seat, is let through, since it may be repeating a request. */
  private async sender(request: FastifyRequest, games: GameLookup<GuardedGame>, as: typeof asPlayer): Promise<Sender> {
    try {
      const { game, token, bearer } = await this.identify(request, await games.guess(gameIdIn(request)), games);
      if (!bearer) await this.checkNotHidden(game.state.id);
      // A member's seat comes and goes, so only the state that the command is decided on can tell.
      if (bearer?.role !== 'member') as(bearer, game.state);
      const actorIn = (state: GameState): Actor => {
        if (bearer && !holdsIn(bearer, state)) throw shutOutOfGame(state);
        return as(bearer, state);
      };
      return { game, token, bearer, actorIn, personal: bearer?.role === 'member' };
    } catch (error) {
      // One who may not even read the game is told that instead.
      if (error instanceof Problem) await this.reader(request, games);
      throw error;
    }
  }

  /** A hidden game, like a private one, is not there for one who has no good token. */
  private async checkNotHidden(id: string): Promise<void> {
    if (await this.hidden.has(id)) throw gameNotFound();
  }

  private async identify<Game extends GuardedGame>(
    request: FastifyRequest,
    game: Game,
    games: GameLookup<Game>,
  ): Promise<GameAuth<Game>> {
    const inHeader = bearerToken(request);
    const token = inHeader ?? linkToken(request);
    if (token === null) {
      if (game.state.setup.access === 'private') throw gameNotFound();
      return { game, token, bearer: null };
    }
    const hash = hashToken(token);
    const grant = await this.tokens.grantOf(game, hash, async (id) => (await games.check(id)).game);
    if (!grant) throw shutOutOfGame(game.state);
    if (inHeader === null && grant.role !== 'watch') throw shutOutOfGame(game.state, tokenRequired());
    return { game, token, bearer: { ...grant, hash } };
  }
}
