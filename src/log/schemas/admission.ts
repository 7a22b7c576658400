import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import { componentsOf, QUICK_TO_COMPILE, type Json, type Schema } from '../../json/schema.js';

/** JSON leaves this key out, so the contract makes no promise that a limit will never rise. */
const ADMITTED = Symbol('admitted');

/** Adds limits that only `admits` applies. */
export function within<T>(limits: Json, { json }: Schema<T>): Schema<T> {
  return { json: { ...json, [ADMITTED]: limits } };
}

/** No control character and no lone surrogate. */
export function oneLine(minLength: number, maxLength: number): Json {
  return { minLength, maxLength, pattern: '^[^\\p{Cc}\\p{Cs}]*$' };
}

/** As the service stores a name: trimmed, and in NFC. */
export function tidyName(maxLength: number): Json {
  return { ...oneLine(1, maxLength), format: 'tidy' };
}

function withLimits(_key: string, node: { [ADMITTED]?: Json } | null): unknown {
  return node?.[ADMITTED] ? { ...node, ...node[ADMITTED] } : node;
}

/** Years from 2000 to 2999, so that a deadline reckoned from one is also a time of this form. */
const LOG_TIME = /^2\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/;

export function isLogTime(time: string): boolean {
  // The calendar is slow to ask, and every month has 28 days.
  return LOG_TIME.test(time) && (time.slice(8, 10) <= '28' || new Date(time).toJSON() === time);
}

let ajv: Ajv2020 | undefined;

/** The test of a schema and of the limits `within` it. It is compiled when first used. */
export function admits(schema: { json: Json }): (value: unknown) => boolean {
  let validate: ValidateFunction | undefined;
  return (value) => {
    ajv ??= new Ajv2020({
      keywords: ['components'],
      ...QUICK_TO_COMPILE,
      formats: { int64: true, 'date-time': isLogTime, tidy: (name: string) => name === name.trim().normalize('NFC') },
    });
    validate ??= ajv.compile(
      JSON.parse(JSON.stringify({ ...schema.json, components: { schemas: componentsOf(schema) } }, withLimits)) as Json,
    );
    return validate(value);
  };
}
