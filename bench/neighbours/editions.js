// Legal editions that cost the service much.
import { product } from '../harness/product.js';

const { standard } = await product('domain/edition/standard/index');
const { EDITION_LIMITS: MOST } = await product('domain/edition/limits');

const SQUARES = 6;

/** The standard edition, with full decks of wordy cards: 1.0 MB. */
export function largeEdition(number) {
  const words = (length) => ({ en: `${number} `.padEnd(length, 'x'), da: `${number} `.padEnd(length, 'ø') });
  const deck = (name) =>
    Array.from({ length: 200 }, (_, card) => ({ id: `${name}-${card}`, title: words(20), text: words(780) }));
  return Buffer.from(JSON.stringify({ ...standard, name: words(20), news: deck('news'), tips: deck('tip') }));
}

/**
 * Every square asks a question and moves the piece on, with bulky effects still to come. So the pending steps pile up,
 * and each level of `every-player` multiplies them by the number of players.
 */
export function pilingEdition(levels) {
  const [share] = standard.shares;
  const ids = Array.from({ length: MOST.shares }, (_, number) => `share-${number}`.padEnd(MOST.idLength, 'z'));
  const everyShare = { type: 'share', ids };
  let effects = [
    { type: 'choose', options: [{ effects: [] }, { effects: [] }] },
    { type: 'move-by', steps: 1 },
  ];
  while (effects.length + levels < MOST.effects) {
    effects.push({ type: 'take', things: everyShare, from: { holding: everyShare } });
  }
  for (let level = 0; level < levels; level++) effects = [{ type: 'every-player', effects }];
  return {
    ...standard,
    startSquare: 1,
    profitSquare: SQUARES,
    jailSquare: undefined,
    bigShare: undefined,
    squares: Array.from({ length: SQUARES }, (_, place) => ({ number: place + 1, name: share.name, effects })),
    shares: ids.map((id) => ({ ...share, id })),
    deeds: [],
    news: [],
    tips: [],
  };
}
