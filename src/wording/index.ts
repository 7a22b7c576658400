export { consequenceOf } from './consequences.js';
export { guideTo, type GuideItem } from './guide/guide.js';
export { asSeen, disturbsLine } from './hidden-characters.js';
export { labelFor } from './labels.js';
export { explainObstacle } from './obstacles.js';
export { promptFor } from './prompts.js';
export { explainRefusal, REFUSAL_CODES } from './refusals.js';
export { Narrator, PROXIES, sentenceFor, type Proxy } from './story/sentences.js';
