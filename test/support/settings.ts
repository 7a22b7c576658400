export { loadConfig } from '../../src/platform/config.js';
