import { Inject, Injectable } from '@nestjs/common';
import type { Config } from '../../config/config.js';
import { CONFIG } from '../../config/injection.js';
import { ClockService } from '../../database/clock.service.js';
import { isForeignKeyViolation, isUniqueViolation } from '../../database/errors.js';
import { dueAt, hasPeople } from '../../domain/index.js';
import type { Append } from '../../event-store/append.js';
import { laneOf } from '../../event-store/due-games.js';
import { EventStore } from '../../event-store/event-store.js';
import { NO_HEAD } from '../../event-store/head.js';
import { Overloaded } from '../../event-store/overloaded.js';
import type { Write } from '../../event-store/table.js';
import type { Caller } from '../../http/caller.js';
import { IdempotencyService } from '../../http/idempotency/idempotency.service.js';
import { RequestKey } from '../../http/idempotency/request-key.js';
import { problem } from '../../http/problem.js';
import { projectClubGame } from '../../projections/club-games.js';
import { CLUB_GAMES, playersWrite, type Member } from '../../projections/game-club.js';
import { projectState } from '../../projections/project.js';
import { CLUB_TEXTS } from '../../wording/service/clubs.js';
import { GAME_TEXTS } from '../../wording/service/games.js';
import type { Sender } from '../auth/game-access.service.js';
import { shutOutOfGame } from '../auth/problems.js';
import { TokenIssuer } from '../auth/token-issuer.js';
import { TokenService } from '../auth/token.service.js';
import { editionNotFound, EditionsRepository, STANDARD } from '../editions/editions.repository.js';
import { SEATED_MEMBER_BYTES } from '../limits/disk-bytes.js';
import { QuotaService } from '../limits/quota.service.js';
import { WorkloadService } from '../limits/workload.service.js';
import { announcements } from './announcements.js';
import { NewGameDto } from './dto/new-game.dto.js';
import type { RematchDto } from './dto/rematch.dto.js';
import { GameLoaderService } from './game-loader.service.js';
import { GamesRepository } from './games.repository.js';
import { HidingService } from './hiding.service.js';
import { inviteesOf } from './invitees.js';
import { checkNewName } from './names.js';
import { newLobby, type Opening, type Ties } from './opening.js';
import { registerOpening } from './register-notes.js';
import { StoredSeeds } from './stored-seeds.js';
import { gameView, type GameView } from './views.js';

export interface OpenedGame {
  game: GameView;
  hostToken: string;
  inviteToken: string;
  watchToken: string;
}

/** What is stored of the answer, for a repeat. It holds no member's name. */
type KeptOpening = Omit<OpenedGame, 'game'> & { game: Pick<GameView, 'id' | 'version'> };

export function pathOfGame({ game }: OpenedGame): string {
  return `/v1/games/${game.id}`;
}

function clubWrites({ club, state, invited }: Opening): Write[] {
  if (!club) return [];
  return [
    { table: CLUB_GAMES, put: [{ clubId: club.id, season: club.season, rated: club.rated }] },
    playersWrite(club.members.values()),
    ...projectClubGame(club, null, state),
    announcements(club, null, state, invited),
  ];
}

