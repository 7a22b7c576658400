import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { LOGGER } from '../../config/injection.js';
import { ClockService } from '../../database/clock.service.js';
import { dueAt, hasPeople, type Actor, type Command, type GameState, type Past } from '../../domain/index.js';
import type { IdempotencyRecord } from '../../event-store/append.js';
import { EventStore } from '../../event-store/event-store.js';
import { Overloaded } from '../../event-store/overloaded.js';
import type { Write } from '../../event-store/table.js';
import type { RequestKey } from '../../http/idempotency/request-key.js';
import { Problem } from '../../http/problem.js';
import { chain } from '../../log/hash-chain.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import { projectClubGame } from '../../projections/club-games.js';
import { playersWrite, withMembers, type Member } from '../../projections/game-club.js';
import { commitmentTo } from '../../log/seeds.js';
import { decideWithinLimits } from '../../log/size.js';
import { projectCommand } from '../../projections/project.js';
import { QuotaService } from '../limits/quota.service.js';
import { announcements } from '../games/announcements.js';
import { CommandQueue } from './command-queue.js';
import type { Advance, LoadedGame } from '../games/game-cache.js';
import { GameLoaderService, isSameHead } from '../games/game-loader.service.js';
import { OutageService } from './outage.service.js';
import { refused } from '../games/problems.js';
import { registerCommand } from '../games/register-notes.js';
import type { StoredSeeds } from '../games/stored-seeds.js';
import type { Pass } from '../auth/token.js';

/** How often other instances may get in first before the caller is told to try again. */
const MAX_ATTEMPTS = 25;

export interface Order {
  actor: Actor;
  command: Command;
}

export interface Issued<Secrets> {
  write: Write;
  answer: Secrets;
}

export interface Submission<Secrets> {
  /** Whether the sender may still act in the game as it stands. It may be asked again, and refuses by a `Problem`. */
  admit?(game: LoadedGame): void | Promise<void>;
  /** What to do in the game as it stands, or null to leave the log alone. It may be asked again, and may refuse. */
  order(game: LoadedGame, at: string): Order | null;
  key?: RequestKey | null;
  /** Tokens that commit with the events, and the answer that hands them out. */
  secrets?(after: GameState): Issued<Secrets> | Promise<Issued<Secrets>>;
  /** The member whom the order seats. */
  newcomer?: Member | null;
  /** Needed if a token dies, and if there is no order. */
  revision?: number;
  /** The seeds that the order commits the game to. */
  newSeeds?: StoredSeeds;
}

export interface Committed<Secrets> {
  game: LoadedGame;
  events: LoggedEvent[];
  secrets?: Secrets;
}

export type Verdict<Secrets> = Committed<Secrets> | { repeatOf: IdempotencyRecord; game: LoadedGame };

/** `parent` is the hash that the command was appended to. The listener must not throw. */
type CommitListener = (game: LoadedGame & { latest: Advance }, parent: string) => void;

/** Loads a game, decides and appends. Every command goes through here: players', bots' and the clock's. */
@Injectable()
export class RefereeService {
  private readonly queue = new CommandQueue();
  private readonly commitListeners: CommitListener[] = [];
  private readonly dueListeners: ((dueAt: string) => void)[] = [];

  constructor(
    private readonly store: EventStore,
    private readonly loader: GameLoaderService,
    private readonly clock: ClockService,
    private readonly quotas: QuotaService,
    private readonly outages: OutageService,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  /** Resolves after the commit. A refusal is thrown, and only ever for a state that the database has confirmed. */
  submit<Secrets extends object>(id: string, submission: Submission<Secrets>): Promise<Verdict<Secrets>> {
    return this.queue.run(id, async () => {
      let game = await this.loader.guess(id);
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        let refusal: Problem | undefined;
        try {
          let settled = this.outages.isQuiet() ? game : await this.withTimeGiven(game);
          if (settled?.chance?.spent && !settled.state.ending)
            settled = await this.withNewSeed(settled, settled.chance);
          const committed = settled && (await this.attempt((game = settled), submission));
          if (committed) return committed;
        } catch (error) {
          if (!(error instanceof Problem)) throw error;
          refusal = error;
        }
        const tried = game;
        game = await this.loader.current(id);
        // After the state, so that a first try which that state already shows is sure to be found.
        const record = submission.key && (await this.store.findIdempotency(id, ...submission.key.ids));
        if (record && submission.key) {
          // The first try may have committed on another instance between the two queries.
          if (record.lastVersion > game.state.version) game = await this.loader.current(id);
          return { repeatOf: submission.key.confirm(record), game };
        }
        if (refusal && isSameHead(game, tried)) throw refusal;
      }
      throw new Overloaded();
    });
  }

