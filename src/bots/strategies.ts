/** What sets one planning bot apart from another. */
export interface Strategy {
  plots: boolean;
  shares: boolean;
  /** Takes notes, and joins a syndicate when far behind. */
  daring: boolean;
  /** Proposes one when far behind. */
  proposes: boolean;
  /** The money that it never invests, as a part of the starting cash... */
  cushion: number;
  /** ...plus this part of the highest rent that it could be asked for. */
  rentCover: number;
}

export const INVESTOR: Strategy = {
  plots: true,
  shares: true,
  daring: true,
  proposes: true,
  cushion: 0.05,
  rentCover: 0.2,
};

export const CAUTIOUS: Strategy = {
  plots: true,
  shares: true,
  daring: false,
  proposes: false,
  cushion: 0.75,
  rentCover: 1,
};
