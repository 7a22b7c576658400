/** What each thread of `Examiners` runs. */
export { examine as default } from '../../verify/survey/examine.js';
