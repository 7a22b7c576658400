interface Line {
  version: number;
  type: string;
  undone: boolean;
}

/**
 * The points of the game as it stands. That of an undo goes too: in a row of them, it holds mistakes that the next
 * ones take back.
 */
export function standingPoints<Point extends { version: number }>(points: Point[], story: Line[]): Point[] {
  const standing = new Set<number>();
  let stands = true;
  for (const { version, type, undone } of story) {
    stands = (stands || type === 'command-accepted') && !undone && type !== 'command-undone';
    if (stands) standing.add(version);
  }
  return points.filter(({ version }) => standing.has(version));
}
