import type { Square } from '../table.js';

/** In the board's own units, from its top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layout {
  width: number;
  height: number;
  squares: Map<number, Box>;
  /** How much of its full size the inside has, beside a track that is deeper than usual. */
  insideScale: number;
  /** All that the track encloses. */
  inside: Box;
  /** The head office: its rooms, and the gap in the track that leads to them. */
  office: { rooms: Box; door: Box; gate: Box } | null;
}

const DEPTH = 11;
/** A short track has deeper squares, up to this part of the board's width. */
const DEEPEST = 0.19;
const ROOM_HEIGHT = 11;
const STEPS_HEIGHT = 3;
/** Four corners and a square on each side. */
const SHORTEST_TRACK = 8;
const ROOMS = { min: 6, max: 24 };
/** A smaller town needs the inside of the board for its deep squares. */
const SMALLEST_TOWN = 28;

function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** `box` cut into equal parts, from the left or from the top. */
function cut(box: Box, parts: number, along: 'row' | 'column'): Box[] {
  const [width, height] = [box.width / parts, box.height / parts];
  return range(parts).map((index) =>
    along === 'row' ? { ...box, x: box.x + index * width, width } : { ...box, y: box.y + index * height, height },
  );
}

/** The longest unbroken stretch of the head office, and the other squares in the order of play after it. */
function setApart(squares: Square[]): { rooms: Square[]; town: Square[] } {
  let longest = { rooms: [] as Square[], town: squares };
  for (const start of range(squares.length)) {
    const turned = [...squares.slice(start), ...squares.slice(0, start)];
    const length = turned.findIndex(({ bank }) => bank !== 'head-office');
    if (length > longest.rooms.length) longest = { rooms: turned.slice(0, length), town: turned.slice(length) };
  }
  const { rooms, town } = longest;
  const fits = rooms.length >= ROOMS.min && rooms.length <= ROOMS.max && town.length >= SMALLEST_TOWN;
  return fits ? longest : { rooms: [], town: squares };
}

/** So many places round the edge, clockwise from the middle of the bottom. */
function track(places: number, inside: Box): Box[] {
  const between = Math.max(places, SHORTEST_TRACK) - 4;
  const side = Math.max(1, Math.round((between * inside.height) / (inside.width + inside.height) / 2));
  const across = between - 2 * side;
  // An odd number along the bottom puts the first place right in the middle.
  const bottom = Math.floor((across - 1) / 4) * 2 + 1;
  const [right, low] = [inside.x + inside.width, inside.y + inside.height];
  const depth = inside.x;
  const corner = (x: number, y: number): Box => ({ x, y, width: depth, height: depth });
  const ring = [
    ...cut({ ...inside, y: low, height: depth }, bottom, 'row').reverse(),
    corner(0, low),
    ...cut({ ...inside, x: 0, width: depth }, side, 'column').reverse(),
    corner(0, 0),
    ...cut({ ...inside, y: 0, height: depth }, across - bottom, 'row'),
    corner(right, 0),
    ...cut({ ...inside, x: right, width: depth }, side, 'column'),
    corner(right, low),
  ];
  const middle = (bottom - 1) / 2;
  return [...ring.slice(middle), ...ring.slice(0, middle)];
}

/** In at the door, along the ground floor to the right, back along the first floor, and down to the door again. */
function floorPlan(count: number, inside: Box): { boxes: Box[]; rooms: Box; door: Box } {
  const wing = Math.floor((count - 2) / 4);
  const upstairs = count - 2 * wing;
  const width = Math.min(upstairs * DEPTH, inside.width - 6);
  const x = inside.x + (inside.width - width) / 2;
  const y = inside.y + inside.height - STEPS_HEIGHT - 2 * ROOM_HEIGHT;
  const upper = cut({ x, y, width, height: ROOM_HEIGHT }, upstairs, 'row');
  const lower = upper.map((box) => ({ ...box, y: y + ROOM_HEIGHT }));
  const wingWidth = (width / upstairs) * wing;
  return {
    boxes: [...lower.slice(-wing), ...upper.toReversed(), ...lower.slice(0, wing)],
    rooms: { x, y, width, height: 2 * ROOM_HEIGHT },
    door: { x: x + wingWidth, y: y + ROOM_HEIGHT, width: width - 2 * wingWidth, height: ROOM_HEIGHT },
  };
}

/** Places any edition's squares: the town round the edge, and the head office as a building inside it. */
export function layOut(squares: Square[], narrow: boolean): Layout {
  const [width, height] = narrow ? [110, 110] : [134, 94];
  const { rooms, town } = setApart(squares);
  const asDeepAsWide = (2 * (width + height)) / (town.length + 4);
  const depth = rooms.length > 0 ? DEPTH : Math.max(DEPTH, Math.min(asDeepAsWide, width * DEEPEST));
  const inside = { x: depth, y: depth, width: width - 2 * depth, height: height - 2 * depth };
  const plan = rooms.length > 0 ? floorPlan(rooms.length, inside) : null;
  const places = track(town.length + (plan ? 1 : 0), inside);
  const office = plan && { rooms: plan.rooms, door: plan.door, gate: places.shift() as Box };
  const boxes = [...(plan?.boxes ?? []), ...places];
  const placed = [...rooms, ...town].map(({ number }, index): [number, Box] => [number, boxes[index] as Box]);
  return { width, height, inside, insideScale: inside.width / (width - 2 * DEPTH), office, squares: new Map(placed) };
}

/** The size of what stands on a square, against a square of the standard board. */
export function scaleOf({ width, height }: Box): number {
  const shortest = Math.min(width, height);
  return shortest > DEPTH ? shortest / DEPTH : Math.min(1, shortest / (DEPTH - 1));
}

/** The way from a square to the next, in whole quarter turns clockwise from the left. */
export function headingFrom({ squares }: Layout, square: number): string {
  const [from, to] = [squares.get(square), squares.get((square % squares.size) + 1)] as [Box, Box];
  const across = from.x + from.width / 2 - (to.x + to.width / 2);
  const down = from.y + from.height / 2 - (to.y + to.height / 2);
  return `${Math.round(Math.atan2(down, across) / (Math.PI / 2)) / 4}turn`;
}

/** The custom properties by which the style sheet places a box. */
export function placedAt({ x, y, width, height }: Box): Record<string, number> {
  return { '--x': x, '--y': y, '--w': width, '--h': height };
}
