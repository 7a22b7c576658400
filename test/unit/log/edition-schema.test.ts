import { Ajv2020 } from 'ajv/dist/2020.js';
import { componentsOf } from '../../../src/json/schema.js';
import { editionDraft } from '../../../src/log/edition/schema.js';

it('has an edition’s schemas in valid JSON Schema, which the service compiles unchecked', () => {
  const ajv = new Ajv2020();
  const schemas = Object.entries({ ...componentsOf(editionDraft), root: editionDraft.json });
  expect(schemas.length).toBeGreaterThan(1);
  expect(schemas.filter(([, schema]) => !ajv.validateSchema(schema)).map(([name]) => name)).toEqual([]);
});
