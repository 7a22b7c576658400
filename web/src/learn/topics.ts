import { deedAt, isOwnMove, ofType, plotOwner, squareAt, type Square, type Table } from '../table.js';
import type { GuideItem } from './guide.js';

/** The guide's chapters go by the ids of their rules. This file says which one goes with what, and none what they say. */
export type Rule = GuideItem['rule'];

const BY_EFFECT: Record<string, Rule> = {
  draw: 'R9',
  jail: 'R10',
  dividend: 'G6',
  profit: 'G5',
  interest: 'R7',
  note: 'R7',
  'bond-offer': 'R7',
};

const BY_COMMAND: Record<string, Rule> = {
  'join-syndicate': 'S1',
  'propose-syndicate': 'S1',
  'demand-sale': 'R15',
  'buy-plot': 'R2',
  'buy-share': 'R2',
  build: 'G6',
  'buy-bond': 'R7',
  'take-note': 'R7',
};

/** What a newcomer reads while nothing else is going on: the aim, a turn, and buying. */
const BASICS: Rule[] = ['G7', 'G5', 'R2'];

export function topicOf({ game, edition }: Table, square: Square): Rule | undefined {
  if (deedAt(edition, square.number)) return plotOwner(game, square.number) ? 'G6' : 'R2';
  if (square.build) return 'G6';
  return square.bank === 'branch' ? 'R2' : (BY_EFFECT[square.effects?.[0]?.type ?? ''] ?? (square.bank && 'R2'));
}

/** The chapters on what is happening to the viewer, the most pressing first. */
export function topicsNow(table: Table): Rule[] {
  const { game, edition, actions, seat } = table;
  const own = game.players.find((player) => player.seat === seat);
  if (!own || own.out) return [];
  const hasMoved = own.laps > 0 || own.square !== edition.startSquare;
  const square = squareAt(edition, own.square);
  const topics: (Rule | false | null | undefined)[] = [
    isOwnMove(table) && game.awaiting?.kind === 'raise-money' && 'R14',
    ...actions.map(({ command }) => BY_COMMAND[command.type]),
    game.syndicate && 'S1',
    hasMoved && square && topicOf(table, square),
    own.car && 'R1',
    ...(ofType(actions, 'roll').length > 0 ? BASICS : []),
  ];
  return topics.filter((topic) => typeof topic === 'string');
}
