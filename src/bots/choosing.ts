// What a bot makes of the choices that squares and cards put to it. All worth is in kroner, and rough.
import { effectOn } from '../domain/edition/printed-effects.js';
import { sum } from '../domain/edition/sums.js';
import { isSo } from '../domain/effects/control.js';
import { priceFor } from '../domain/effects/deals.js';
import { reckon } from '../domain/effects/money.js';
import { playersFor } from '../domain/effects/players.js';
import { holdingsReached } from '../domain/effects/reach.js';
import {
  actingPiece,
  DIE_FACES,
  effectOf,
  listerOf,
  playerAt,
  standings,
  type ChoicePurpose,
  type Effect,
  type EffectOf,
  type EffectStep,
  type Game,
  type PostedCommand,
  type ThingType,
} from '../domain/index.js';
import { amountOwed } from '../domain/rules/claims.js';
import { holdingsOf, valueOf } from '../domain/rules/holdings.js';
import { rentDue } from '../domain/rules/rent.js';
import { bondOdds, carIncome, shareIncome } from './outlook.js';
import { bestOf } from './policy.js';

const MEAN_DIE = (1 + DIE_FACES) / 2;

/** More than a printed board has, and few enough that no edition can make a bot slow. The rest count as nothing. */
const EFFECTS_WEIGHED = 150;

/** A game in which a bot is making one decision. */
interface Weighing extends Game {
  effectsLeft: number;
}

function weighing({ state, board }: Game): Weighing {
  return { state, board, effectsLeft: EFFECTS_WEIGHED };
}

/** The squares that a move leads to are looked at, but not those that they lead to. */
function landingWorth(game: Weighing, seat: number, square: number): number {
  const rent = sum(rentDue(game, { ...playerAt(game.state, seat), square }), amountOwed);
  return worthOf(game, seat, game.board.square(square).effects, false) - rent;
}

/** What the bot gains when one thing changes hands. */
function gainOn(game: Game, effect: EffectOf<'give' | 'take'>, holding: { thing: ThingType; id: string }): number {
  const paid = priceFor(game, effect, holding, effect.type === 'give' && !effect.to);
  return (effect.type === 'give' ? 1 : -1) * (paid - valueOf(game, holding, 'price'));
}

function dealWorth(game: Game, seat: number, effect: EffectOf<'give' | 'take'>): number {
  const { things, count = 1 } = effect;
  const givers = effect.type === 'give' ? [{ seat }] : effect.from && playersFor(game, seat, effect.from);
  const found = givers ? holdingsReached(game, things, givers) : holdingsOf(game, things, ['bank']);
  const gains = found.map((holding) => gainOn(game, effect, holding)).sort((a, b) => b - a);
  return sum(count === 'all' ? gains : gains.slice(0, count), Number);
}

function effectWorth(game: Weighing, seat: number, effect: Effect, follows: boolean): number {
  const { state, board } = game;
  const worth = (effects?: Effect[]): number => worthOf(game, seat, effects, follows);
  switch (effect.type) {
    case 'receive':
      return reckon(game, effect.amount, { seat });
    case 'pay':
      return -reckon(game, effect.amount, { seat });
    case 'collect-from-each':
      return effect.sum;
    case 'pay-each':
      return -effect.sum;
    case 'profit':
      return 2 * MEAN_DIE * effect.perPip;
    case 'jail':
      return -MEAN_DIE * carIncome(game);
    case 'miss-turns':
      return -effect.turns * carIncome(game);
    case 'move-to':
    case 'move-by': {
      const square =
        effect.type === 'move-to' ? effect.square : board.ahead(playerAt(state, seat).square, effect.steps);
      return follows && effect.land !== false ? landingWorth(game, seat, square) : 0;
    }
    case 'give':
    case 'take':
      return dealWorth(game, seat, effect);
    case 'if':
      if ('dice' in effect.condition) return (worth(effect.then) + worth(effect.else)) / 2;
      return worth(isSo(game, effect.condition, { seat }) ? effect.then : effect.else);
    case 'throw':
      return (
        sum(effect.outcomes, ({ from, to, effects }) => (to - from + 1) * worth(effects)) / (DIE_FACES * effect.dice)
      );
    case 'choose':
      return Math.max(...effect.options.map(({ effects }) => worth(effects)));
    case 'keep':
    case 'every-player':
      return worth(effect.effects);
    default:
      return 0;
  }
}

function worthOf(game: Weighing, seat: number, effects: readonly Effect[] = [], follows = true): number {
  return sum(effects, (effect) => (game.effectsLeft-- > 0 ? effectWorth(game, seat, effect, follows) : 0));
}

/** Harm goes to the richest, and favours to the poorest. */
function appealOfPlayer(game: Weighing, effect: Effect, other: number): number {
  const wealth = standings(game).find(({ seat }) => seat === other)?.wealth ?? 0;
  const harms = effect.type === 'for' ? worthOf(game, other, effect.effects) <= 0 : 'from' in effect;
  return harms ? wealth : -wealth;
}

function appealInEffect(game: Weighing, purpose: ChoicePurpose, option: string): number {
  const step = game.state.steps[0] as EffectStep;
  const [seat, effect] = [step.seat, effectOf(game.board, step)];
  if (purpose === 'player') return appealOfPlayer(game, effect, Number(option));
  switch (effect.type) {
    case 'choose':
      return worthOf(game, seat, effect.options[Number(option) - 1]?.effects);
    case 'move-to-any':
      return landingWorth(game, seat, Number(option));
    case 'give':
    case 'take':
      return gainOn(game, effect, { thing: effect.things.type, id: option });
    default:
      return (purpose === 'give-share' ? -1 : 1) * shareIncome(game, option);
  }
}

function appealOf(game: Weighing, purpose: ChoicePurpose, option: string): number {
  switch (purpose) {
    case 'gain-bond':
      return bondOdds(Number(option));
    case 'gain-bonus-share':
      return shareIncome(game, option);
    case 'lose-share':
      return -(game.board.share(option).price ?? 0);
    case 'lose-building':
      return -(game.board.deed(Number(option)).buildingPrice ?? 0);
    default:
      return appealInEffect(game, purpose, option);
  }
}

export function bestOption(game: Game, purpose: ChoicePurpose, options: string[]): string {
  const decision = weighing(game);
  return bestOf(options, (option) => appealOf(decision, purpose, option));
}

const playableCards = listerOf(['play-card']);

/** A kept card that does no harm now. */
export function cardToPlay(game: Game, seat: number): PostedCommand | undefined {
  const listed = playableCards(game, seat);
  if (listed.length === 0) return undefined;
  const decision = weighing(game);
  const worth = (card: string): number =>
    worthOf(decision, actingPiece(game.state, seat).seat, effectOn(game.board.card(card), 'keep')?.effects);
  return listed.find(({ command }) => command.type === 'play-card' && worth(command.card) >= 0)?.command;
}
