import type { Text } from '../../domain/index.js';

/** Each follows the name of a field. */
export const REGISTER_TEXTS = {
  notAHash: {
    en: 'must be the SHA-256 of a game’s id, as 64 hex digits',
    da: 'skal være SHA-256 af et spils id som 64 hexcifre',
  },
  belowSize: { en: 'must be less than size', da: 'skal være mindre end size' },
  atMostTo: { en: 'must be at most the value of to', da: 'må højst være værdien af to' },
  atMostSize: (size: number): Text => ({
    en: `must be at most ${size}, the size of the register`,
    da: `må højst være ${size}, registrets størrelse`,
  }),
};
