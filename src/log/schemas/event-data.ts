import * as domain from '../../domain/index.js';
import type { Continuation, EventData, EventType, Position, Span, Tally } from '../../domain/index.js';
import {
  allOptional,
  among,
  described,
  flag,
  list,
  named,
  nullable,
  object,
  optional,
  text,
  type Properties,
  type Variant,
} from '../../json/schema.js';
import { ATTENDANCE_DATA, TIMEKEEPING, timeLeft } from './attendance.js';
import { awaiting } from './awaiting.js';
import { loggedCommand } from './commands.js';
import { MORTGAGE, PARTS, POSITION, standing, SYNDICATE } from './position.js';
import { box, SETUP, STORED_SETUP } from './setup.js';
import { step } from './steps.js';
import * as term from './terms.js';
import { bond, card, count, deck, kroner, purse, round, sha256, share, time, version } from './terms.js';

const seat = term.seat();
const plot = term.square('The plot.');
const seedCommitment = nullable(sha256('The SHA-256 of the secret seed. Null where the server draws nothing.'));
const SEEDS: Properties<domain.Seeds> = {
  seed: nullable(text('The seed, now revealed. Null in a table game.')),
  earlierSeeds: optional(list('The seeds that `seed-replaced` has replaced, the oldest first.', text('A seed.'))),
};
const endsAt = nullable(time('When the minutes are up, or the lobby is cancelled. Null if there is no such time.'));

const RETURN_CAUSES = ['sale', 'forced-sale', 'debt', 'bankruptcy', 'winding-up'] as const;
const WHY_RETURNED = 'Why. For a `debt` the bank sold it on the owner’s behalf, and `winding-up` ends a syndicate.';

const SPAN: Properties<Span> = {
  first: version('The version of the command’s first event.'),
  last: version('The version of its last.'),
};

const CONTINUATION: Properties<Continuation> = {
  game: text('The new id of the game.'),
  source: named<Continuation['source']>('CopiedFrom', 'The game that the log was copied from.', {
    game: term.gameId,
    version: version('The last version that was copied.'),
    hash: sha256('The hash of that event.'),
  }),
  seedCommitment,
  endsAt,
  deadline: nullable(time('The open question’s new deadline.')),
};