  /** Tells of each commit of this process, so that nobody need work out its state again. */
  onCommit(listener: CommitListener): void {
    this.commitListeners.push(listener);
  }

  /** Tells of each due time that this process commits. */
  onDue(listener: (dueAt: string) => void): void {
    this.dueListeners.push(listener);
  }

  /** Before any other command, which would hide the outages behind it. Null if the game has moved on. */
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

  /** After a restore, before any die is thrown. Null if the game has moved on. */
  private async withNewSeed(game: LoadedGame, spent: StoredSeeds): Promise<LoadedGame | null> {
    const newSeeds = spent.replaced();
    const command = { type: 'replace-seed', seedCommitment: commitmentTo(newSeeds.seed) } as const;
    return (await this.attempt(game, { order: () => ({ actor: 'clock', command }), newSeeds }))?.game ?? null;
  }

  /** Null if the game has moved on, or already has the key. */
  private async attempt<Secrets extends object>(
    game: LoadedGame,
    { admit, order, key, secrets, newcomer, revision, newSeeds }: Submission<Secrets>,
    earliest = game.state.at,
  ): Promise<Committed<Secrets> | null> {
    const { state: before, board, chance } = game;
    await admit?.(game);
    const at = this.clock.after(earliest);
    const given = order(game, at);
    const past = given?.command.type === 'undo' ? await this.pastOf(game) : undefined;
    const decision = given
      ? decideWithinLimits(before, given.command, { board, actor: given.actor, at, chance, past }, game.size)
      : { state: before, events: [], size: game.size };
    if ('refusal' in decision) throw refused(decision.refusal, game);

    const { state, size } = decision;
    const events = chain(game.hash, decision.events) as LoggedEvent[];
    const writes = projectCommand(board, before, events, state);
    const club = game.club && newcomer ? withMembers(game.club, [newcomer]) : game.club;
    if (club) writes.push(...projectClubGame(club, before, state), announcements(club, before, state));
    if (newcomer) writes.push(playersWrite([newcomer]));
    writes.push(...registerCommand(state, events));
    const issued = secrets && (await secrets(state));
    if (issued) writes.push(issued.write);
    const replaced = state.seedCommitment === before.seedCommitment ? undefined : newSeeds;
    if (replaced) writes.push(replaced.write);
    const due = this.quotas.holdBack(before.id, dueAt(state), at);
    const outcome = await this.store.append({
      game: before.id,
      expected: { version: before.version, hash: game.hash, revision: game.revision, size: game.size },
      revision,
      events,
      size,
      dueAt: due,
      background: !hasPeople(state),
      writes,
      idempotency: key?.record(before.version + 1, state.version, issued?.answer),
    });
    if (outcome === 'conflict') return null;

    if (state.ending?.reason === 'size-limit' && !before.ending) {
      this.logger.warn({ game: state.id, edition: state.setup.edition }, 'A game has ended at a limit in bytes');
    }
    const hash = events.at(-1)?.hash ?? game.hash;
    const passes = revision === undefined ? game.passes : new Map<string, Pass>();
    const after = {
      state,
      board,
      hash,
      revision: revision ?? game.revision,
      size,
      chance: replaced ?? chance,
      club,
      passes,
      latest: { before, events },
    };
    this.loader.remember(after);
    for (const listener of this.commitListeners) listener(after, game.hash);
    if (due !== null) for (const listener of this.dueListeners) listener(due);
    return { game: after, events, secrets: issued?.answer };
  }

  private async pastOf(game: LoadedGame): Promise<Past | undefined> {
    const { undoable } = game.state;
    if (!undoable) return undefined;
    const { state: before } = await this.loader.asOf(game, { at: undoable.first - 1 });
    return { before, events: await this.loader.undoable(game) };
  }
}
