import { DIE_FACES, ELECTIONS } from '../../domain/index.js';
import type { Command, CommandOf, PostedCommand } from '../../domain/index.js';
import { among, closed, component, flag, integer, list, optional, ref, text, unionOf } from '../../json/schema.js';
import { variantName, variants, type Properties, type Variants } from '../../json/schema.js';
import { LOGGED } from '../limits.js';
import { admits, oneLine, tidyName, within } from './admission.js';
import * as term from './terms.js';

const seat = optional(term.seat('The seat that the banker acted for.'));
const positive = integer('A square, a bond or a sum.', { minimum: 1, maximum: Number.MAX_SAFE_INTEGER });
const id = text('An id in the edition, or an option.', oneLine(1, LOGGED.idLength));
const die = integer('What a die shows.', { minimum: 1, maximum: DIE_FACES });

/** Every posted command, as a log may hold it. The DTOs may take less than this, and never more. */
const POSTED: { [T in PostedCommand['type']]: Properties<Omit<CommandOf<T>, 'type'>> } = {
  roll: { seat },
  'end-turn': { seat },
  pass: { seat },
  choose: { seat, option: id },
  'buy-bond': { seat, number: positive },
  'take-note': { seat },
  'join-syndicate': { seat },
  vote: { seat, candidate: term.seat() },
  'enter-dice': { seat, dice: list('The dice.', die, { minItems: 1, maxItems: 2 }) },
  'enter-card': { seat, card: id },
  'buy-car': { seat },
  'buy-plot': { seat, square: positive },
  'buy-share': { seat, share: id },
  build: { seat, square: positive },
  deposit: { seat, amount: positive },
  withdraw: { seat, amount: positive },
  redeem: { seat, square: positive },
  'demand-sale': { seat, group: id },
  'propose-syndicate': { seat, election: among('How the director is chosen.', ELECTIONS) },
  mortgage: { seat, square: positive },
  'sell-plot': { seat, square: positive },
  'sell-share': { seat, share: id },
  'sell-car': { seat },
  'use-salary': { seat },
  'play-card': { seat, card: id },
  leave: { seat },
  resign: { seat },
  start: { firstSeat: optional(term.seat()), byDice: optional(flag('Whether the players throw for it.')) },
  'remove-player': { seat: term.seat() },
  cancel: {},
  undo: {},
  finish: {},
  'adjust-money': { from: optional(term.seat()), to: optional(term.seat()), amount: positive },
  'adjust-piece': { seat: term.seat(), square: positive, land: optional(flag('Whether it is a landing.')) },
  'adjust-holding': { thing: term.thingType, id, to: optional(term.seat()) },
  pause: {},
  resume: {},
  'stand-in': { seat, bot: term.botKind },
  'take-over': { seat },
};

const UNPOSTED: Variants<Exclude<Command, PostedCommand>, 'type'> = {
  join: [
    'How the log records a request to join.',
    {
      name: within(tidyName(LOGGED.nameLength), text('The player’s name.')),
      entropy: optional(within(oneLine(0, LOGGED.entropyLength), text('What the player adds to the seed.'))),
      bot: optional(term.botKind),
    },
  ],
  'time-up': ['The clock ends the game, because the minutes are up.', {}],
  'give-time': [
    'The clock gives back the part of an outage that lies after the game’s latest event.',
    { from: term.time('When the service stopped taking commands.'), to: term.time('When it took them again.') },
  ],
  'replace-seed': [
    'The clock gives an unfinished game a new seed, after a restore from a backup.',
    { seedCommitment: term.sha256('The SHA-256 of the new seed.') },
  ],
  'replace-token': ['How the log records a request for a seat’s new token.', { seat: term.seat() }],
  'reissue-token': ['How the log records that a club’s organiser gave a member a new token.', { seat: term.seat() }],
  'add-entropy': [
    'How the log records that a seated player posted entropy.',
    { seat: term.seat(), entropy: within(oneLine(1, LOGGED.entropyLength), text('What the player adds to the seed.')) },
  ],
};

const ADMITTED = new Map(
  [...Object.entries(POSTED), ...Object.entries(UNPOSTED).map(([type, [, fields]]) => [type, fields] as const)].map(
    ([type, fields]) => [type, admits(closed<object>(type, { type: among('The command.', [type]), ...fields }))],
  ),
);

/** Whether some release would have taken this command, and logged it just so. */
export function isLoggedCommand(command: { type: string }): boolean {
  return ADMITTED.get(command.type)?.(command) ?? false;
}

/** In the contract, a posted command has the schema of the DTO class that validates it. */
const DTOS = Object.fromEntries(Object.keys(POSTED).map((type) => [type, ref(variantName(type, 'Command'))]));

export const postedCommand = component(
  'Command',
  unionOf<PostedCommand>('What a player or the host can post to a game.', 'type', DTOS),
);

export const loggedCommand = component(
  'LoggedCommand',
  unionOf<Command>(
    'A command as the log records it: any that can be posted, a join, entropy, a new token, or one of the clock’s.',
    'type',
    { ...DTOS, ...variants('type', 'Command', UNPOSTED) },
  ),
);
