import { awaitedBot, botDueAt, findPlayer, isRulesVersion, seatIn } from '../../domain/index.js';
import type { Actor, Board, EventData, GameOptions, GameState } from '../../domain/index.js';
import { isUuid } from '../../log/uuid.js';
import { isLoggedSetup } from '../../log/schemas/setup.js';

// The domain trusts the service to have checked these things, so a log from elsewhere must be checked for them here.

const KEY_ID = /^[\da-f]{32}$/;

export function optionsOf(created: EventData['game-created']): GameOptions {
  const { name, access, chance, end, turnSeconds, botPauseMs, rules, rulesVersion, hostControls, autoEndTurn } =
    created;
  const { advice, seats, startsWhenFull } = created;
  return {
    name,
    access,
    chance,
    end,
    turnSeconds,
    botPauseMs,
    rules,
    rulesVersion,
    hostControls,
    autoEndTurn,
    advice,
    seats,
    startsWhenFull,
  };
}

export function isAdmissibleGame(created: EventData['game-created'], { edition, needs }: Board): boolean {
  const { game, chance, seedCommitment, rules, rulesVersion } = created;
  return (
    // The release let in logs that name any version, and played them by version 1.
    (needs.rulesVersion === 1 || (isRulesVersion(rulesVersion) && rulesVersion >= needs.rulesVersion)) &&
    (chance === 'table' || !needs.table) &&
    isUuid(game) &&
    (chance === 'server') === (seedCommitment !== null) &&
    rules.carBuyBack <= edition.carPrice &&
    isLoggedSetup(created)
  );
}

export function isAdmissibleCopy(data: EventData['game-forked' | 'game-imported'], needsSeed: boolean): boolean {
  return (
    isUuid(data.game) &&
    isUuid(data.source.game) &&
    needsSeed === (data.seedCommitment !== null) &&
    (!('keyId' in data) || KEY_ID.test(data.keyId))
  );
}

/** A bot has no token, and moves only when it is asked and has paused. Nobody else moves as a bot. */
export function isAdmissibleSender(state: GameState, actor: Actor, at: string): boolean {
  const seat = seatIn(actor);
  if (seat === null) return true;
  if (actor.startsWith('seat:')) return !findPlayer(state, seat)?.bot;
  return awaitedBot(state)?.seat === seat && at >= (botDueAt(state) ?? at);
}
