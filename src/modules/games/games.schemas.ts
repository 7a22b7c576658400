import { DEALING_TYPES, type Origin, type Range } from '../../domain/index.js';
import { among, described, flag, list, named, nullable, optional, text, type Properties } from '../../json/schema.js';
import { awaiting } from '../../log/schemas/awaiting.js';
import { postedCommand } from '../../log/schemas/commands.js';
import { endingReason, ORIGIN, PLAYER, POSITION, STANDING, SYNDICATE } from '../../log/schemas/position.js';
import { SETUP } from '../../log/schemas/setup.js';
import * as term from '../../log/schemas/terms.js';
import { balance, kroner, seat, squares, time, version } from '../../log/schemas/terms.js';
import { REFUSAL_CODES } from '../../wording/index.js';
import type { You } from '../auth/token.js';
import type { ActionView, Choices } from './choices.js';
import type { Explanations, Reason } from './explanations.js';
import type { OpenedGame } from './game-creation.service.js';
import type { ActionsAnswer } from './games.service.js';
import type { Expected } from './invitees.js';
import type { GameView, HoldingsView, PlayerView, SyndicateView } from './views.js';

const HOLDINGS: Properties<HoldingsView> = {
  cash: STANDING.cash,
  deposit: STANDING.deposit,
  note: kroner('The sum owed on notes.'),
  deeds: squares('The plots owned.'),
  built: squares('Those of them that have a building.'),
  mortgaged: squares('Those of them that are mortgaged.'),
  shares: term.shares('The shares held.'),
  bonds: term.bonds('The bonds held.'),
};

const player = named<PlayerView>('Player', 'A player. A member’s money, shares and bonds are with the syndicate.', {
  seat: PLAYER.seat,
  name: PLAYER.name,
  member: nullable(text('The id of the club’s member who holds the seat.')),
  forgotten: flag(
    'Whether the club has forgotten that member. The name is then a pseudonym, and the seat’s tokens are dead.',
  ),
  bot: PLAYER.bot,
  standIn: nullable(described('The bot that plays the seat until its player takes over.', term.botKind)),
  away: flag('Whether the clock has answered twice in a row for the player, and now hardly waits for them.'),
  online: optional(flag('Only on `/live`: whether a stream with this seat’s token is open.')),
  timeLeft: nullable(
    term.count(
      'The milliseconds in the player’s time bank at `updatedAt`. Null outside play, or if the player has none.',
    ),
  ),
  timeRunsOutAt: nullable(
    time('While the time bank runs: when it is empty. Count down to this and stop at zero. If null, show `timeLeft`.'),
  ),
  square: PLAYER.square,
  car: PLAYER.car,
  laps: PLAYER.laps,
  jailTurns: PLAYER.jailTurns,
  missedTurns: PLAYER.missedTurns,
  keptTips: PLAYER.keptTips,
  out: STANDING.out,
  wealth: balance('What the player would be scored at now.'),
  rank: STANDING.rank,
  ...HOLDINGS,
});

const syndicate = named<SyndicateView>('Syndicate', 'The syndicate that stands, and what it has.', {
  ...SYNDICATE,
  ...HOLDINGS,
  salary: kroner('The director’s salary, which the bank holds until the end.'),
  wealth: balance('What the members share between them.'),
});