/** Opens games: new ones, rematches and copied logs. */
@Injectable()
export class GameCreationService {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly store: EventStore,
    private readonly loader: GameLoaderService,
    private readonly games: GamesRepository,
    private readonly editions: EditionsRepository,
    private readonly clock: ClockService,
    private readonly idempotency: IdempotencyService,
    private readonly quotas: QuotaService,
    private readonly workload: WorkloadService,
    private readonly tokens: TokenService,
    private readonly hiding: HidingService,
  ) {}

  /** Does work that opens a game, unless the request is a repeat. That gets the first tokens, and the game as it was opened. */
  once<Opened extends OpenedGame>(
    caller: Caller,
    key: RequestKey | null,
    work: () => Promise<Opened>,
  ): Promise<Opened> {
    return this.idempotency.once<Opened, KeptOpening>(key, work, async ({ game: { id, version }, ...rest }) => {
      const opened = await this.loader.asOf(await this.loader.current(id), { at: version });
      return { game: gameView(opened, caller.language, await this.games.links(opened.state)), ...rest } as Opened;
    });
  }

  create(caller: Caller, options: NewGameDto, key: RequestKey | null, ties: Ties = {}): Promise<OpenedGame> {
    if (options.name) checkNewName(options.name);
    return this.openLobby(caller, options, key, ties);
  }

  async rematch(caller: Caller, sender: Sender, wanted: RematchDto, key: RequestKey | null): Promise<OpenedGame> {
    const { game, tokenStatus } = await this.loader.check(sender.game.state.id, sender.bearer?.hash);
    const { id, ending, setup, version } = game.state;
    if (tokenStatus === null) throw shutOutOfGame(game.state);
    return this.once(caller, key, async () => {
      if (tokenStatus !== 'live') throw shutOutOfGame(game.state);
      sender.actorIn(game.state);
      if (!ending) throw problem('game-not-over', GAME_TEXTS.notOver, { members: { version } });
      const attempt = await this.nextAttempt(id);
      const memberId = sender.bearer && (await this.tokens.memberBehind(game, sender.bearer));
      const { chanceScheme: _scheme, eventLimit: _limit, rulesVersion: _rules, ...options } = setup;
      // It is off in a rated game by default, and so says nothing of an unrated rematch.
      if (game.club?.rated && !options.advice) delete options.advice;
      const isOrganiser = sender.bearer !== null && (await this.tokens.isClubToken(game, sender.bearer));
      if (wanted.rated && !isOrganiser) throw problem('forbidden', CLUB_TEXTS.ratedNeedsClubToken);
      const rated = isOrganiser && (wanted.rated ?? game.club?.rated === true);
      const club = game.club && { ...game.club, rated, struck: false, members: new Map<string, Member>() };
      const previous = { state: game.state, attempt, invited: inviteesOf(game.state.players, game.club) };
      const seats = wanted.seats ?? options.seats;
      try {
        return await this.openLobby(caller, { ...options, seats }, key, { previous, club, memberId });
      } catch (error) {
        if (!isUniqueViolation(error)) throw error;
        // The rematch that got in first may be cancelled already, and the caller can then ask again.
        throw (await this.nextAttempt(id)) > attempt ? new Overloaded() : error;
      }
    });
  }

  /** Commits the log with its projections, seed and tokens. `more` adds to the answer, and may issue further tokens. */
  async open<More extends object>(
    opening: Opening,
    creator: Pick<Caller, 'address' | 'language'>,
    key: RequestKey | null,
    more: (issuer: TokenIssuer) => More,
  ): Promise<OpenedGame & More> {
    const { state, events, writes, seed, club = null, signal } = opening;
    const issuer = new TokenIssuer(opening.memberId);
    const answer = {
      game: gameView(opening, creator.language, { invited: opening.invited }),
      hostToken: issuer.token('host'),
      inviteToken: issuer.token('invite'),
      watchToken: issuer.token('watch'),
      ...more(issuer),
    };
    const append: Append = {
      game: state.id,
      expected: NO_HEAD,
      events,
      size: opening.size,
      dueAt: dueAt(state),
      background: !hasPeople(state),
      lane: laneOf(creator.address),
      signal,
      writes: [
        ...projectState(opening),
        ...writes,
        ...clubWrites(opening),
        ...registerOpening(state, events, club),
        issuer.write,
        ...(seed ? [new StoredSeeds(seed).write] : []),
      ],
      idempotency: key?.record(1, state.version, { ...answer, game: { id: state.id, version: state.version } }),
    };
    await this.hiding.opening(opening, async (hiding) => {
      const appending = this.store.append({ ...append, writes: [...append.writes, ...hiding] });
      const outcome = await appending.catch((error: unknown) => {
        // The admin has just removed the edition.
        throw isForeignKeyViolation(error) ? editionNotFound() : error;
      });
      if (outcome === 'conflict') throw new Error(`The new id ${state.id} is taken`);
    });
    return answer;
  }

  private openLobby(caller: Caller, wanted: NewGameDto, key: RequestKey | null, ties: Ties): Promise<OpenedGame> {
    const { edition = STANDARD, ...options } = wanted;
    const create = async (): Promise<OpenedGame> => {
      const { hash: editionHash, board } = await this.editions.find(edition);
      const given = { at: this.clock.after(), editionHash, options, eventLimit: this.config.eventLimit };
      return this.open(newLobby(board, given, ties), caller, key, () => ({}));
    };
    const bytes = (ties.club?.members.size ?? 0) * SEATED_MEMBER_BYTES;
    const open = (): Promise<OpenedGame> => this.quotas.openGame(caller, create, bytes);
    // Another edition may be large, and have to be read from the database.
    return edition === STANDARD ? open() : this.workload.step(caller, open);
  }

  /** Refuses while the game has a rematch that is not cancelled. */
  private async nextAttempt(id: string): Promise<number> {
    const { rematch, attempt = 0 } = (await this.games.latestRematches([id])).get(id) ?? {};
    if (rematch) throw problem('rematch-exists', GAME_TEXTS.rematchExists, { members: { rematch } });
    return attempt + 1;
  }
}
