interface Line {
  version: number;
  type: string;
  path?: number[];
}

interface Position {
  version: number;
  players: { seat: number; square: number }[];
}

/**
 * The squares that a seat's piece goes over between two positions, ending where it stands. It jumps when more than one
 * command lies between them. A line does not say whose piece it moves, so where several move, each takes the last path to its square.
 */
export function routeOf(seat: number, before: Position, now: Position, story: Line[]): number[] {
  const moved = now.players.filter((one) => before.players.find((was) => was.seat === one.seat)?.square !== one.square);
  const square = moved.find((one) => one.seat === seat)?.square;
  if (square === undefined) return [];
  const lines = story.filter(({ version }) => version > before.version && version <= now.version);
  if (lines.filter(({ type }) => type === 'command-completed').length > 1) return [square];
  const paths = lines.map(({ path = [] }) => path);
  const route = moved.length === 1 ? paths.flat() : (paths.findLast((path) => path.at(-1) === square) ?? []);
  return route.at(-1) === square ? route : [...route, square];
}
