export { loadConfig } from '../../src/config/config.js';
