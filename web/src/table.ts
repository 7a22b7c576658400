import type { Action, Edition, Game, Schemas, Screen } from 'finans/client';
import { inLine, say } from './language.js';
import { tokensFor } from './tokens.js';

export type Player = Game['players'][number];
export type Square = Edition['squares'][number];
export type Deed = Edition['deeds'][number];
export type Share = Edition['shares'][number];
export type Group = Edition['groups'][number];
export type Card = Edition['tips'][number];
export type StoryLine = Schemas['StoryLine'];
export type Holdings = Pick<Player, 'cash' | 'deposit' | 'note' | 'deeds' | 'built' | 'mortgaged' | 'shares' | 'bonds'>;

/** A seat, or the syndicate. */
export type Who = number | 'syndicate';
export type Owner = Holdings & { who: Who; name: string; wealth: number };

/** Something whose details can be opened. */
export type Subject = { square: number } | { card: string } | { owner: Who };

/** What every part of a game's view is drawn from. */
export interface Table extends Pick<Screen, 'unavailable' | 'refused' | 'chances'> {
  game: Game;
  edition: Edition;
  actions: Action[];
  /** The viewer's seat. */
  seat: number | null;
  send: (command: Action['command']) => void;
  show: (subject: Subject) => void;
}

/** A table in live play. */
export interface Sitting {
  table: Table;
  controls: Action[];
  /** Runs a request that is no command. */
  change: (request: () => Promise<void>) => void;
}

/** The names of the kinds of dealing. */
export const DEALINGS: Record<string, [string, string]> = {
  'buy-car': ['Buy a car', 'Køb bil'],
  'buy-plot': ['Buy a plot', 'Køb grund'],
  'buy-share': ['Buy a share', 'Køb aktie'],
  build: ['Build', 'Byg'],
  redeem: ['Redeem', 'Indløs'],
  deposit: ['Deposit', 'Indsæt'],
  withdraw: ['Withdraw', 'Hæv'],
  mortgage: ['Mortgage', 'Belån'],
  'sell-plot': ['Sell a plot', 'Sælg grund'],
  'sell-share': ['Sell a share', 'Sælg aktie'],
  'sell-car': ['Sell the car', 'Sælg bilen'],
  'demand-sale': ['Demand a forced sale', 'Kræv tvangssalg'],
  'propose-syndicate': ['Propose a syndicate', 'Foreslå en sammenslutning'],
  'play-card': ['Play a card', 'Spil et kort'],
  'use-salary': ['Use the director’s salary', 'Brug direktørlønnen'],
};

export function isBanker({ id, chance }: Game): boolean {
  return chance === 'table' && tokensFor(id).host !== undefined;
}

/** The game waits for the viewer, and not for a stand-in or the end of a pause. */
export function isOwnMove({ game, seat }: Pick<Table, 'game' | 'seat'>): boolean {
  return game.awaiting?.seat === seat && !game.paused && !game.players.find((one) => one.seat === seat)?.standIn;
}

export function ofType(actions: Action[], ...types: string[]): Action[] {
  return actions.filter(({ command }) => types.includes(command.type));
}

export function ownersIn({ players, syndicate }: Game): Owner[] {
  const seated = players.map((player): Owner => ({ ...player, who: player.seat, name: inLine(player.name) }));
  return syndicate ? [...seated, { ...syndicate, who: 'syndicate', name: syndicateName() }] : seated;
}

export function syndicateName(): string {
  return say('The syndicate', 'Sammenslutningen');
}

export function plotOwner(game: Game, square: number): Owner | undefined {
  return ownersIn(game).find(({ deeds }) => deeds.includes(square));
}

export function nameAt({ players }: Game, seat: number): string {
  return inLine(players.find((player) => player.seat === seat)?.name ?? `${say('Seat', 'Plads')} ${seat}`);
}

export function isInSyndicate({ syndicate }: Game, seat: number | undefined): boolean {
  return seat !== undefined && syndicate !== null && syndicate.members.includes(seat);
}

/** Whose cash `cashAt` gives, where it is not the seat's own. */
export function cashLabel(game: Game, seat: number | undefined, own: string): string {
  return isInSyndicate(game, seat) ? say('The syndicate’s cash', 'Sammenslutningens kontanter') : own;
}

/** The cash that a seat deals with. */
export function cashAt(game: Game, seat: number | undefined): number {
  return (isInSyndicate(game, seat) ? game.syndicate : game.players.find((one) => one.seat === seat))?.cash ?? 0;
}

export function squareAt({ squares }: Edition, number: number): Square | undefined {
  return squares[number - 1];
}

export function deedAt({ deeds }: Edition, square: number): Deed | undefined {
  return deeds.find((deed) => deed.square === square);
}

export function groupOf({ groups }: Edition, paper: Deed | Share | undefined): Group | undefined {
  return groups.find(({ id }) => id === paper?.group);
}

/** Tells the groups apart where their colours do not. */
export function groupLetter({ groups }: Edition, group: Group | undefined): string {
  const index = groups.findIndex(({ id }) => id === group?.id);
  return index < 0 ? '' : String.fromCharCode(65 + (index % 26)) + (index < 26 ? '' : '2');
}

export function cardWithId({ news, tips }: Edition, id: string | null | undefined): Card | undefined {
  return [...news, ...tips].find((card) => card.id === id);
}

export function actionsOnPlot(actions: Action[], square: number): Action[] {
  return actions.filter(({ command }) => 'square' in command && command.square === square);
}

export function actionsOnShare(actions: Action[], share: string): Action[] {
  return actions.filter(({ command }) => 'share' in command && command.share === share);
}

/** Custom properties for a group's colour, and for letters that can be read on it. */
export function groupColours(group: Group | undefined): Record<string, string> {
  if (!group) return {};
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(group.colour.slice(at, at + 2), 16));
  return { '--group': group.colour, '--on-group': red * 0.3 + green * 0.59 + blue * 0.11 > 120 ? '#10181a' : '#fff' };
}
