/** JSON that no JavaScript value is written as. `written` puts it in place. */
const RAW = ['1e999', '-1e999', '-0', '1e-999', '1.0', '9007199254740993', '9'.repeat(400), '{"a":1,"a":2}'];
for (const depth of [20, 33, 5000]) RAW.push('['.repeat(depth) + ']'.repeat(depth));
for (const depth of [20, 33, 5000]) RAW.push(`${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`);

const BUILT_IN_NAMES = ['__proto__', 'constructor', 'prototype', 'toString', 'valueOf', 'toJSON', 'length', 'then'];
export const BAD_NUMBERS = [
  0,
  -1,
  0.5,
  32_768,
  2 ** 31 - 1,
  2 ** 31,
  -(2 ** 31) - 1,
  2 ** 53 - 1,
  2 ** 53,
  1e21,
  1e308,
];
export const BAD_TIMES = [
  ...['0000-01-01T00:00:00.000Z', '0001-01-01T00:00:00+23:59', '9999-12-31T23:59:59-23:59', '9999-12-31T23:59:59.999Z'],
  ...['2026-02-30T00:00:00.000Z', '2016-12-31T23:59:60Z', '2026-01-01T24:00:00.000Z', '+275760-09-13T00:00:00.000Z'],
  ...['1969-12-31T23:59:59.999Z', '0001-01-01T00:00:00.000Z', '2026-01-01', '2026-01-01 12:00:00z', 'infinity'],
];
export const BAD_TEXTS = [
  ...[
    '',
    ' ',
    '\0',
    'a\0b',
    '\\u0000',
    '\ud800',
    'a\udc00',
    '\uffff',
    '\ufeff',
    '\r\nX: y',
    '\u0085',
    '\u0344'.repeat(40),
  ],
  ...[
    'NaN',
    '1e3',
    '0x10',
    '١٢',
    '../..',
    '%',
    '"',
    '{}',
    '$1',
    'x'.repeat(300),
    'ø'.repeat(5000),
    'seat:7',
    'seat:0:cash',
  ],
  ...BUILT_IN_NAMES,
  ...BAD_TIMES,
];
const BAD_SHAPES = ['null', 'true', '[]', '{}', '[null]', '[[1]]', '{"toString":1}', '{"__proto__":{"type":"roll"}}'];

export function written(value) {
  return JSON.stringify(value)?.replace(/"<raw (\d+)>"/g, (_marker, place) => RAW[place]);
}

function badValue(dice) {
  return dice.oneOf([
    () => dice.oneOf(BAD_NUMBERS),
    () => dice.oneOf(BAD_TEXTS),
    () => JSON.parse(dice.oneOf(BAD_SHAPES)),
    () => `<raw ${dice.between(0, RAW.length - 1)}>`,
  ])();
}

const isNested = (value) => typeof value === 'object' && value !== null;

/** Every `[parent, key]` below a value. */
function placesIn(parent, places = []) {
  for (const key of Object.keys(parent)) {
    places.push([parent, key]);
    if (isNested(parent[key])) placesIn(parent[key], places);
  }
  return places;
}

/** Assignment would not make `__proto__` a member. */
function put(parent, key, value) {
  Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A value that looks right, and so gets past the first checks. */
function plausibleValue([parent, key], places, dice) {
  const old = parent[key];
  if (typeof old === 'number' && dice.chance(0.7)) {
    return dice.oneOf([0, 1, old + 1, old - 1, old * 2, 100, 1_000_000, 10_000_000]);
  }
  const [otherParent] = dice.oneOf(places.filter(([, otherKey]) => otherKey === key));
  return structuredClone(otherParent[key]);
}

/** A copy with one thing changed, somewhere. A `gentle` change keeps to values of the right kind. */
export function mutated(value, dice, { gentle = false } = {}) {
  const root = { value: structuredClone(value) };
  const places = placesIn(root);
  const place = dice.oneOf(places);
  const [parent, key] = place;
  const inList = Array.isArray(parent);
  const plausible = () => put(parent, key, plausibleValue(place, places, dice));
  const remove = () => (inList ? parent.splice(key, 1) : delete parent[key]);
  const bad = () => put(parent, key, badValue(dice));
  const add = () => {
    if (inList) parent.splice(key, 0, ...Array(dice.oneOf([1, 1, 30])).fill(parent[key]));
    else put(parent, dice.oneOf(dice.chance(0.7) ? BUILT_IN_NAMES : BAD_TEXTS), badValue(dice));
  };
  dice.oneOf(gentle ? [plausible, plausible, plausible, remove] : [bad, bad, bad, plausible, remove, add])();
  return root.value;
}

/** A copy in which one list, object or text has grown by about so many bytes. */
export function swollen(value, dice, bytes) {
  const root = { value: structuredClone(value) };
  const places = placesIn(root);
  const lists = places.filter(([parent, key]) => Array.isArray(parent[key]));
  const [parent, key] = dice.oneOf(lists.length > 0 && dice.chance(0.7) ? lists : places);
  const old = parent[key];
  if (Array.isArray(old)) {
    const item = dice.oneOf([old[0] ?? null, {}, [], 0, '']);
    put(parent, key, Array(Math.ceil(bytes / (JSON.stringify(item).length + 1))).fill(item));
  } else if (isNested(old)) {
    for (let place = 0; place < bytes / 10; place++) old[`k${place.toString(36)}`] = 0;
  } else put(parent, key, dice.oneOf(['x', ' ', '\u0301', '1.']).repeat(bytes / 2));
  return root.value;
}
