import type { Effect } from '../../domain/edition/effect.js';
import { allEffects } from '../../domain/edition/printed-effects.js';
import type { Board, Card, EventData, GameEvent, GameState } from '../../domain/index.js';

type Move = EventData['piece-moved'];

/** Anything that has effects printed on it. */
type Printed = Pick<Card, 'effects' | 'lasting'>;

const MOVES = new WeakMap<Printed, Effect[]>();

function movesOn(printed: Printed): Effect[] {
  let moves = MOVES.get(printed);
  if (!moves) {
    const effects = [...allEffects(printed.effects), ...allEffects(printed.lasting?.whenClosed)];
    MOVES.set(printed, (moves = effects.map(({ effect }) => effect).filter(({ type }) => type.startsWith('move-'))));
  }
  return moves;
}

/** The squares or cards that may have caused a move, the likeliest first. */
function sourcesOf(board: Board, { from, cause }: Move, { lastCard, news, turnSeat, players }: GameState): Printed[] {
  const { edition } = board;
  if (cause === 'square') {
    const turn = players.filter(({ seat }) => seat === turnSeat).map(({ square }) => board.square(square));
    return [board.square(from), ...turn, ...edition.squares];
  }
  const cards = [lastCard?.card, news].flatMap((card) => (card ? [board.card(card)] : []));
  return [...cards, ...edition.tips, ...edition.news];
}

/** Negative for backwards, and 0 for a jump. The event does not name its effect, so this takes the first that fits. */
function stepsOf(board: Board, move: Move, before: GameState): number {
  const { from, to, cause } = move;
  if (cause === 'dice') return board.distance(from, to) || board.edition.squares.length;
  if (cause === 'jail' || cause === 'banker') return 0;
  for (const source of sourcesOf(board, move, before)) {
    const moves = movesOn(source);
    for (const effect of moves) {
      if (effect.type === 'move-by' && board.ahead(from, effect.steps) === to) return effect.steps;
    }
    if (moves.some((effect) => effect.type === 'move-to-any' || (effect.type === 'move-to' && effect.square === to)))
      break;
  }
  return 0;
}

/** The squares that an event's piece goes over, ending where it stops. Undefined if the event moves no piece. */
export function pathOf(board: Board, event: GameEvent, before: GameState | null): number[] | undefined {
  if (event.type === 'piece-placed') return [];
  if (event.type !== 'piece-moved' || !before) return undefined;
  const steps = stepsOf(board, event.data, before);
  return Array.from({ length: Math.abs(steps) }, (_, step) =>
    board.ahead(event.data.from, Math.sign(steps) * (step + 1)),
  );
}
