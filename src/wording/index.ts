export { asSeen, disturbsLine } from './hidden-characters.js';
export { labelFor } from './labels.js';
export { promptFor } from './prompts.js';
export { explainRefusal, REFUSAL_CODES } from './refusals.js';
export { sentenceFor } from './story/sentences.js';
