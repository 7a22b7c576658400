import { seatIn, stateWith } from '../domain/index.js';
import type { Action, CommandOf, Game, GameEvent, Language, PostedCommand } from '../domain/index.js';
import { withoutLineControls } from './hidden-characters.js';
import { optionLabel } from './options.js';
import { BOT_NAMES } from './purposes.js';
import { Words } from './words.js';

type Label<T extends PostedCommand['type']> = (w: Words, command: CommandOf<T>, amount: string) => string;

function party(w: Words, seat?: number): string {
  return seat === undefined ? w.holder('bank') : w.player(seat);
}

function passLabel(w: Words): string {
  const awaiting = w.state?.awaiting;
  switch (awaiting?.kind) {
    case 'roll':
      return w.say('Stay in jail without throwing', 'Bliv i fængslet uden at slå');
    case 'bond-offer':
      return w.say('Buy no bond', 'Køb ingen obligation');
    case 'note-offer':
      return w.say('Decline the note', 'Sig nej til vekslen');
    case 'syndicate-offer':
      return w.say('Stay out of the syndicate', 'Bliv uden for sammenslutningen');
    case 'direct':
      return w.say(`Let ${w.player(awaiting.piece)} roll`, `Lad ${w.player(awaiting.piece)} slå`);
    default:
      return w.say('Pass', 'Meld pas');
  }
}

const LABELS: { [T in PostedCommand['type']]: Label<T> } = {
  start(w, { firstSeat, byDice }) {
    if (byDice) return w.say('Start, and throw for the first turn', 'Start, og slå om at begynde');
    return firstSeat === undefined
      ? w.say('Start the game', 'Start spillet')
      : w.say(`Start with ${w.player(firstSeat)} first`, `Start med ${w.player(firstSeat)} som den første`);
  },
  pause: (w) => w.say('Pause the game', 'Sæt spillet på pause'),
  resume: (w) => w.say('Resume the game', 'Sæt spillet i gang igen'),
  'stand-in': (w, { bot }) => w.say(`Let ${BOT_NAMES[bot].en} stand in`, `Lad ${BOT_NAMES[bot].da} spille`),
  'take-over': (w) => w.say('Take over again', 'Overtag pladsen igen'),
  'remove-player': (w, { seat }) => `${w.say('Remove', 'Fjern')} ${w.player(seat)}`,
  cancel: (w) => w.say('Cancel the game', 'Aflys spillet'),
  finish: (w) => w.say('Finish the game', 'Afslut spillet'),
  undo: (w) => w.say('Undo the last entry', 'Fortryd seneste indtastning'),
  leave: (w) => w.say('Leave the game', 'Forlad spillet'),
  resign: (w) => w.say('Resign', 'Giv op'),
  roll: (w) => w.say('Roll', 'Slå'),
  'end-turn': (w) => w.say('End the turn', 'Afslut turen'),
  pass: passLabel,
  choose(w, { option }) {
    const awaiting = w.state?.awaiting;
    return awaiting?.kind === 'choice'
      ? optionLabel(w, awaiting.purpose, option)
      : `${w.say('Choose', 'Vælg')} ${option}`;
  },
  'buy-car': (w, _, amount) => `${w.say('Buy a car', 'Køb en bil')} for ${amount}`,
  'sell-car': (w, _, amount) => `${w.say('Sell the car', 'Sælg bilen')} for ${amount}`,
  'buy-plot': (w, { square }, amount) => `${w.say('Buy', 'Køb')} ${w.place(square)} for ${amount}`,
  'sell-plot': (w, { square }, amount) => `${w.say('Sell', 'Sælg')} ${w.place(square)} for ${amount}`,
  build: (w, { square }, amount) => `${w.say('Build on', 'Byg på')} ${w.place(square)} for ${amount}`,
  mortgage: (w, { square }, amount) => `${w.say('Mortgage', 'Belån')} ${w.place(square)} for ${amount}`,
  redeem: (w, { square }, amount) => `${w.say('Redeem', 'Indløs')} ${w.place(square)} for ${amount}`,
  'buy-share': (w, { share }, amount) => `${w.say('Buy', 'Køb')} ${w.share(share)} for ${amount}`,
  'sell-share': (w, { share }, amount) => `${w.say('Sell', 'Sælg')} ${w.share(share)} for ${amount}`,
  'buy-bond': (w, { number }) => `${w.say('Buy', 'Køb')} ${w.bond(number)} for ${w.money(w.board.edition.bonds.price)}`,
  'take-note': (w, _, amount) => w.say(`Borrow ${amount} against a note`, `Lån ${amount} på en veksel`),
  deposit: (w, _, amount) => `${w.say('Deposit', 'Indsæt')} ${amount}`,
  withdraw: (w, _, amount) => `${w.say('Withdraw', 'Hæv')} ${amount}`,
  'demand-sale': (w, { group }) => `${w.say('Demand a forced sale in', 'Kræv tvangssalg i')} ${w.group(group)}`,
  'propose-syndicate': (w, { election }) =>
    election === 'vote'
      ? w.say('Propose a syndicate (director by vote)', 'Foreslå en sammenslutning (direktør ved afstemning)')
      : w.say('Propose a syndicate (director by lot)', 'Foreslå en sammenslutning (direktør ved lodtrækning)'),
  'join-syndicate': (w) => w.say('Join the syndicate', 'Gå med i sammenslutningen'),
  vote: (w, { candidate }) => `${w.say('Vote for', 'Stem på')} ${w.player(candidate)}`,
  'use-salary': (w, _, amount) => `${w.say('Use the director’s salary of', 'Brug direktørlønnen på')} ${amount}`,
  'enter-dice': (w, { dice }) =>
    dice.length === 1 ? w.say('Enter the die', 'Indtast terningen') : w.say('Enter the dice', 'Indtast terningerne'),
  'enter-card': (w, { card }) => w.board.card(card).title[w.language],
  'play-card': (w, { card }) => `${w.say('Play', 'Spil')} ${w.card(card)}`,
  'adjust-money': (w, { from, to, amount }) =>
    w.say(
      `Move ${w.money(amount)} from ${party(w, from)} to ${party(w, to)}`,
      `Flyt ${w.money(amount)} fra ${party(w, from)} til ${party(w, to)}`,
    ),
  'adjust-piece': (w, { square }) => `${w.say('Put the piece on', 'Stil brikken på')} ${w.square(square)}`,
  'adjust-holding': (w, { thing, id, to }) =>
    `${w.say('Hand', 'Giv')} ${w.thing(thing, id)} ${w.say('to', 'til')} ${party(w, to)}`,
};

