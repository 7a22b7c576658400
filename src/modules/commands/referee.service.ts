import { isDeepStrictEqual } from 'node:util';
import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { ApplicationEvent, ApplicationEvents } from '../../common/application-events.js';
import { LOGGER } from '../../config/injection.js';
import { ClockService } from '../../database/clock.service.js';
import { isUniqueViolation } from '../../database/errors.js';
import {
  dueAt,
  hasPeople,
  type Actor,
  type Command,
  type GameState,
  type Outcome,
  type Past,
} from '../../domain/index.js';
import type { IdempotencyRecord } from '../../event-store/append.js';
import { EventStore } from '../../event-store/event-store.js';
import { Overloaded } from '../../event-store/overloaded.js';
import type { Write } from '../../event-store/table.js';
import { RequestKey } from '../../http/idempotency/request-key.js';
import { Problem } from '../../http/problem.js';
import { chain } from '../../log/hash-chain.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import { commitmentTo } from '../../log/seeds.js';
import { decideWithinLimits, type LogSize } from '../../log/size.js';
import { projectClubGame } from '../../projections/club-games.js';
import { CLUB_PLAYERS, playersWrite, withMembers } from '../../projections/game-club.js';
import { projectCommand } from '../../projections/project.js';
import { shutOutOfGame } from '../auth/problems.js';
import type { Issued } from '../auth/token.service.js';
import { announcements } from '../games/announcements.js';
import type { Advance, LoadedGame } from '../games/game-cache.js';
import { GameLoaderService } from '../games/game-loader.service.js';
import { refused } from '../games/problems.js';
import { registerCommand } from '../games/register-notes.js';
import { StoredSeeds } from '../games/stored-seeds.js';
import { QuotaService } from '../limits/quota.service.js';
import { CommandQueue } from './command-queue.js';
import { OutageService } from './outage.service.js';
import { ReissuesRepository, type Reissue } from './reissues.repository.js';
import { logsReissues, reissueOrder } from './reissuing.js';

/** How often other instances may get in first before the caller is told to try again. */
const MAX_ATTEMPTS = 25;

/** A command that this process has committed. `parent` is the hash that it was appended to. */
export const COMMAND_COMMITTED = new ApplicationEvent<{ game: LoadedGame & { latest: Advance }; parent: string }>(
  'command-committed',
);

export interface Order {
  actor: Actor;
  command: Command;
  /** It comes with a member's token that the organiser has seen. */
  organisersToken?: boolean;
}

export interface Submission<Secrets> {
  /** What to do in the game as it stands, or null to leave the log alone. It may be asked again, and may refuse. */
  order(game: LoadedGame, at: string): Order | null;
  /** The hash of the sender's token, which must be live when the order commits. */
  token?: string;
  key?: RequestKey | null;
  /** Tokens that commit with the events, and the answer that hands them out. */
  secrets?(after: GameState): Issued<Secrets> | Promise<Issued<Secrets>>;
  /** The id of the member whom the order seats. */
  newcomer?: string | null;
  /** The seeds that the order commits the game to. */
  newSeeds?: StoredSeeds;
  /** The replacement of a member's token that the order logs. */
  reissue?: Reissue;
  /** The service's own orders go first. Any other waits until the game has logged each reissue. */
  afterReissues?: boolean;
}

export interface Committed<Secrets> {
  game: LoadedGame;
  events: LoggedEvent[];
  secrets?: Secrets;
}

export type Verdict<Secrets> = Committed<Secrets> | { repeatOf: IdempotencyRecord; game: LoadedGame };

/** Every row that follows from a command, beside its events. */
function rowsOf(before: GameState, { board, club, state }: LoadedGame, events: LoggedEvent[]): Write[] {
  const ofClub = club ? [...projectClubGame(club, before, state), announcements(club, before, state)] : [];
  return [...projectCommand(board, before, events, state), ...ofClub, ...registerCommand(state, events)];
}

/** Loads a game, decides and appends. Every command goes through here: players', bots' and the clock's. */
@Injectable()
export class RefereeService {
  private readonly queue = new CommandQueue();

  constructor(
    private readonly store: EventStore,
    private readonly loader: GameLoaderService,
    private readonly clock: ClockService,
    private readonly quotas: QuotaService,
    private readonly outages: OutageService,
    private readonly reissues: ReissuesRepository,
    private readonly events: ApplicationEvents,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /** Resolves after the commit. A refusal is thrown, and only ever for a state and a token that the database has confirmed. */
  submit<Secrets extends object>(id: string, submission: Submission<Secrets>): Promise<Verdict<Secrets>> {
    const { token, key } = submission;
    return this.queue.run(id, async () => {
      let game = await this.loader.guess(id);
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        // 1. Try it on the cached state. That is nearly always the end of it.
        let refusal: Problem | undefined;
        try {
          let ready = await this.afterDueWork(game);
          // A first attempt asks nothing, since its append fails if a reissue is owed.
          if (ready && attempt > 0) ready = await this.withReissuesLogged(ready);
          const committed = ready && (await this.attempt((game = ready), { ...submission, afterReissues: true }));
          if (committed) return committed;
        } catch (error) {
          if (!(error instanceof Problem)) throw error;
          refusal = error;
        }

        // 2. Ask the database how the game and the token stand.
        const tried = game;
        const checked = await this.loader.check(id, token);
        game = checked.game;
        if (token && checked.tokenStatus === null) throw shutOutOfGame(game.state);

        // 3. It may be a repeat. This comes after the state, so that a first try which that state shows is sure to be found.
        const record = key && (await this.store.findIdempotency(id, key.id));
        if (record) {
          // The first try may have committed on another instance between the two queries.
          if (record.lastVersion > game.state.version) game = await this.loader.current(id);
          return { repeatOf: key.confirm(record), game };
        }

        // 4. A refusal stands if it was made on the true state and names. Otherwise try again.
        if (checked.tokenStatus === 'replaced') throw shutOutOfGame(game.state);
        if (refusal && game.hash === tried.hash && isDeepStrictEqual(game.club, tried.club)) throw refusal;
      }
      throw new Overloaded();
    });
  }

