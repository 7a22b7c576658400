import { eventsCounted } from '../model/attendance.js';
import { sceneFor, type CommandRule } from '../model/command-rule.js';
import type { Command } from '../model/commands.js';
import type { EventData, GameEvent } from '../model/events.js';
import { seatIn, type Actor } from '../model/holders.js';
import { Play, type Circumstances, type Game } from '../model/play.js';
import type { Refusal } from '../model/refusals.js';
import type { GameState, Span } from '../model/state.js';
import { noteAbsence, notePresence } from '../rules/absence.js';
import { countDealing } from '../rules/dealings.js';
import { stopAtLimit } from '../rules/ending.js';
import { startIfFull } from '../rules/lobby.js';
import { noteOrganisersToken } from '../rules/organisers-tokens.js';
import { checkSender, checkTime, seatActedFor } from './authority.js';
import {
  CONTROL_RULES,
  GAME_RULES,
  isChanceEntry,
  isControl,
  isDealing,
  isSeatCommand,
  SEAT_RULES,
} from './command-rules.js';
import { keepTime } from './deadline.js';
import { runSteps } from './run-steps.js';

/** The events of a command, and the state after them. */
export interface Outcome {
  events: GameEvent[];
  state: GameState;
}

export type Decision = Outcome | { refusal: Refusal };

/** Each state remembers the command that led to it, so undo after undo walks back through the log. */
function undoableAfter(play: Play, before: GameState, command: Command): Span | null {
  if (command.type === 'undo') return play.given.past?.before.undoable ?? null;
  if (isControl(command)) return before.undoable;
  if (before.setup.chance !== 'table' || before.status !== 'playing') return null;
  return { first: before.version + 1, last: play.state.version + 1 };
}

function stopAtEventLimit(play: Play, command: Command): void {
  if (command.type === 'reissue-token') return;
  // The closing event is yet to come. A new seed is not among those that `play` could reveal, so the next command stops.
  if (eventsCounted(play.state) + 1 >= play.state.setup.eventLimit && command.type !== 'replace-seed') {
    stopAtLimit(play, 'event-limit');
    runSteps(play);
  }
}

/** The seat whose player a command shows to be there. At a table the banker sends a player's own decisions. */
function heardFrom(command: Command, actor: Actor): number | null {
  if (actor !== 'host') return actor.startsWith('seat:') ? seatIn(actor) : null;
  const decided = command.type === 'take-over' || (isSeatCommand(command) && !isChanceEntry(command.type));
  return decided ? (command.seat ?? null) : null;
}

function accept(play: Play, command: Command): void {
  const { actor } = play.given;
  play.emit('command-accepted', { command });
  noteOrganisersToken(play, actor.startsWith('seat:') ? seatIn(actor) : null);
}

/** The organiser may seat a member anyway, so a join is marked only for its entropy. */
function seatWithNewEntropy({ events }: Play): number | null {
  const joined = events.find((event) => event.type === 'player-joined');
  return joined?.data.entropy ? joined.data.seat : null;
}

function referee<S extends Game>(rule: object, scene: S, command: Command, given: Circumstances): Decision {
  const { gate, check, apply } = rule as CommandRule<Command['type'], S>;
  const refusal = gate(scene) ?? check?.(scene, command);
  if (refusal) return { refusal };

  const before = scene.state;
  const play = new Play(before, given);
  accept(play, command);
  if (isDealing(command)) countDealing(play);
  notePresence(play, heardFrom(command, given.actor));
  apply(play, command, scene);
  if (command.type === 'join') {
    noteOrganisersToken(play, seatWithNewEntropy(play));
    startIfFull(play);
  }
  if (given.actor === 'clock' && isSeatCommand(command)) noteAbsence(play);
  const question = runSteps(play);
  stopAtEventLimit(play, command);
  const { awaiting, timeBanks, botWaited } = keepTime(play, before, command, question);
  const { steps, tally } = play;
  const completed: EventData['command-completed'] = {
    awaiting,
    steps,
    tally,
    undoable: undoableAfter(play, before, command),
  };
  if (timeBanks) completed.timeBanks = timeBanks;
  if (botWaited) completed.botWaited = botWaited;
  play.emit('command-completed', completed);
  return { events: play.events, state: play.state };
}

/** Referees one command: its events, or why it is refused. `state` is left as it was. */
export function decide(state: GameState, command: Command, given: Circumstances): Decision {
  const game = { state, board: given.board };
  const late = checkTime(game, command, given.actor, given.at);
  if (late) return { refusal: late };
  if (isSeatCommand(command)) {
    const seat = seatActedFor(game, command, given.actor);
    if (typeof seat !== 'number') return { refusal: seat };
    return referee(SEAT_RULES[command.type], sceneFor(game, seat, given.actor === 'host'), command, given);
  }
  if (isControl(command))
    return referee(
      CONTROL_RULES[command.type],
      { ...game, actor: given.actor, at: given.at, rated: given.rated },
      command,
      given,
    );
  const refusal = checkSender(command, given.actor);
  return refusal ? { refusal } : referee(GAME_RULES[command.type], game, command, given);
}

/** For a lawful command whose events the log has no room for: it is recorded, and the game ends for good without it. */
export function stopAtSizeLimit(state: GameState, command: Command, given: Circumstances): Outcome {
  const play = new Play(state, given);
  accept(play, command);
  stopAtLimit(play, 'size-limit');
  play.emit('command-completed', { awaiting: null, steps: [], tally: play.tally, undoable: null });
  return { events: play.events, state: play.state };
}
