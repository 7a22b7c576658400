import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { Config } from '../../config/config.js';
import { CONFIG } from '../../config/injection.js';
import { ClockService } from '../../database/clock.service.js';
import {
  createGame,
  decide,
  dueAt,
  hasPeople,
  RULES_VERSION,
  type Board,
  type Game,
  type GameEvent,
  type GameState,
  type Join,
  type Outcome,
} from '../../domain/index.js';
import { laneOf } from '../../event-store/due-games.js';
import { EventStore } from '../../event-store/event-store.js';
import { NO_HEAD } from '../../event-store/head.js';
import type { Write } from '../../event-store/table.js';
import type { Caller } from '../../http/caller.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { invalidField } from '../../http/problem.js';
import { chain } from '../../log/hash-chain.js';
import { commitmentTo, newSeed } from '../../log/seeds.js';
import { EMPTY_LOG, sizeWith, type LogSize } from '../../log/size.js';
import type { StoredEvent } from '../../log/stored-event.js';
import { projectClubGame } from '../../projections/club-games.js';
import { CLUB_GAMES, playersWrite, type GameClub } from '../../projections/game-club.js';
import { projectState } from '../../projections/project.js';
import { FIELD_TEXTS } from '../../wording/service/fields.js';
import { EditionStoreService, STANDARD } from '../editions/edition-store.service.js';
import { announcements } from './announcements.js';
import type { NewGameDto } from './dto/new-game.dto.js';
import { StoredSeeds } from './stored-seeds.js';
import { refused } from './problems.js';
import { registerOpening } from './register-notes.js';
import { REMATCHES } from './rematch-links.js';
import { TokenIssuer } from '../auth/token.js';
import { gameView, type GameView } from './views.js';

export interface OpenedGame {
  game: GameView;
  hostToken: string;
  inviteToken: string;
  watchToken: string;
}

/** What is stored of the answer, for a repeat. It holds no member's name. */
export type KeptOpening = Omit<OpenedGame, 'game'> & { game: Pick<GameView, 'id' | 'version'> };

export function pathOfGame({ game }: OpenedGame): string {
  return `/v1/games/${game.id}`;
}

/** A whole log that is to become a game here: new, forked or imported. */
export interface Opening extends Game {
  events: readonly StoredEvent[];
  size: LogSize;
  /** What is stored beside the log: its ledger and snapshots, or its link to an earlier game. */
  writes: readonly Write[];
  seed: string | null;
  club?: GameClub | null;
  /** Stops the writing of a long log. */
  signal?: AbortSignal;
}

/** What a new game has to do with other games. */
export interface Ties {
  /** It is the rematch of this game, and has its bots. */
  previous?: GameState;
  /** The members are seated, in their order. */
  club?: GameClub | null;
}

type Creator = Pick<Caller, 'address' | 'language'>;

function clubWrites(club: GameClub | null, state: GameState): Write[] {
  if (!club) return [];
  return [
    { table: CLUB_GAMES, put: [{ clubId: club.id, season: club.season }] },
    playersWrite(club.members.values()),
    ...projectClubGame(club, null, state),
    announcements(club, null, state),
  ];
}

function withPlayers(lobby: Outcome, board: Board, players: readonly Omit<Join, 'type'>[]): Outcome {
  return players.reduce(({ state, events }: Outcome, player): Outcome => {
    const joined = decide(state, { type: 'join', ...player }, { board, actor: 'host', at: state.at, chance: null });
    if ('refusal' in joined) throw refused(joined.refusal, { state, board });
    return { state: joined.state, events: [...events, ...joined.events] };
  }, lobby);
}

@Injectable()
export class GameCreationService {
  constructor(
    @Inject(CONFIG) private readonly config: Config,
    private readonly store: EventStore,
    private readonly editions: EditionStoreService,
    private readonly clock: ClockService,
  ) {}

  async create(
    { edition = STANDARD, ...options }: NewGameDto,
    creator: Creator,
    key: RequestKey | null,
    { previous, club }: Ties = {},
  ): Promise<OpenedGame> {
    const { hash, board } = await this.editions.find(edition);
    const { carPrice } = board.edition;
    if ((options.rules?.carBuyBack ?? 0) > carPrice) {
      throw invalidField('rules.carBuyBack', FIELD_TEXTS.atMostCarPrice(carPrice));
    }
    if (board.needs.table && options.chance !== 'table') throw invalidField('chance', FIELD_TEXTS.needsBanker);
    if ((options.rulesVersion ?? RULES_VERSION) < board.needs.rulesVersion) {
      throw invalidField('rulesVersion', FIELD_TEXTS.needsRules(board.needs.rulesVersion));
    }
    const seed = options.chance === 'table' ? null : newSeed();
    const created = createGame({
      id: randomUUID(),
      at: this.clock.after(),
      edition: board.edition,
      editionHash: hash,
      options,
      seedCommitment: seed && commitmentTo(seed),
      eventLimit: this.config.eventLimit,
    });
    const members = [...(club?.members.keys() ?? [])].map((name) => ({ name }));
    const bots = (previous?.players ?? []).flatMap(({ name, bot }) => (bot ? [{ name, bot }] : []));
    const { state, events } = withPlayers(created, board, [...members, ...bots]);
    const writes = previous ? [{ table: REMATCHES, put: [{ previous: previous.id }] }] : [];
    const opening = {
      state,
      board,
      seed,
      club,
      events: chain<GameEvent>('', events),
      size: sizeWith(EMPTY_LOG, events),
      writes,
    };
    return this.open(opening, creator, key, () => ({}));
  }

  /** Commits the log with its projections, seed and tokens. `more` adds to the answer, and may issue further tokens. */
  async open<More extends object>(
    opening: Opening,
    creator: Creator,
    key: RequestKey | null,
    more: (issuer: TokenIssuer) => More,
  ): Promise<OpenedGame & More> {
    const { state, events, writes, seed, club = null, signal } = opening;
    const issuer = new TokenIssuer();
    const answer = {
      game: gameView(opening, creator.language),
      hostToken: issuer.token('host'),
      inviteToken: issuer.token('invite'),
      watchToken: issuer.token('watch'),
      ...more(issuer),
    };
    const outcome = await this.store.append({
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
        ...clubWrites(club, state),
        ...registerOpening(state, events, club?.id),
        issuer.write,
        ...(seed ? [new StoredSeeds(seed).write] : []),
      ],
      idempotency: key?.record(1, state.version, { ...answer, game: { id: state.id, version: state.version } }),
    });
    if (outcome === 'conflict') throw new Error(`The new id ${state.id} is taken`);
    return answer;
  }
}
