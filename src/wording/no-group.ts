import type { Text } from '../domain/index.js';

/** It is written into editions, so a change here changes the id that a draft gets. */
export const NO_GROUP: Text = { en: 'No group', da: 'Uden gruppe' };
