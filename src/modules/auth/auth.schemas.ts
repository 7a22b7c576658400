import { named, text } from '../../json/schema.js';
import type { TokenAnswer } from './token.service.js';

export const tokenAnswer = named<TokenAnswer>('TokenAnswer', 'A new token, which is shown only here.', {
  token: text('It does what the ones before it did.'),
});
