import type { Holder } from '../domain/index.js';
import { ofGame, plain, type Projection } from './projection.js';

export interface DeedRow {
  square: number;
  owner: Holder;
  built: boolean;
  mortgaged: boolean;
}

export const deeds: Projection<DeedRow> = {
  table: {
    name: 'deeds',
    columns: { square: 'integer', owner: 'text', built: 'boolean', mortgaged: 'boolean' },
    key: ['square'],
  },
  inputs: (state) => [state.plots],
  rows: ({ state }) =>
    state.plots.map(({ square, owner, builtBy, mortgage }) => ({
      square,
      owner,
      built: builtBy !== null,
      mortgaged: mortgage !== null,
    })),
  stored: async (prisma, gameId) => plain(await prisma.deed.findMany(ofGame(gameId))),
  compare: (a, b) => a.square - b.square,
};
