import type { Action, ChoicePurpose, CommandOf, Game, Language, PostedCommand } from '../domain/index.js';
import { withoutLineControls } from './hidden-characters.js';
import { Words } from './words.js';

type Label<T extends PostedCommand['type']> = (w: Words, command: CommandOf<T>, amount: string) => string;

const CHOICES: Record<ChoicePurpose, (w: Words, option: string) => string> = {
  'gain-bonus-share': (w, share) => `${w.say('Take', 'Tag')} ${w.share(share)}`,
  'gain-bond': (w, bond) => `${w.say('Take', 'Tag')} ${w.bond(bond)}`,
  'lose-building': (w, square) => `${w.say('Give up the building on', 'Afgiv bygningen på')} ${w.place(+square)}`,
  'lose-share': (w, share) => `${w.say('Give up', 'Afgiv')} ${w.share(share)}`,
};

function passLabel(w: Words): string {
  const awaiting = w.state?.awaiting;
  switch (awaiting?.kind) {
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
  start: (w, { firstSeat }) =>
    firstSeat === undefined
      ? w.say('Start the game', 'Start spillet')
      : w.say(`Start with ${w.player(firstSeat)} first`, `Start med ${w.player(firstSeat)} som den første`),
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
    return awaiting?.kind === 'choice' ? CHOICES[awaiting.purpose](w, option) : `${w.say('Choose', 'Vælg')} ${option}`;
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
  'buy-bond': (w, { number }, amount) => `${w.say('Buy', 'Køb')} ${w.bond(number)} for ${amount}`,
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
};

/** The text of an action's button. What the banker sends for a seat begins with that player's name. */
export function labelFor({ command, cashChange = 0 }: Action, { state, board }: Game, language: Language): string {
  const w = new Words(state, board, language);
  const label = (LABELS[command.type] as Label<PostedCommand['type']>)(w, command, w.money(Math.abs(cashChange)));
  const onBehalfOf = command.type !== 'remove-player' && 'seat' in command ? command.seat : undefined;
  return withoutLineControls(onBehalfOf === undefined ? label : `${w.player(onBehalfOf)}: ${label}`);
}
