import type { Holder } from '../domain/index.js';
import { byText, ofGame, plain, type Projection } from './projection.js';

export interface ShareRow {
  share: string;
  owner: Holder;
}

export const shares: Projection<ShareRow> = {
  table: { name: 'shares', columns: { share: 'text', owner: 'text' }, key: ['share'] },
  inputs: (state) => [state.shares],
  rows: ({ state }) => state.shares.map(({ id, owner }) => ({ share: id, owner })),
  stored: async (prisma, gameId) => plain(await prisma.share.findMany(ofGame(gameId))),
  compare: (a, b) => byText(a.share, b.share),
};
