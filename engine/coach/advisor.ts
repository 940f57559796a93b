import type { Action } from '../hand/record';
import type { Range } from '../odds/holdem/combos';
import type { Outs } from '../odds/outs';
import type { Category } from '../ranking/categories';
import type { Ground } from '../rulings/advice';
import type { Sighting, Situation } from './situation';

/** A made hand, or what it is on the way to. `draw` is to a straight or a flush; `low` is a split game's low. */
export type HoldingKind =
  Category | 'draw' | 'both-ways' | 'low' | 'low-draw' | 'draws-one' | 'draws-two' | 'draws-more';

/** What one opponent probably holds, beside the cards that the viewer can see. */
export interface Read {
  player: number;
  /** The strongest first. `share` is of all that he may hold, and `ahead` the part of the kind that leads the viewer. */
  kinds: { kind: HoldingKind; share: number; ahead: number }[];
  /** In Hold'em. The likeliest combo weighs 1. */
  grid: {
    range: Range;
    /** The part of `range` that leads the viewer now; before the flop, that is the favourite. A tie counts half. */
    ahead: Range;
    /** The range before his last move, on the scale of `range`. */
    earlier: Range;
  } | null;
}

export interface Estimate {
  /** The expected share of the pot at a showdown, against what the others probably hold. */
  chance: number;
  /** Several others are still to act and none is in the pot yet, so the chance counts against one of them. */
  supposesOneRival?: boolean;
  /** In a split game, the expected part of each pot share. */
  byShare: number[];
  /** The next cards with which the hand would probably win, where it is probably behind now. */
  outs: Outs | null;
  reads: Read[];
}

export const SURENESS = ['leaning', 'fairly-sure', 'sure'] as const;
export type Sureness = (typeof SURENESS)[number];

/** What a move gives up against the best one, in big blinds. */
export interface Loss {
  cost: number;
  /** How far off the cost may be. Only a cost above it is a mistake. */
  doubt: number;
  /** Why the best move is better. For a move that loses next to nothing, what speaks for it. */
  ground: Ground;
  /** What speaks for the move, should it turn out good. Without it, `ground` is given. */
  inFavour?: Ground;
  solver?: { moves: SolvedMove[] } | null;
}

export interface SolvedMove {
  action: Action;
  frequency: number;
}

export interface Counsel {
  /** The same figure as in the estimate. */
  chance: number;
  /** Always legal, and its own loss is 0. */
  best: Action;
  ground: Ground;
  sureness: Sureness;
  /** Null where the move cannot be judged. */
  lossOf(action: Action): Loss | null;
}

/** One way to judge. It draws no random numbers of its own accord: the same question gets the same answer. */
export interface Advisor {
  /** The viewer's cards are known, and at least one opponent is left. */
  estimate(sighting: Sighting): Estimate;
  counsel(situation: Situation): Counsel;
}
