import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import { EVENT_TYPES } from '../../domain/index.js';
import { componentsOf, pathTo, QUICK_TO_COMPILE, variantName, type Json } from '../../json/schema.js';
import { isLogTime } from '../../log/schemas/admission.js';
import { event } from '../../log/schemas/events.js';

/** The command itself is for the refereeing check. */
const ANY_COMMAND = { type: 'object', required: ['type'], properties: { type: { type: 'string' } } };

let ajv: Ajv2020 | undefined;
const validators = new Map<unknown, ValidateFunction>();

function contract(schemas: Record<string, Json>): Ajv2020 {
  const formats = {
    'date-time': isLogTime,
    int64: { type: 'number', validate: Number.isSafeInteger },
  } as const;
  // With `discriminator` a union is tried only in the variant that its tag names. Ajv finds that one without `mapping`.
  const options = {
    strict: false,
    strictNumbers: true,
    discriminator: true,
    ...QUICK_TO_COMPILE,
    formats,
  };
  const text = JSON.stringify(schemas, (key, node: { propertyName: string }) =>
    key === 'discriminator' ? { propertyName: node.propertyName } : node,
  );
  return new Ajv2020(options).addSchema({ components: { schemas: JSON.parse(text) as object } }, 'contract');
}

/** Compiles another schema that is made of the contract's parts. */
export function shapeFor(schema: { json: Json }): ValidateFunction {
  return contract({ ...componentsOf(schema), Root: schema.json }).compile({ $ref: `contract${pathTo('Root')}` });
}

/** The contract's schema for events of this type, if there is such a type. Each is compiled when first needed. */
export function shapeOf(type: unknown): ValidateFunction | undefined {
  const compiled = validators.get(type);
  if (compiled) return compiled;
  const known = EVENT_TYPES.find((candidate) => candidate === type);
  if (known) {
    ajv ??= contract({ ...componentsOf(event), LoggedCommand: ANY_COMMAND });
    validators.set(known, ajv.compile({ $ref: `contract${pathTo(variantName(known, 'Event'))}` }));
  }
  return validators.get(type);
}
