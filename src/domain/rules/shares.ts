import type { CommandRule } from '../model/command-rule.js';
import { ownerOfShare, sharesOf } from '../model/holdings.js';
import type { Game } from '../model/play.js';
import { shareProceeds, takeBackShare } from './buy-back.js';
import { affordable, BEFORE_ROLL, inBank, IN_TURN_OR_DEBT, mayDeal } from './dealings.js';
import { priceUnder, unlessBanned, useWaiver } from './bans.js';
import { lastingNews } from './news.js';

function price(game: Game, share: string): number {
  return priceUnder(lastingNews(game).sharePrices, game.board.share(share).price);
}

export const buyShare: CommandRule<'buy-share'> = {
  gate: (scene) =>
    mayDeal(scene, BEFORE_ROLL, 'R2') ??
    inBank(scene, 'R2') ??
    unlessBanned(scene, 'sharePrices', lastingNews(scene).sharePrices) ??
    (scene.state.turn.shareBought ? { code: 'already-bought', rule: 'R2', thing: 'share' } : null),
  check(scene, { share }) {
    const owner = ownerOfShare(scene.state, share);
    if (!owner) return { code: 'no-such-share', rule: 'R2', share };
    const forSale = owner === 'bank' && scene.board.share(share).price !== undefined;
    return forSale ? affordable(scene, price(scene, share), 'R2') : { code: 'not-for-sale', rule: 'R2', owner };
  },
  candidates: ({ state }) => sharesOf(state, 'bank').map((share) => ({ type: 'buy-share', share })),
  cashChange: (scene, { share }) => -price(scene, share),
  apply(play, { share }, scene) {
    const { purse } = scene;
    useWaiver(play, scene, 'sharePrices', lastingNews(scene).sharePrices);
    play.emit('share-bought', { owner: purse, share });
    play.pay(purse, 'bank', price(play, share), { reason: 'share-purchase', rule: 'R2', share });
  },
};

export const sellShare: CommandRule<'sell-share'> = {
  gate: (scene) => mayDeal(scene, IN_TURN_OR_DEBT, 'R5'),
  check({ state, board, purse }, { share }) {
    const owner = ownerOfShare(state, share);
    if (!owner) return { code: 'no-such-share', rule: 'R5', share };
    if (owner !== purse) return { code: 'not-owner', rule: 'R5', owner };
    return board.share(share).buyBack === undefined ? { code: 'not-bought-back', rule: 'R5', thing: 'share' } : null;
  },
  candidates: ({ state, purse }) => sharesOf(state, purse).map((share) => ({ type: 'sell-share', share })),
  cashChange: (scene, { share }) => shareProceeds(scene, share),
  apply: (play, { share }, { purse }) => takeBackShare(play, purse, share, 'sale'),
};
