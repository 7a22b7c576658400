import {
  continueGame,
  createGame,
  decide,
  DIE_FACES,
  endsCommand,
  forkOptionsIn,
  isRulesVersion,
  needsNewSeed,
  RULES_VERSION,
  type Board,
  type Chance,
  type EventData,
  type EventOf,
  type GameState,
  type Language,
  type Outcome,
  type Past,
} from '../../domain/index.js';
import type { LoggedEvent } from '../../log/logged-event.js';
import { isLoggedCommand } from '../../log/schemas/commands.js';
import { SeededChance } from '../../log/seeds.js';
import { decideWithinLimits } from '../../log/size.js';
import { FINDINGS } from '../../wording/audit/findings.js';
import { explainRefusal } from '../../wording/index.js';
import { isAdmissibleCopy, isAdmissibleGame, isAdmissibleSender, optionsOf } from './admissible.js';
import { failed, harmless, membersOf, PASSED, shown, unverifiable, type Check, type Finding } from './check.js';
import { Dates } from './dates.js';
import { difference } from './difference.js';

/** The event with which a command ended the game, if it did. */
function endingIn(events: readonly LoggedEvent[]): EventData['game-finished' | 'game-cancelled'] | undefined {
  return events.find((event) => event.type === 'game-finished' || event.type === 'game-cancelled')?.data;
}

/** Answers with what a command's events say was drawn, so that refereeing needs no seed. */
function recordedChance(before: GameState, events: readonly LoggedEvent[]): Chance {
  const { reason, seed = null, earlierSeeds } = endingIn(events) ?? {};
  // The draws of a command that had no room are not in the log, but the seed that gave them is.
  if (reason === 'size-limit' && seed !== null) return new SeededChance(seed, earlierSeeds);
  const draws: (number | string)[] = [];
  for (const { type, data } of events) {
    if (type === 'dice-thrown') draws.push(...data.dice);
    if (type === 'card-drawn') draws.push(data.card);
  }
  // Where the record has no possible answer, one is made up: the events then differ, and that is the finding.
  // Those dice must vary, or a lot would be a tie for ever.
  return {
    seed,
    earlierSeeds,
    die(draw) {
      const recorded = draws[draw - before.draws];
      return typeof recorded === 'number' ? recorded : 1 + (draw % DIE_FACES);
    },
    card: (draw, _state, unseen) => unseen.find((card) => card === draws[draw - before.draws]) ?? unseen[0] ?? '',
  };
}

function inadmissible(version: number): Finding {
  return failed(version, FINDINGS.inadmissible);
}

/** Asked of the first event even if it is not well-formed, as that of a later release may not be. */
export function unknownRules(first: unknown): Finding | undefined {
  const { rulesVersion } = membersOf(membersOf(first).data);
  if (typeof rulesVersion !== 'number' || isRulesVersion(rulesVersion)) return undefined;
  return failed(1, FINDINGS.unknownRules(rulesVersion, RULES_VERSION));
}

/** A command's events as far as they have been read, and the game before them. */
export interface RecordedCommand {
  before: GameState | null;
  events: readonly LoggedEvent[];
}

/** Referees every recorded command again, and expects exactly the recorded events. */
export class Refereeing implements Check<LoggedEvent> {
  /** The command of the latest event. */
  current: RecordedCommand = { before: null, events: [] };
  /** After the commands that have passed. */
  state: GameState | null = null;
  private hash = '';
  private pending: LoggedEvent[] = [];
  /** Of the log before the current command. */
  private bytes = 0;
  /** The commands that an undo could reach, by their first version. */
  private readonly undoable = new Map<number, Past>();

  /** `board` gives the edition, if that is the game's. `log` measures each event after this check has had it. */
  constructor(
    private readonly board: () => Board | null,
    private readonly dates: Dates,
    private readonly log: { readonly bytes: number },
  ) {}

  take(event: LoggedEvent): Finding | undefined {
    this.dates.take(event);
    if (this.pending.push(event) === 1) {
      this.current = { before: this.state, events: this.pending };
      this.bytes = this.log.bytes;
    }
    return endsCommand(event) ? this.settle() : undefined;
  }

  conclude(): Finding {
    return this.settle() ?? this.dates.fault ?? PASSED;
  }

