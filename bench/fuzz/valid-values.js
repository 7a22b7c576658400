import { resolved } from './contract.js';

const TEXTS = [
  'Åse',
  'ÅSE',
  'Bo',
  'Søren Æbelø',
  'A\u030ase',
  ' Cai ',
  '🎩🚗',
  '=1+1',
  '-2;"x",y',
  "'; DROP TABLE games; --",
];
const ODD_TEXTS = [
  '<b>&amp;',
  '%_\\',
  '$& $1 {0}',
  'İıß',
  '\u202eabc',
  '\u2028x',
  '\ufdfa'.repeat(40),
  '__proto__',
  'null',
];

function someInteger({ minimum = 0, maximum = Number.MAX_SAFE_INTEGER }, dice) {
  if (dice.chance(0.15)) return dice.oneOf([minimum, maximum]);
  return dice.between(minimum, Math.min(maximum, minimum + dice.oneOf([5, 50, 5000, 2 ** 33])));
}

function someTime(dice) {
  if (dice.chance(0.1)) return dice.oneOf(['0001-01-01T00:00:00Z', '9999-12-31T23:59:59.999999Z']);
  const time = new Date(Date.now() - dice.between(0, dice.oneOf([1e3, 1e5, 1e10]))).toISOString();
  return dice.chance(0.8) ? time : time.replace('Z', dice.oneOf(['+01:00', '-09:30']));
}

function someText({ minLength = 0, maxLength = 40, format }, dice) {
  if (format === 'date-time') return someTime(dice);
  if (dice.chance(0.1)) return dice.oneOf(['x', 'ø', '🎩']).repeat(dice.oneOf([minLength, maxLength]));
  return [...dice.oneOf(dice.chance(0.7) ? TEXTS : ODD_TEXTS)].slice(0, maxLength).join('');
}

/** A value that fits a schema, often at the edge of its range. Patterns are not followed. */
export function someValue(reference, dice) {
  const schema = resolved(reference);
  if (schema.enum) return dice.oneOf(schema.enum);
  if (schema.oneOf ?? schema.allOf) return someValue(dice.oneOf(schema.oneOf ?? schema.allOf), dice);
  switch (dice.oneOf([schema.type].flat())) {
    case 'integer':
      return someInteger(schema, dice);
    case 'string':
      return someText(schema, dice);
    case 'boolean':
      return dice.chance(0.5);
    case 'array': {
      const { minItems = 1, maxItems = Infinity } = schema;
      const length = dice.between(minItems, Math.min(maxItems, minItems + 2));
      return Array.from({ length }, () => someValue(schema.items, dice));
    }
    case 'object': {
      const fields = Object.entries(schema.properties ?? {});
      const given = fields.filter(([name]) => schema.required?.includes(name) || dice.chance(0.4));
      return Object.fromEntries(given.map(([name, field]) => [name, someValue(field, dice)]));
    }
    default:
      return null;
  }
}
