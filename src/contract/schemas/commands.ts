import { HOST_RULES, SEAT_RULES } from '../../domain/command-rules.js';
import type { Command, CommandOf, PostedCommand } from '../../domain/index.js';
import { component, optional, text, unionOf, variants, type Variants } from './schema.js';
import { botKind } from './terms.js';

/** Their schemas come from the DTO classes that validate them. */
const POSTED_TYPES = Object.keys({ ...SEAT_RULES, ...HOST_RULES }) as PostedCommand['type'][];

const UNPOSTED: Variants<CommandOf<'join' | 'time-up'>, 'type'> = {
  join: [
    'How the log records a request to join.',
    {
      name: text('The player’s name.'),
      entropy: optional(text('What the player adds to the seed.')),
      bot: optional(botKind),
    },
  ],
  'time-up': ['The clock ends the game, because the minutes are up.', {}],
};

component(
  'Command',
  unionOf<PostedCommand>('What a player or the host can post to a game.', 'type', POSTED_TYPES, 'Command'),
);

export const loggedCommand = component(
  'LoggedCommand',
  unionOf<Command>(
    'A command as the log records it: any that can be posted, a join, or the clock’s `time-up`.',
    'type',
    [...POSTED_TYPES, ...variants('type', 'Command', UNPOSTED)],
    'Command',
  ),
);
