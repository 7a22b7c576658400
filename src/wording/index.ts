export { labelFor } from './labels.js';
export { promptFor } from './prompts.js';
export { explainRefusal, REFUSAL_CODES } from './refusals.js';
export { sentenceFor } from './story/sentences.js';
