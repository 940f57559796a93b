import type { Deck } from '../cards/deck';
import type { Translated } from '../language';
import { at } from '../lists';
import type { PotShare } from '../ranking/pot-share';
import type { Ranking } from '../ranking/ranking';
import type { PlainRuleId } from '../rulings/ruling';
import type { HouseRules } from './house-rules';

export const LIMITS = ['fixed-limit', 'pot-limit', 'no-limit'] as const;
export type Limit = (typeof LIMITS)[number];

export const FAMILIES = ['holdem', 'omaha', 'stud', 'draw'] as const;
export type Family = (typeof FAMILIES)[number];

export const MIN_SEATS = 2;

export type StreetId =
  | 'preflop'
  | 'flop'
  | 'turn'
  | 'river'
  | 'before-draw'
  | 'after-draw'
  | 'after-first-draw'
  | 'after-second-draw'
  | 'after-third-draw'
  | 'third'
  | 'fourth'
  | 'fifth'
  | 'sixth'
  | 'seventh';

/** Some cards, then a betting round. */
export interface Street {
  id: StreetId;
  /** Cards for each player and then for the board, dealt in this order. */
  down: number;
  up: number;
  board: number;
  /** The players exchange cards. */
  draw: boolean;
  fixedBet: 'smallBet' | 'bigBet';
  /** Cards showing are judged by the ranking of the game's first share. */
  opener: 'left-of-blinds' | 'left-of-button' | 'worst-showing' | 'best-showing';
  /** The opener must post the bring-in, or bet. */
  bringIn: boolean;
  /** A pair among the upcards lets everyone choose the big bet. */
  openPair: boolean;
}

/** All that sets one game apart. Nothing outside the definitions tests for a game by its id. */
export interface GameDefinition<Id extends string = string> {
  id: Id;
  name: string;
  /** The game in one sentence, and a hand that is typical of it. */
  summary: Translated;
  sample: string;
  family: Family;
  deck: Deck;
  streets: readonly Street[];
  /** All but the bring-in go with a button. */
  forcedBet: 'blinds' | 'button-blind' | 'bring-in';
  shares: readonly PotShare[];
  maxSeats: number;
  limits: readonly Limit[];
  usualLimit: Limit;
  /** Raises allowed in a fixed-limit round under the standard cap. */
  standardRaises: number;
  rules: { seats: PlainRuleId; streets: PlainRuleId; hand: PlainRuleId; also?: PlainRuleId };
  codes: {
    /** Follows the limit's letter. It is part of the PHH standard only with the `standardLimits`. */
    phh: string;
    standardLimits: readonly Limit[];
    /** What else rooms and Open Hand History call the game, in any spacing. They add "Hi/Lo" for a split game. */
    names?: readonly string[];
  };
  /** What a house rule changes about the game itself. */
  variations?: readonly {
    under: Partial<HouseRules>;
    changes: Partial<Pick<GameDefinition, 'shares' | 'forcedBet'>>;
  }[];
}

export function street(id: StreetId, details: Partial<Street> & Pick<Street, 'fixedBet' | 'opener'>): Street {
  return { id, down: 0, up: 0, board: 0, draw: false, bringIn: false, openPair: false, ...details };
}

/** The ranking of the first share: the only one, or a split game's high. */
export function mainRanking({ shares }: GameDefinition): Ranking {
  return at(shares, 0).ranking;
}

export function isSplit({ shares }: GameDefinition): boolean {
  return shares.length > 1;
}

/** Omaha's rule. */
export function usesExactlyTwo({ shares }: GameDefinition): boolean {
  return at(shares, 0).ownCards === 2;
}

export function hasButton({ forcedBet }: GameDefinition): boolean {
  return forcedBet !== 'bring-in';
}

export function ownCardCount(game: GameDefinition): number {
  return game.streets.reduce((count, { down, up }) => count + down + up, 0);
}

export function boardCardCount(game: GameDefinition): number {
  return game.streets.reduce((count, { board }) => count + board, 0);
}

/** `held` counts a player's own cards and the board. */
export function cardsToCome(game: GameDefinition, held: number): number {
  return ownCardCount(game) + boardCardCount(game) - held;
}

export function drawCount(game: GameDefinition): number {
  return game.streets.filter(({ draw }) => draw).length;
}

export function hasDraw(game: GameDefinition): boolean {
  return drawCount(game) > 0;
}

/** Whether a player's card at this place in the order of dealing lies face up. */
export function isUpcard(game: GameDefinition, position: number): boolean {
  let dealt = 0;
  for (const { down, up } of game.streets) {
    if (position < dealt + down + up) return position >= dealt + down;
    dealt += down + up;
  }
  return false;
}
