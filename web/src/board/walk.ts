interface Line {
  version: number;
  type: string;
  seat?: number;
  path?: number[];
}

interface Position {
  version: number;
  players: { seat: number; square: number }[];
}

/**
 * The squares that a seat's piece goes over between two positions, ending where it stands. It jumps when more than one
 * command lies between them.
 */
export function routeOf(seat: number, before: Position, now: Position, story: Line[]): number[] {
  const [from, square] = [before, now].map(({ players }) => players.find((one) => one.seat === seat)?.square);
  if (square === undefined || square === from) return [];
  const lines = story.filter(({ version }) => version > before.version && version <= now.version);
  if (lines.filter(({ type }) => type === 'command-completed').length > 1) return [square];
  const route = lines.flatMap((line) => (line.seat === seat ? (line.path ?? []) : []));
  return route.at(-1) === square ? route : [...route, square];
}