export const GAME: Properties<GameView> = {
  id: term.gameId,
  version: version('The version of the latest event.'),
  status: POSITION.status,
  paused: flag('Whether the host has stopped the clocks and the bots. Moves are refused meanwhile.'),
  name: SETUP.name,
  round: POSITION.round,
  turnSeat: POSITION.turnSeat,
  awaiting: nullable(
    described<NonNullable<GameView['awaiting']>>('The open question. Null outside play.', { json: awaiting.json }),
  ),
  news: POSITION.news,
  lastDice: POSITION.lastDice,
  lastCard: POSITION.lastCard,
  proposal: POSITION.proposal,
  syndicate: nullable(syndicate),
  players: list('The players, in seat order.', player),
  access: SETUP.access,
  chance: SETUP.chance,
  edition: SETUP.edition,
  end: SETUP.end,
  turnSeconds: SETUP.turnSeconds,
  botPauseMs: SETUP.botPauseMs,
  rules: SETUP.rules,
  rulesVersion: SETUP.rulesVersion,
  hostControls: flag('Whether the host may pause and finish the game, seat a stand-in and replace a seat’s token.'),
  autoEndTurn: flag('Whether a turn ends by itself when nothing is left but selling, mortgaging and resigning.'),
  advice: flag('Whether `/advice` answers during play, and `expert` may stand in.'),
  createdAt: time('When the game was created, forked or imported.'),
  startedAt: nullable(time('When play began.')),
  updatedAt: time('The time of the latest event.'),
  endsAt: nullable(time('When the lobby is cancelled, or the minutes are up.')),
  endedAt: nullable(time('When the game was finished or cancelled.')),
  endReason: nullable(endingReason),
  seedCommitment: nullable(term.sha256('The SHA-256 of the secret seed. Null in a table game.')),
  seed: nullable(text('The seed, once the game is over.')),
  origin: nullable(named<Origin>('Origin', 'Where a forked or imported game came from.', ORIGIN)),
  imported: flag('Whether the log was imported, and so was not all refereed here.'),
  club: nullable(text('The id of the club that the game belongs to.')),
  season: nullable(text('The club’s season.')),
  rated: flag('Whether it is played for its club’s table. It is fixed at the creation, and false outside a club.'),
  struck: flag('Whether the club’s organiser has struck its result from the table.'),
  rematch: nullable(
    described(
      'The rematch of an ended game, unless it was cancelled. The ended game’s seat and host tokens are invites to it.',
      term.gameId,
    ),
  ),
  seats: nullable(term.count('The size of the table. When it is full the game starts, unless it is rated.')),
  expected: list(
    'In the lobby of a rematch: the people of the game before who have no seat yet. Otherwise empty.',
    named<Expected>('Expected', 'Somebody whom a rematch waits for.', {
      name: PLAYER.name,
      member: nullable(text('The id of the club’s member.')),
    }),
  ),
};

export const game = named<GameView>('Game', 'A game as everybody at the table sees it.', GAME);

const action = named<ActionView>('Action', 'A command that will be accepted now.', {
  command: described('Post this as it is. It always has `expectedVersion`.', { json: postedCommand.json }),
  label: text('A button’s text, in the caller’s language.'),
  consequence: optional(text('What else it brings about, where a player should know before choosing it.')),
  cashChange: optional(balance('What it does to the cash in hand.')),
  range: optional(
    named<Range>('Range', 'How far the command may be varied.', {
      field: among('The field of the command. For `dice`, the range holds for each die.', ['amount', 'dice']),
      min: kroner('The least value.'),
      max: kroner('The greatest value.'),
    }),
  ),
});

export const CHOICES: Properties<Choices> = {
  actions: list('Every move that would be accepted. The answers to the open question come first.', action),
  controls: list('Every other command that would be accepted, such as `pause` and `stand-in`.', action),
};

const watchToken = text('Only reads. It also works as `?token=`.');

export const OPENED_GAME: Properties<OpenedGame> = {
  game,
  hostToken: text('Starts the game and seats bots. In a table game it is the banker’s.'),
  inviteToken: text('Lets others join.'),
  watchToken,
};

export const openedGame = named<OpenedGame>(
  'OpenedGame',
  'A new game and its tokens, which are shown only here.',
  OPENED_GAME,
);

const REASON: Properties<Reason> = {
  code: among('The `code` of the problem that would refuse it.', REFUSAL_CODES),
  rule: optional(term.rule),
  detail: text('The cause, in the caller’s language.'),
};

const unavailable = named<Explanations['unavailable'][number]>(
  'Unavailable',
  'A kind of dealing that is not allowed now.',
  {
    type: among('The type of its commands.', DEALING_TYPES),
    ...REASON,
  },
);

const refused = named<Explanations['refused'][number]>(
  'Refused',
  'A dealing that is not allowed now, though others of its kind are.',
  {
    command: described('The dealing.', { json: postedCommand.json }),
    ...REASON,
  },
);

/** What `/actions` and `/live` have in common. */
export const OFFER: Properties<Omit<ActionsAnswer, 'version'>> = {
  you: named<You>('You', 'Who the caller’s token says they are.', {
    role: among('The kind of token.', ['host', 'invite', 'watch', 'seat', 'anonymous']),
    seat: nullable(seat('The seat of a seat’s token.')),
  }),
  ...CHOICES,
  unavailable: optional(
    list('With `explain`: each kind of dealing that the seat has none of in `actions`.', unavailable),
  ),
  refused: optional(list('With `explain`: of the other kinds, each plot, share and group that is left out.', refused)),
};

export const actionsAnswer = named<ActionsAnswer>(
  'ActionsAnswer',
  'What the caller, or the seat asked about, can do now.',
  { version: version('The version of the game that the actions are for.'), ...OFFER },
);
