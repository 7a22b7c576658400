import { EMBEDDED_FAULTS, POSTGRES_FAULTS } from './faults.js';
import { LONE_FAULTS, SERVER_FAULTS, SLOW_FAULTS } from './slow-faults.js';

const TWO_AT_ONCE = 'two at once';
/** So many places in each round of all kinds go to pairs. */
const PAIRS = 4;
const STRIKE_THE_SERVER = ['crash PostgreSQL', ...Object.keys(SERVER_FAULTS)];

export const FAULTS = { ...EMBEDDED_FAULTS, ...POSTGRES_FAULTS, ...SLOW_FAULTS };

/** The names of the kinds of fault that the options allow, each as often as it comes in a round. */
function kindsFor({ embedded, quick }) {
  if (embedded) return Object.keys(EMBEDDED_FAULTS);
  if (quick) return Object.keys(POSTGRES_FAULTS);
  return [...Object.keys({ ...POSTGRES_FAULTS, ...SLOW_FAULTS }), ...Array(PAIRS).fill(TWO_AT_ONCE)];
}

function aPair(kinds, dice) {
  const [first, ...others] = dice.shuffled(kinds.filter((name) => name !== TWO_AT_ONCE && !(name in LONE_FAULTS)));
  return [first, others.find((name) => ![first, name].every((one) => STRIKE_THE_SERVER.includes(one)))];
}

/** For each of `faults` blows, the names of the one or two faults in it. Every kind comes once before any comes again. */
export function schedule(options, dice) {
  const kinds = kindsFor(options);
  const wanted = kinds.filter((name) => name.includes(options.only ?? ''));
  if (wanted.length === 0) throw new Error(`--only must be a part of one of: ${[...new Set(kinds)].join('; ')}`);
  const names = [];
  while (names.length < options.faults) names.push(...dice.shuffled(wanted));
  return names.slice(0, options.faults).map((name) => (name === TWO_AT_ONCE ? aPair(kinds, dice) : [name]));
}
