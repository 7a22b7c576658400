import { sum } from '../domain/edition/sums.js';
import {
  Board,
  DIE_FACES,
  fitsShare,
  type Amount,
  type DeckName,
  type Effect,
  type Players,
  type Things,
} from '../domain/index.js';
import {
  add,
  addRow,
  BILLED,
  BILLS,
  BOND_DRAWS,
  BOND_OFFERS,
  BUILDS,
  DIVIDENDS,
  emptyRow,
  FEE_PARTS,
  FEES,
  FIXED,
  LEVIES,
  LEVY,
  LOST_TURNS,
  NEWS,
  NOTE_DUE,
  OF_CASH,
  OF_DEPOSIT,
  OF_SHARES,
  PER_BUILDING,
  PER_CAR,
  PER_PLOT,
  PER_SHARE,
  plotsAt,
  PRIZES,
  PROFIT,
  SQUARED,
  UPSETS,
  type Row,
} from './channels.js';
import { MEAN_DIE, THROWS, turnsLostInJail } from './throws.js';

// What a landing brings on average, read from the edition's own effects. Whatever changes hands for a price counts as even.

/** Cards that draw cards are followed this deep. */
const DRAWS_FOLLOWED = 2;
/** A condition on what a player has is as likely as not. */
const EVEN = 0.5;
/** About the part of a fortune that one share, plot or building is. */
const ONE_THING = 0.1;

export interface Landing {
  /** What it brings the player who lands, and what it brings each of the others. */
  own: Row;
  others: Row;
  /** By a key of `moveKey`, the chance that it moves the piece on. */
  moves: Map<number, number>;
}

export interface Move {
  /** A square's number, or else so many steps. */
  to: number;
  isSteps: boolean;
  lands: boolean;
}

const KEY_OFFSET = 1000;

function moveKey({ to, isSteps, lands }: Move): number {
  return (to + KEY_OFFSET) * 4 + (isSteps ? 2 : 0) + (lands ? 1 : 0);
}

export function moveOf(key: number): Move {
  return { to: Math.floor(key / 4) - KEY_OFFSET, isSteps: key % 4 >= 2, lands: key % 2 === 1 };
}

/** How likely an effect is to reach the player who landed, and each of the others. */
interface Reach {
  own: number;
  others: number;
}

function times({ own, others }: Reach, weight: number): Reach {
  return { own: own * weight, others: others * weight };
}

function shareOfAll(things: Things): number {
  return Object.keys(things).length > 1 ? EVEN : 1;
}

const PER = { share: PER_SHARE, building: PER_BUILDING, plot: PER_PLOT, car: PER_CAR } as const;

/** The channel that an amount goes by, and its factor there. */
function termOf(amount: Amount): [channel: number, factor: number] {
  if ('of' in amount) {
    const isBand = amount.above !== undefined || amount.upTo !== undefined;
    return [amount.of === 'cash' ? OF_CASH : OF_SHARES, ((isBand ? EVEN : 1) * amount.percent) / 100];
  }
  if ('ofPrice' in amount) {
    return [OF_SHARES, amount.ofPrice.type === 'share' ? (shareOfAll(amount.ofPrice) * amount.percent) / 100 : 0];
  }
  if (!('each' in amount)) return [amount.per ? PER[amount.per] : FIXED, amount.sum];
  return amount.each.type === 'bond' ? [FIXED, 0] : [PER[amount.each.type], shareOfAll(amount.each) * amount.sum];
}

/** Reads the landings of one edition, for so many players. */
export class LandingReader {
  private readonly decks = new Map<string, Landing>();

  constructor(
    private readonly board: Board,
    private readonly rivals: number,
  ) {}

  onSquare(square: number): Landing {
    const { edition } = this.board;
    const landing = this.of(this.board.square(square).effects, DRAWS_FOLLOWED);
    const deed = edition.deeds.findIndex((one) => one.square === square);
    if (deed >= 0) add(landing.own, plotsAt(edition) + deed, 1);
    return landing;
  }

  private of(effects: readonly Effect[] | undefined, draws: number, weight = 1, landing = this.empty()): Landing {
    for (const effect of effects ?? []) this.read(effect, { own: weight, others: 0 }, landing, draws);
    return landing;
  }

  private empty(): Landing {
    return { own: emptyRow(this.board.edition), others: emptyRow(this.board.edition), moves: new Map() };
  }

  private ofDeck(deck: DeckName, draws: number): Landing {
    let landing = this.decks.get(deck + draws);
    if (!landing) {
      const cards = this.board.edition[deck];
      landing = this.empty();
      for (const { effects } of cards) this.of(effects, draws - 1, 1 / cards.length, landing);
      if (deck === 'news' && cards.length > 0) add(landing.own, NEWS, 1);
      this.decks.set(deck + draws, landing);
    }
    return landing;
  }

  private countOf(players: Players): number {
    return players === 'others' ? this.rivals : 1;
  }