function labelIn(w: Words, command: PostedCommand, amount: number): string {
  return (LABELS[command.type] as Label<PostedCommand['type']>)(w, command, w.money(Math.abs(amount)));
}

function withName(w: Words, seat: number | null | undefined, label: string): string {
  return typeof seat === 'number' ? `${w.player(seat)}: ${label}` : label;
}

/** A past command as its button read. Its question is closed, so what it was about is read from its events. */
function entryIn(w: Words, command: PostedCommand, sender: number | null, events: readonly GameEvent[]): string {
  const [amount = 0] = events.flatMap(({ type, data }) => (type === 'money-moved' ? data.amount : []));
  const [{ seat: drawer = null } = {}] = events.flatMap(({ type, data }) =>
    type === 'dice-thrown' || type === 'card-drawn' ? data : [],
  );
  const seat = ('seat' in command ? command.seat : null) ?? sender ?? drawer;
  if (command.type === 'enter-dice') return withName(w, seat, `${w.say('Throw', 'Slå')} ${w.all(command.dice)}`);
  return withName(w, seat, labelIn(w, command, amount));
}

function undoLabel({ state, board }: Game, language: Language, events: readonly GameEvent[]): string | null {
  const [first] = events;
  if (first?.type !== 'command-accepted') return null;
  const w = new Words(stateWith(state, { awaiting: null }), board, language);
  const { command } = first.data;
  if (!(command.type in LABELS)) return w.say('Undo the end of the playing time', 'Fortryd, at spilletiden udløb');
  const entry = w.quoted(entryIn(w, command as PostedCommand, seatIn(first.actor), events));
  return first.actor === 'clock'
    ? w.say(`Undo the clock’s ${entry}`, `Fortryd urets ${entry}`)
    : `${w.say('Undo', 'Fortryd')} ${entry}`;
}

/**
 * The text of an action's or a control's button. What the host sends for a seat begins with that player's name.
 * `undoable` are the events that `state.undoable` spans: with them, the label of `undo` says what it takes back.
 */
export function labelFor(
  { command, cashChange = 0 }: Action,
  game: Game,
  language: Language,
  undoable: readonly GameEvent[] = [],
): string {
  const w = new Words(game.state, game.board, language);
  const label = (command.type === 'undo' && undoLabel(game, language, undoable)) || labelIn(w, command, cashChange);
  const onBehalfOf = command.type !== 'remove-player' && 'seat' in command ? command.seat : null;
  return withoutLineControls(withName(w, onBehalfOf, label));
}
