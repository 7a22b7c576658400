import { awaitedBot, botDueAt, findPlayer, MAX_EVENTS, sameValue, seatIn } from '../../domain/index.js';
import type { Actor, Board, Command, EventData, GameOptions, GameState } from '../../domain/index.js';
import { validCommand } from '../../modules/games/dto/commands.js';
import { NewGameDto, NewPlayerDto } from '../../modules/games/dto/new-game.js';
import { isGameId } from '../../log/game-id.js';
import { Problem } from '../../http/problem.js';
import { validBody } from '../../http/validation.js';

// The domain trusts the service to have checked these things, so a log from elsewhere must be checked for them here.

const KEY_ID = /^[\da-f]{32}$/;

/** Whether the API would take the body, and leave it as it is. */
function passesUnchanged(body: object, validate: (body: object) => object): boolean {
  try {
    return sameValue(validate(body), body);
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

export function optionsOf(created: EventData['game-created']): GameOptions {
  const { name, access, chance, end, turnSeconds, botPauseMs, rules } = created;
  return { name, access, chance, end, turnSeconds, botPauseMs, rules };
}

export function isAdmissibleGame(created: EventData['game-created'], { edition }: Board): boolean {
  const { game, chance, seedCommitment, eventLimit, rules, rulesVersion } = created;
  return (
    isGameId(game) &&
    (chance === 'server') === (seedCommitment !== null) &&
    eventLimit <= MAX_EVENTS &&
    Number.isSafeInteger(rulesVersion) &&
    rules.carBuyBack <= edition.carPrice &&
    passesUnchanged(optionsOf(created), (body) => validBody(NewGameDto, body))
  );
}

export function isAdmissibleCopy(data: EventData['game-forked' | 'game-imported'], needsSeed: boolean): boolean {
  return (
    isGameId(data.game) &&
    isGameId(data.source.game) &&
    needsSeed === (data.seedCommitment !== null) &&
    (!('keyId' in data) || KEY_ID.test(data.keyId))
  );
}

export function isAdmissibleCommand(command: Command): boolean {
  if (command.type === 'time-up') return sameValue(command, { type: 'time-up' });
  if (command.type !== 'join') return !('expectedVersion' in command) && passesUnchanged(command, validCommand);
  const { type, ...player } = command;
  return passesUnchanged(player, (body) => validBody(NewPlayerDto, body));
}

/** A bot has no token, and moves only when it is asked and has paused. Nobody else moves as a bot. */
export function isAdmissibleSender(state: GameState, actor: Actor, at: string): boolean {
  const seat = seatIn(actor);
  if (seat === null) return true;
  if (actor.startsWith('seat:')) return !findPlayer(state, seat)?.bot;
  return awaitedBot(state)?.seat === seat && at >= (botDueAt(state) ?? at);
}