  private read(effect: Effect, reach: Reach, landing: Landing, draws: number): void {
    const { edition } = this.board;
    const book = (channel: number, factor: number, { own, others } = reach): void => {
      add(landing.own, channel, own * factor);
      add(landing.others, channel, others * factor);
    };
    const follow = (effects: readonly Effect[] = [], within: Reach): void =>
      effects.forEach((inner) => this.read(inner, within, landing, draws));
    const move = (to: number, isSteps: boolean, lands = true): void => {
      const key = moveKey({ to, isSteps, lands });
      landing.moves.set(key, (landing.moves.get(key) ?? 0) + reach.own + reach.others * this.rivals);
    };
    const bill = (count: number, total: number, amount: number, within = reach): void => {
      book(count, 1, within);
      book(total, amount, within);
    };
    const everybody = { own: reach.own, others: reach.own };

    switch (effect.type) {
      case 'receive':
      case 'pay': {
        const [channel, factor] = termOf(effect.amount);
        const players = effect.type === 'pay' ? effect.to : effect.from;
        if (effect.type === 'pay' && channel === FIXED)
          bill(BILLS, BILLED, factor * (players ? this.countOf(players) : 1));
        if (effect.type === 'pay' && channel === OF_SHARES) bill(FEES, FEE_PARTS, factor);
        if (channel === OF_CASH || channel === OF_SHARES) book(UPSETS, Math.min(1, factor ** 2));
        if (channel === FIXED) book(SQUARED, factor ** 2, players ? everybody : reach);
        // Fixed sums between players even out.
        if (players && channel === FIXED) return;
        return book(channel, (effect.type === 'pay' ? -1 : 1) * factor * (players ? this.countOf(players) : 1));
      }
      case 'give':
      case 'take':
      case 'swap-share':
      case 'lose-share':
      case 'lose-building':
      case 'gain-bonus-share':
        return book(UPSETS, ONE_THING ** 2);
      case 'pay-each':
        book(SQUARED, (effect.sum * this.rivals) ** 2);
        return bill(BILLS, BILLED, effect.sum * this.rivals);
      case 'collect-from-each':
        book(SQUARED, (effect.sum * this.rivals) ** 2);
        return bill(BILLS, BILLED, effect.sum, { own: 0, others: reach.own });
      case 'bond-offer':
        return book(BOND_OFFERS, 1);
      case 'dividend':
        return edition.groups.forEach((group, place) => {
          const shares = (effect.group ?? group.id) === group.id ? this.board.sharesIn(group.id) : [];
          const paying = shares.filter((share) => fitsShare(effect.shares ?? {}, share, group));
          book(DIVIDENDS + place, paying.length / Math.max(1, shares.length));
        });
      case 'pay-dividends': {
        const part = (effect.shares ? EVEN : 1) * (this.countOf(effect.to ?? 'others') / this.rivals);
        book(LEVIES, 1);
        return book(LEVY, (part * effect.percent * (effect.of === 'dividend' ? this.dividendRate() : 1)) / 100);
      }
      case 'interest':
        book(UPSETS, Math.min(1, (effect.percent / 100) ** 2) / 2);
        return book(OF_DEPOSIT, effect.percent / 100);
      case 'profit':
        book(SQUARED, (2 * MEAN_DIE * effect.perPip) ** 2 / DIE_FACES);
        return book(PROFIT, 2 * MEAN_DIE * effect.perPip);
      case 'note':
      case 'repay-note':
        return book(NOTE_DUE, 1);
      case 'bond-draw':
        book(BOND_DRAWS, 1, everybody);
        return effect.prizes.forEach((prize, place) => book(PRIZES + place, prize, everybody));
      case 'move-to':
        return move(effect.square, false, effect.land);
      case 'move-by':
        return move(effect.steps, true, effect.land);
      case 'jail':
        book(
          LOST_TURNS,
          sum(THROWS[1], ({ pips, chance }) => chance * turnsLostInJail(pips)),
        );
        return edition.jailSquare === undefined ? undefined : move(edition.jailSquare, false, false);
      case 'miss-turns':
        return book(LOST_TURNS, effect.turns);
      case 'building-permit':
        return book(BUILDS, 1);
      case 'draw': {
        if (draws === 0) return;
        const deck = this.ofDeck(effect.deck, draws);
        addRow(landing.own, deck.own, reach.own);
        addRow(addRow(landing.others, deck.others, reach.own), deck.own, reach.others);
        for (const [key, chance] of deck.moves)
          landing.moves.set(key, (landing.moves.get(key) ?? 0) + reach.own * chance);
        return;
      }
      case 'if': {
        const { condition } = effect;
        const met =
          'dice' in condition
            ? sum(THROWS[condition.dice], ({ pips, chance }) => (pips >= condition.throwAtLeast ? chance : 0))
            : EVEN;
        follow(effect.then, times(reach, met));
        return follow(effect.else, times(reach, 1 - met));
      }
      case 'throw':
        return THROWS[effect.dice].forEach(({ dice, pips, chance }) => {
          const outcome = effect.outcomes.find(({ from, to }) => from <= pips && pips <= to);
          follow((dice[0] === dice[1] ? effect.doubles : undefined) ?? outcome?.effects, times(reach, chance));
        });
      case 'choose':
        return effect.options.forEach(({ effects }) => follow(effects, times(reach, 1 / effect.options.length)));
      case 'keep':
        return follow(effect.effects, reach);
      case 'every-player':
        return follow(effect.effects, everybody);
      case 'for':
        return follow(effect.effects, { own: 0, others: (reach.own * this.countOf(effect.players)) / this.rivals });
      default:
    }
  }

  private dividendRate(): number {
    const { shares } = this.board.edition;
    return (
      sum(shares, ({ dividend = 0 }) => dividend) /
      Math.max(
        1,
        sum(shares, ({ price = 0 }) => price),
      )
    );
  }
}