  private settle(): Finding | undefined {
    const recorded = this.pending;
    const [first] = recorded;
    if (!first) return undefined;
    this.pending = [];
    const outcome = this.replay(first, recorded);
    return 'status' in outcome ? outcome : this.compare(outcome, recorded);
  }

  private replay(first: LoggedEvent, recorded: LoggedEvent[]): Outcome | Finding {
    const { state } = this;
    const board = this.board();
    const version = (state?.version ?? 0) + 1;
    if (!board) {
      return unverifiable(1, FINDINGS.needsEdition);
    }
    if (state && first.at < state.at) return failed(version, FINDINGS.timeBackwards);
    if (!state && first.type === 'game-created') return this.create(first, board);
    if (state && first.type === 'command-accepted') return this.command(state, board, first, recorded);
    if (state && (first.type === 'game-forked' || first.type === 'game-imported')) return this.copy(state, first);
    return failed(version, FINDINGS.uncommanded(first.type));
  }

  private create({ at, data }: EventOf<'game-created'>, board: Board): Outcome | Finding {
    if (!isAdmissibleGame(data, board)) return inadmissible(1);
    const { game: id, edition: editionHash, seedCommitment, eventLimit } = data;
    const game = { id, at, edition: board.edition, editionHash, seedCommitment, eventLimit };
    return createGame({ ...game, options: optionsOf(data) });
  }

  private copy(state: GameState, event: EventOf<'game-forked'> | EventOf<'game-imported'>): Outcome | Finding {
    const { at, data } = event;
    if (!isAdmissibleCopy(data, needsNewSeed(state))) return inadmissible(state.version + 1);
    const sequel = { id: data.game, at, hash: this.hash, seedCommitment: data.seedCommitment };
    // A fork may be taken from the part that its parent had inherited, where the log does not name the parent.
    if (event.type === 'game-forked')
      return continueGame({ ...state, id: data.source.game }, { ...sequel, ...forkOptionsIn(event.data) });
    const { keyId, keyKnown } = event.data as EventOf<'game-imported'>['data'];
    return continueGame(state, { ...sequel, ...forkOptionsIn(event.data), signer: { keyId, keyKnown } });
  }

  private command(
    state: GameState,
    board: Board,
    { at, actor, data: { command } }: EventOf<'command-accepted'>,
    recorded: LoggedEvent[],
  ): Outcome | Finding {
    const version = state.version + 1;
    if (!isLoggedCommand(command) || !isAdmissibleSender(state, actor, at)) return inadmissible(version);
    const chance = state.setup.chance === 'server' ? recordedChance(state, recorded) : null;
    const past = command.type === 'undo' && state.undoable ? this.undoable.get(state.undoable.first) : undefined;
    const organisersToken = recorded.some(({ type }) => type === 'organisers-token-used');
    const given = { board, actor, at, chance, past, organisersToken };
    // Release 0.2.0 had no limits in bytes, so a command is held to them only where the log says that it was.
    const decision =
      endingIn(recorded)?.reason === 'size-limit'
        ? decideWithinLimits(state, command, given, { bytes: this.bytes, widest: 0 })
        : decide(state, command, given);
    if ('refusal' in decision) {
      const why = (language: Language): string =>
        harmless(explainRefusal(decision.refusal, { state, board }, language));
      return failed(
        version,
        FINDINGS.refused({ en: why('en'), da: why('da') }, command.type, actor, decision.refusal.code),
      );
    }
    if (decision.state.undoable?.first === version) {
      this.undoable.set(version, { before: state, events: decision.events });
    }
    return decision;
  }

  private compare({ state, events }: Outcome, recorded: LoggedEvent[]): Finding | undefined {
    // Both end at their first closing event, so lists of unequal length also differ within the shorter.
    for (const [place, event] of events.entries()) {
      const { version, type, at, actor, data, hash = '' } = recorded[place] ?? {};
      const differs = difference(event, { version, type, at, actor, data });
      if (differs) {
        const { path, expected, found } = differs;
        const detail = FINDINGS.otherEvent(event.type, shown(path), shown(expected), shown(found));
        return { ...failed(event.version, detail), due: event };
      }
      this.hash = hash;
    }
    this.state = state;
    return undefined;
  }
}
