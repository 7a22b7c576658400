import { among, named } from '../../json/schema.js';

export interface Health {
  status: 'ok';
}

export const health = named<Health>('Health', 'The service can serve.', { status: among('Always `ok`.', ['ok']) });
