// Loading a file puts its schemas among the components.
import './audit.js';
import './editions.js';
import './games.js';
import './operation.js';
import './problem.js';
import './queries.js';

export { COMPONENTS, type Json } from './schema.js';
