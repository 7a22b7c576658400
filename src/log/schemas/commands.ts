import { HOST_RULES, SEAT_RULES } from '../../domain/engine/command-rules.js';
import type { Command, CommandOf, PostedCommand } from '../../domain/index.js';
import { component, optional, ref, text, unionOf, variantName, variants, type Variants } from '../../json/schema.js';
import { botKind } from './terms.js';

/** Their schemas come from the DTO classes that validate them. */
const POSTED = Object.fromEntries(
  Object.keys({ ...SEAT_RULES, ...HOST_RULES }).map((type) => [type, ref(variantName(type, 'Command'))]),
);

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

export const postedCommand = component(
  'Command',
  unionOf<PostedCommand>('What a player or the host can post to a game.', 'type', POSTED),
);

export const loggedCommand = component(
  'LoggedCommand',
  unionOf<Command>(
    'A command as the log records it: any that can be posted, a join, or the clock’s `time-up`.',
    'type',
    { ...POSTED, ...variants('type', 'Command', UNPOSTED) },
  ),
);
