// Loading a file puts its schemas among the components.
import '../modules/audit/audit.schemas.js';
import '../modules/editions/editions.schemas.js';
import '../modules/games/games.schemas.js';
import '../modules/admin/admin.schemas.js';
import './problem.schema.js';
import '../modules/queries/queries.schemas.js';

export { COMPONENTS, type Json } from '../json/schema.js';