  /** What the clock must do before any other command. Null if the game has moved on. */
  private async afterDueWork(game: LoadedGame): Promise<LoadedGame | null> {
    const given = this.outages.isQuiet() ? game : await this.withTimeGiven(game);
    return given?.chance?.spent && !given.state.ending ? this.withNewSeed(given, given.chance) : given;
  }

  /** Any other command would hide the outages behind it. */
  private async withTimeGiven(game: LoadedGame): Promise<LoadedGame | null> {
    const lost = await this.outages.lostSince(game.state.at);
    if (!lost) return game;
    try {
      const order = (): Order => ({ actor: 'clock', command: { type: 'give-time', ...lost } });
      // Our clock may be a little behind the database's, and what lay after the command would be given again.
      return (await this.attempt(game, { order }, lost.to))?.game ?? null;
    } catch (error) {
      // No clock is running.
      if (error instanceof Problem) return game;
      throw error;
    }
  }

  /** Null if the game has moved on. */
  private async withReissuesLogged(from: LoadedGame): Promise<LoadedGame | null> {
    let game: LoadedGame | undefined = from;
    while (game && logsReissues(game)) {
      const reissue = await this.reissues.owedBy(game.state.id);
      if (!reissue) break;
      game = (await this.attempt(game, { order: (now) => reissueOrder(now, reissue.memberId), reissue }))?.game;
    }
    return game ?? null;
  }

  /** After a restore, before any die is thrown. */
  private async withNewSeed(game: LoadedGame, spent: StoredSeeds): Promise<LoadedGame | null> {
    const newSeeds = spent.replaced();
    const command = { type: 'replace-seed', seedCommitment: commitmentTo(newSeeds.seed) } as const;
    return (await this.attempt(game, { order: () => ({ actor: 'clock', command }), newSeeds }))?.game ?? null;
  }

  /** Null if the game has moved on or already has the key, or the token is not live. */
  private async attempt<Secrets extends object>(
    game: LoadedGame,
    { order, token, key, secrets, newcomer, newSeeds, reissue, afterReissues }: Submission<Secrets>,
    earliest = game.state.at,
  ): Promise<Committed<Secrets> | null> {
    // 1. Decide.
    const before = game.state;
    const at = this.clock.after(earliest);
    const { state, size, events: unhashed } = await this.decide(game, order(game, at), at);
    const events = chain(game.hash, unhashed) as LoggedEvent[];

    // 2. Work out the game after it, and the rows that change.
    const seated = newcomer ? [{ id: newcomer, name: null }] : [];
    const club = game.club && newcomer ? withMembers(game.club, seated) : game.club;
    const replaced = state.seedCommitment === before.seedCommitment ? undefined : newSeeds;
    const hash = events.at(-1)?.hash ?? game.hash;
    const latest = { before, events };
    const after = { state, board: game.board, hash, size, chance: replaced ?? game.chance, club, latest };
    const issued = secrets && (await secrets(state));
    const writes = rowsOf(before, after, events);
    if (newcomer) writes.push(playersWrite(seated));
    if (reissue) writes.push({ table: CLUB_PLAYERS, put: [reissue] });
    if (replaced) writes.push(replaced.write);
    if (issued) writes.push(issued.write);

    // 3. Commit all of it in one statement, if the head and the token are as expected.
    const append = {
      game: state.id,
      expected: { version: before.version, hash: game.hash, size: game.size },
      token,
      afterReissues: afterReissues && logsReissues(game),
      events,
      size,
      dueAt: this.quotas.holdBack(state.id, dueAt(state), at),
      background: !hasPeople(state),
      writes,
      idempotency: key?.record(before.version + 1, state.version, issued?.answer),
    };
    const outcome = await this.store.append(append).catch((error: unknown) => {
      // Another instance has just replaced the same token.
      if (issued && isUniqueViolation(error)) return 'conflict';
      throw error;
    });
    if (outcome === 'conflict') return null;

    // 4. Tell the others.
    this.loader.remember(after);
    this.events.emit(COMMAND_COMMITTED, { game: after, parent: game.hash });
    if (state.ending?.reason === 'size-limit' && !before.ending) {
      this.logger.warn({ game: state.id, edition: state.setup.edition }, 'A game has ended at a limit in bytes');
    }
    return { game: after, events, secrets: issued?.answer };
  }

  private async decide(game: LoadedGame, order: Order | null, at: string): Promise<Outcome & { size: LogSize }> {
    const { state, board, chance, size } = game;
    if (!order) return { state, size, events: [] };
    const past = order.command.type === 'undo' ? await this.pastOf(game) : undefined;
    const { command, actor, organisersToken } = order;
    const given = { board, actor, at, chance, past, organisersToken, rated: game.club?.rated };
    const decision = decideWithinLimits(state, command, given, size);
    if ('refusal' in decision) throw refused(decision.refusal, game);
    return decision;
  }

  private async pastOf(game: LoadedGame): Promise<Past | undefined> {
    const { undoable } = game.state;
    if (!undoable) return undefined;
    const { state: before } = await this.loader.asOf(game, { at: undoable.first - 1 });
    return { before, events: await this.loader.undoable(game) };
  }
}
