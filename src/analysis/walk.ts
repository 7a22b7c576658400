import { sum } from '../domain/edition/sums.js';
import { Board } from '../domain/index.js';
import { squareAfter } from '../domain/rules/movement.js';
import { add, addRow, at, BUILDS, emptyRow, IN_BANK, LOST_TURNS, TURNS, type Row } from './channels.js';
import { LandingReader, moveOf, type Landing } from './landing.js';
import { THROWS } from './throws.js';

// A piece's way round the board as a Markov chain, and what it can expect to meet on it.

/** Up to so many turns ahead, the landings are reckoned exactly. */
const EXACT_TURNS = 12;
/** Beyond that, a square's lead on the mean is averaged up to this turn, so that the rhythm of the laps evens out. */
const AVERAGED_TURNS = 44;
/** As far ahead as money in hand has to last. */
const SOON = 8;
const TURNS_TO_SETTLE = 200;
const TURNS_TO_REACH_BANK = 24;
/** Of a landing's moves, only the likeliest are followed. */
const MOVES_FOLLOWED = 12;

/** Chances by the index of a square, which is its number less one. */
type Spread = [square: number, chance: number][];

function merged(spread: Spread): Spread {
  const chances = new Map<number, number>();
  for (const [square, chance] of spread) chances.set(square, (chances.get(square) ?? 0) + chance);
  return [...chances];
}

/** What a landing brings with the move that may follow it, and where the piece then rests. */
export interface Arrival {
  brings: Row;
  others: Row;
  rests: Spread;
}

export function arrivalsOn(board: Board, rivals: number): Arrival[] {
  const reader = new LandingReader(board, rivals);
  const { squares } = board.edition;
  const landings = squares.map(({ number }) => reader.onSquare(number));
  return landings.map(({ own, others, moves }, here) => {
    const arrival = { brings: own.slice(), others: others.slice() };
    const likeliest = [...moves].sort((a, b) => b[1] - a[1]).slice(0, MOVES_FOLLOWED);
    const moving = sum(likeliest, ([, chance]) => chance);
    const rests: Spread = [[here, Math.max(0, 1 - moving)]];
    for (const [key, weight] of likeliest) {
      const { to, isSteps, lands } = moveOf(key);
      const [there, chance] = [(isSteps ? board.ahead(here + 1, to) : to) - 1, weight / Math.max(1, moving)];
      rests.push([there, chance]);
      if (lands) addRow(arrival.brings, (landings[there] as Landing).own, chance);
    }
    for (const [square, chance] of rests) {
      add(arrival.brings, BUILDS, squares[square]?.build ? chance : 0);
      add(arrival.brings, IN_BANK, squares[square]?.bank ? chance : 0);
    }
    add(arrival.brings, TURNS, 1);
    return { ...arrival, rests: merged(rests) };
  });
}

/** The way of a piece that throws one die, or two. */
export class Walk {
  /** What a round brings in the long run, with what the others' landings bring. */
  readonly rate: Row;
  /** By square: what the piece meets until it next rests in the bank. */
  private readonly toBank: Row[];
  /** Likewise in the next few turns. */
  private readonly soon: Row[];
  /** By the turns left and by square: what the piece can expect beyond the rate. The last is for any more turns. */
  private readonly leads: Row[][] = [];
  private readonly throws: Spread[];

  constructor(
    private readonly board: Board,
    private readonly arrivals: readonly Arrival[],
    dice: 1 | 2,
    rivals: number,
  ) {
    const { edition } = board;
    this.throws = edition.squares.map(({ number }) =>
      merged(THROWS[dice].map(({ pips, chance }) => [squareAfter(board, number, pips) - 1, chance])),
    );
    const [own, others] = [emptyRow(edition), emptyRow(edition)];
    this.landingChances().forEach((chance, square) => {
      addRow(own, this.arrival(square).brings, chance);
      addRow(others, this.arrival(square).others, chance);
    });
    const playing = 1 / (1 + at(own, LOST_TURNS));
    this.rate = addRow(addRow(emptyRow(edition), own, playing), others, playing * rivals);

    const none = (): Row[] => edition.squares.map(() => emptyRow(edition));
    const averaged = none();
    for (let turns = 0, lead = none(); turns <= AVERAGED_TURNS; turns++) {
      if (turns <= EXACT_TURNS) this.leads.push(lead);
      else averaged.forEach((row, square) => addRow(row, lead[square] as Row, 1 / (AVERAGED_TURNS - EXACT_TURNS)));
      lead = this.oneTurnMore(lead, () => true).map((row) => addRow(row, own, -1));
    }
    this.leads.push(averaged);

    const ofOthers = addRow(emptyRow(edition), others, rivals);
    this.soon = edition.squares.map((_, square) =>
      addRow(addRow(this.leadFrom(square + 1, SOON).slice(), own, SOON), ofOthers, SOON),
    );

    this.toBank = none();
    for (let turns = 0; turns < TURNS_TO_REACH_BANK; turns++) {
      this.toBank = this.oneTurnMore(this.toBank, (square) => !edition.squares[square]?.bank);
    }
    for (const row of this.toBank) addRow(row, ofOthers, at(row, TURNS));
  }

  leadFrom(square: number, turns: number): Row {
    return this.leads[Math.min(Math.round(turns), EXACT_TURNS + 1)]?.[square - 1] as Row;
  }

  soonFrom(square: number): Row {
    return this.soon[square - 1] as Row;
  }

  untilBankFrom(square: number): Row {
    return this.toBank[square - 1] as Row;
  }

  private arrival(square: number): Arrival {
    return this.arrivals[square] as Arrival;
  }

  /** From each square: what one turn brings, and then `later` from where it ends, if the piece goes on from there. */
  private oneTurnMore(later: readonly Row[], goesOn: (square: number) => boolean): Row[] {
    const onLanding = this.arrivals.map(({ brings, rests }) =>
      rests.reduce(
        (row, [square, chance]) => (goesOn(square) ? addRow(row, later[square] as Row, chance) : row),
        brings.slice(),
      ),
    );
    return this.throws.map((spread) =>
      spread.reduce(
        (row, [square, chance]) => addRow(row, onLanding[square] as Row, chance),
        emptyRow(this.board.edition),
      ),
    );
  }

  /** The part of all throws that ends on each square. */
  private landingChances(): Row {
    const count = this.throws.length;
    const mean = new Float64Array(count);
    let resting = new Float64Array(count).fill(1 / count);
    for (let turn = 0; turn < 2 * TURNS_TO_SETTLE; turn++) {
      const landing = new Float64Array(count);
      this.throws.forEach((spread, from) =>
        spread.forEach(([to, chance]) => add(landing, to, at(resting, from) * chance)),
      );
      if (turn >= TURNS_TO_SETTLE) addRow(mean, landing, 1 / TURNS_TO_SETTLE);
      const next = new Float64Array(count);
      this.arrivals.forEach(({ rests }, from) =>
        rests.forEach(([to, chance]) => add(next, to, at(landing, from) * chance)),
      );
      resting = next;
    }
    return mean;
  }
}
