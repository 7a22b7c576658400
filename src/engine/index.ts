// `finans/engine`. Every name here is a promise to users: docs/reference/engine.md.
export type { PostedCommand as Command } from '../domain/index.js';
export { EngineError } from './engine-error.js';
export type { Engine, Position } from './engine.js';
export { loadExport } from './load-export.js';
export { loadPosition } from './load-position.js';
export { newGame } from './new-game.js';