export const EVENT_DATA: { [T in EventType]: Variant<EventData[T]> } = {
  'game-created': [
    'The first event of every log. It holds all that is settled for the game.',
    {
      game: term.gameId,
      ...STORED_SETUP,
      seedCommitment,
      endsAt: time('When the lobby is cancelled, unless started.'),
      box,
    },
  ],
  'game-forked': [
    'The log so far was copied from another game, and goes on under a new id.',
    {
      ...CONTINUATION,
      name: optional(described('The fork’s name, if it differs.', SETUP.name)),
      access: optional(SETUP.access),
      hostControls: optional(among('Set if the fork gains them.', [true])),
      paused: optional(timeLeft),
      fromUnknownKey: optional(
        among('Set if the log so far was imported under an unknown key, after this point.', [true]),
      ),
    },
  ],
  'game-imported': [
    'The log so far came from an export, and goes on under a new id.',
    {
      ...CONTINUATION,
      keyId: text('The key that signed the export’s receipt.'),
      keyKnown: flag('Whether this server knew that key.'),
      hostControls: optional(among('Set if the import gains them.', [true])),
      paused: optional(timeLeft),
    },
  ],
  'command-accepted': ['Opens the events of a command. The event’s `actor` sent it.', { command: loggedCommand }],
  'command-completed': [
    'Closes the events of a command, and records where the game stands.',
    {
      awaiting: nullable(awaiting),
      steps: list('What remains to be resolved, the next first.', step),
      tally: named<Tally>('Tally', 'Counts in this turn, held against the limits.', {
        effects: count('Effects obeyed.'),
        dealings: count('Dealings, apart from raising money.'),
        raisings: count('Dealings to raise money.'),
        bankings: optional(count('Deposits and withdrawals among the `dealings`, from version 3 of the rules.')),
      }),
      undoable: nullable(named<Span>('Span', 'In a table game: the command that an undo would take back.', SPAN)),
      ...TIMEKEEPING,
    },
  ],
  'command-undone': [
    'The banker took a command back. The transfers just before this event reversed its money.',
    {
      ...SPAN,
      restored: named<Partial<Position>>(
        'Restored',
        'The parts of the table that the command had changed, as they were before it.',
        allOptional<Position>(POSITION),
      ),
      endsAt,
    },
  ],

  'player-joined': [
    'A player took the lowest free seat.',
    {
      seat,
      name: text('The player’s name.'),
      entropy: text('What the player adds to the seed. It may be empty.'),
      bot: nullable(term.botKind),
      square: term.square('Where the piece starts.'),
    },
  ],
  'entropy-added': [
    'A seated player added entropy before the start.',
    { seat, entropy: text('It is appended to the player’s entropy.') },
  ],
  'player-left': [
    'A seat in the lobby became free.',
    { seat, name: text('The player’s name.'), removed: flag('Whether the host removed the player.') },
  ],
  'first-turn-contested': [
    'The lobby closed, and the players throw for the first turn. `game-started` follows.',
    { endsAt },
  ],
  'game-started': ['Play began.', { firstSeat: term.seat('Who begins each round.'), endsAt }],
  'game-finished': [
    'The game ended and was scored.',
    {
      reason: among('What ended it.', domain.END_REASONS),
      standings: list('The final standings.', standing),
      ...SEEDS,
    },
  ],
  'game-cancelled': [
    'The lobby closed without a game.',
    { reason: among('What closed it.', domain.CANCEL_REASONS), ...SEEDS },
  ],
  'seed-replaced': [
    'The game was restored from a backup, and its dice and cards follow from a new seed from here on.',
    { seedCommitment: sha256('The SHA-256 of the new seed.') },
  ],

  'turn-started': ['A player’s turn began.', { seat, round }],
  'turn-missed': ['A player’s turn was skipped.', { seat, round }],
  'turns-forfeited': ['A player must miss turns.', { seat, turns: count('How many more.') }],
  'dice-thrown': ['Dice were thrown.', { seat, dice: term.dice, purpose: term.throwPurpose }],
  'piece-moved': [
    'A piece moved.',
    {
      seat,
      from: term.square('Where it stood.'),
      to: term.square('Where it stands now.'),
      cause: among('What moved it.', ['dice', 'card', 'square', 'jail', 'banker']),
      landed: flag('Whether the move counts as a landing, so that the square takes effect.'),
    },
  ],
  'piece-placed': ['A piece was put on the start, as a syndicate began or ended.', { seat, square: term.square() }],
  'lap-earned': ['A piece landed on the profit square, so its next landing on the start is a lap.', { seat }],
  'lap-completed': ['A piece completed a lap.', { seat, laps: count('Its laps so far.') }],
  'player-jailed': ['A player was jailed.', { seat, turns: count('For how many turns.') }],
  'jail-turn-served': [
    'A prisoner threw no doubles, or chose not to throw.',
    { seat, turnsLeft: count('At 0 the player is free.') },
  ],
  'player-freed': [
    'A prisoner was freed early.',
    {
      seat,
      cause: among('A throw of doubles, or being put on the start or moved by the banker.', ['doubles', 'placement']),
    },
  ],
  'effects-lapsed': [
    `One roll set off more than ${domain.MAX_EFFECTS_PER_ROLL} effects, and the rest lapsed.`,
    { count: count('How many lapsed.') },
  ],

  'card-drawn': ['A card was drawn.', { seat, deck, card }],
  'card-kept': ['A player keeps a tip until it is used.', { seat, card }],
  'card-returned': ['A card went to the bottom of its deck.', { deck, card }],
  'news-started': ['A lasting news card came into force.', { card }],
  'news-ended': ['The news in force ended, because the next was drawn.', { card }],
  'permit-used': ['A kept tip was used to build away from the building squares.', { seat, card }],
  'waiver-used': ['A kept tip was used for a purchase that the news suspends.', { seat, card }],
  'card-played': ['A kept tip was played. Its effects follow.', { seat, card }],
  'option-chosen': [
    'One option of a `choose` effect was taken. Its effects follow.',
    { seat, option: count('Which, from 1.'), of: count('How many are printed.') },
  ],
  'player-picked': ['A player picked another for an effect.', { seat, picked: term.seat('Who was picked.') }],
  'text-applied': ['The banker has applied the text of a `manual` card or square, and play goes on.', { seat }],

  'money-moved': ['Money moved between two accounts. No other event changes a balance.', term.TRANSFER],
  'offer-declined': [
    'An offer was declined.',
    { seat, offer: among('The kind of question.', ['bond-offer', 'note-offer', 'syndicate-offer']) },
  ],
  'car-bought': ['A player got a car.', { seat }],
  'car-returned': ['A car went back to the bank.', { seat, cause: among(WHY_RETURNED, [...RETURN_CAUSES, 'lost']) }],
  'plot-bought': ['A plot was bought from the bank.', { owner: purse, square: plot }],
  'plot-returned': [
    'A plot went back to the bank, and lost its building and its mortgage.',
    { owner: purse, square: plot, cause: among(WHY_RETURNED, RETURN_CAUSES) },
  ],
  'plot-mortgaged': ['A plot was mortgaged, and earns no rent.', { owner: purse, square: plot, ...MORTGAGE }],
  'plot-redeemed': ['A mortgage was lifted.', { owner: purse, square: plot }],
  'building-erected': ['A plot was built on.', { builder: described('Who paid.', purse), square: plot }],
  'building-removed': [
    'A plot lost its building and kept its owner.',
    { square: plot, cause: among('A card or a square took it, or a syndicate ended.', ['lost', 'winding-up']) },
  ],
  'sale-demanded': [
    'A forced sale was demanded. The plots go back to the bank in the events that follow.',
    { by: purse, group: text('The id of the group.'), squares: term.squares('The plots that must be sold.') },
  ],
  'share-bought': ['A share was bought from the bank.', { owner: purse, share }],
  'share-granted': ['A bonus share was given for nothing.', { owner: purse, share }],
  'share-returned': [
    'A share went back to the bank.',
    { owner: purse, share, cause: among(WHY_RETURNED, [...RETURN_CAUSES, 'lost']) },
  ],
  'bond-bought': ['A bond was bought from the bank.', { owner: purse, number: bond }],
  'bond-granted': ['A bond was given for nothing.', { owner: purse, number: bond }],
  'bond-returned': [
    'A bond went back to the bank.',
    { owner: purse, number: bond, cause: among(WHY_RETURNED, [...RETURN_CAUSES, 'won']) },
  ],
  'bonds-drawn': [
    'The dice picked the winning bonds. The prizes are paid in the events that follow.',
    {
      winners: list(
        'The first, the second and the third prize. The third is left out if it would go to a bond below no. 1.',
        object<EventData['bonds-drawn']['winners'][number]>('A prize.', {
          number: bond,
          prize: kroner('The prize.'),
          owner: nullable(described('Who wins it. Null if nobody holds the bond.', purse)),
        }),
      ),
    },
  ],
  'holding-moved': [
    'An effect or the banker moved a holding. A plot takes its building and its mortgage along, except to the bank.',
    {
      thing: term.thingType,
      id: text('A share’s id, or the number of a square or a bond.'),
      from: described('Who had it. For a building, the owner of the plot, or the bank if there was none.', term.holder),
      to: term.holder,
    },
  ],
  'note-taken': [
    'A note was signed. It falls due when this seat’s piece next lands on a square that offers notes.',
    { seat, debtor: purse, amount: kroner('What will fall due.') },
  ],
  'note-closed': ['A note is no longer owed.', { seat, cause: among('Why.', ['repaid', 'lapsed']) }],
  'bankruptcy-declared': [
    'A debt cannot be paid. The bank settles the estate in the events that follow.',
    { debtor: purse, claims: term.claims },
  ],
  'player-eliminated': [
    'A player is out of the game.',
    {
      seat,
      cause: among('Why. `syndicate` means that it could not pay.', ['bankrupt', 'resigned', 'syndicate']),
      order: count('1 for the first to go out. Those who go out together share a number.'),
    },
  ],

  'syndicate-proposed': ['A player proposed a syndicate, and so joined it.', { seat, election: term.election }],
  'syndicate-joined': ['A player joined the proposed syndicate.', { seat }],
  'vote-cast': ['A member voted for a director.', { seat, candidate: term.seat('Who got the vote.') }],
  'proposal-dropped': [
    'The proposed syndicate came to nothing.',
    { cause: among('Why.', ['too-few-members', 'player-out', 'game-over']) },
  ],
  'syndicate-formed': ['A syndicate was formed.', { members: SYNDICATE.members, director: SYNDICATE.director }],
  'holdings-pooled': [
    'A member handed shares and bonds to the syndicate.',
    { seat, shares: term.shares('The shares.'), bonds: term.bonds('The bonds.') },
  ],
  'parts-set': ['The sums were set from which the members’ parts move towards even.', PARTS],
  'loan-taken-over': [
    'The syndicate redeemed a member’s plot. The mortgage comes back at winding-up.',
    { seat, square: plot, ...MORTGAGE },
  ],
  'member-credited': [
    'What a member’s own plot or car brings the syndicate was booked, to be paid back at winding-up.',
    { seat, amount: term.balance('The sum. It is negative where the syndicate had more in the plot than it brought.') },
  ],
  'member-resigned': [
    'A member left a syndicate that goes on. The bank gets that part at winding-up.',
    { seat, director: term.seat('The director from now on.') },
  ],
  'syndicate-dissolved': [
    'The syndicate ended.',
    {
      cause: among('The director’s last lap, a member’s resignation, or a debt.', ['laps', 'resignation', 'bankrupt']),
    },
  ],

  ...ATTENDANCE_DATA,
};
