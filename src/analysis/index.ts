export { adviceFor, bestCommand, type Advice } from './advice.js';
export { chancesIn, type Chances } from './chances.js';
export { MODEL_NAME } from './model.js';
export * from './review.js';
export { Reviewer } from './reviewer.js';
