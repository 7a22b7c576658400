import { figure, interleave, median } from '../harness/figures.js';
import { product } from '../harness/product.js';
import { board, recordings } from '../harness/recordings.js';

const { actions, decide, fold, seatHolder } = await product('domain/index');
const { tuneHeap } = await product('config/heap');

/** The dice and cards of a recording, by the number of the draw. Making them from a seed is not the domain's work. */
function recordedChance({ seed, events }) {
  const draws = events.flatMap(({ type, data }) => {
    if (type === 'dice-thrown') return data.dice;
    return type === 'card-drawn' ? [data.card] : [];
  });
  return { seed, die: (draw) => draws[draw], card: (draw) => draws[draw] };
}

function replay({ events, moves, chance }) {
  let state = fold(null, events.slice(0, moves[0].version));
  for (const { seat, command } of moves) {
    if (actions({ state, board }, seat).length === 0) throw new Error('The awaited seat has no action');
    ({ state } = decide(state, command, { board, actor: seatHolder(seat), at: state.at, chance }));
  }
  if (state.version !== events.length) throw new Error('The replay has strayed from the recording');
  return moves.length;
}

/** Listing the awaited seat's actions and applying one. CPU time counts every thread, the garbage collector's too. */
export async function domain(_stage, { rounds }) {
  // As the service runs it. V8 would else learn from the recordings that every event is kept for ever.
  tuneHeap();
  const games = recordings(64, 120).map((recording) => ({ ...recording, chance: recordedChance(recording) }));
  const round = () => {
    const before = process.cpuUsage();
    const commands = games.reduce((sum, game) => sum + replay(game), 0);
    const { user, system } = process.cpuUsage(before);
    return commands / ((user + system) / 1e6);
  };
  const [rates] = await interleave(rounds, [round]);
  return [figure('The domain alone', median(rates), 'commands/s a core', { atLeast: 50_000 })];
}
