import type { BotLevel } from './decision';

/**
 * How a level bets. An edge is how far a share of the pot lies above the average one: 0 is average, 1 a certain win.
 */
export interface Style {
  /** Whether the estimate takes the opponents' bets and draws into account. */
  readsBets: boolean;
  edgeToBet: number;
  edgeToRaise: number;
  /** The share that it wants for a call, as a multiple of the one at which the call breaks even. */
  caution: number;
  /** Added to the caution if all the opponents act after it and there is betting to come. */
  positionMatters: number;
  /** In percent of the turns on which a bluff makes sense. */
  bluffs: number;
  /** Bets as a share of the pot: with the least edge that bets, and with a certain win. */
  sizes: [least: number, most: number];
}

export const STYLES: Record<BotLevel, Style> = {
  gentle: {
    readsBets: false,
    edgeToBet: 0.55,
    edgeToRaise: 0.9,
    caution: 0.55,
    positionMatters: 0,
    bluffs: 0,
    sizes: [0.35, 0.5],
  },
  solid: {
    readsBets: false,
    edgeToBet: 0.3,
    edgeToRaise: 0.6,
    caution: 1.25,
    positionMatters: 0,
    bluffs: 0,
    sizes: [0.6, 0.6],
  },
  strong: {
    readsBets: true,
    edgeToBet: 0.1,
    edgeToRaise: 0.3,
    caution: 1,
    positionMatters: 0.2,
    bluffs: 25,
    sizes: [0.55, 1.1],
  },
};
