import type { Random } from '../../cards/random';
import type { Puzzle } from '../puzzle';
import type { Level, Skill } from '../skills';

/** False beliefs that learners bring along. Each is set as a trap by some case. */
export const MISCONCEPTIONS = [
  'side-card-always-wins',
  'only-first-kicker',
  'hole-cards-break-board-tie',
  'three-pair',
  'same-top-flush-splits',
  'spades-win',
  'ace-never-low',
  'straights-wrap',
  'bigger-pair-in-full-house',
  'board-quads-split',
  'omaha-one-card-flush',
  'omaha-four-board-cards',
  'hi-lo-always-splits',
  'lowest-card-wins-low',
  'straight-spoils-low',
  'ace-two-always-low',
  'same-cards-both-ways',
  'best-low-gets-half',
  'short-all-in-wins-all',
  'raise-must-double',
  'any-all-in-reopens',
  'pot-raise-is-pot-seen',
  'heads-up-button-last',
  'stud-same-seat-starts',
  'draw-three-at-most',
] as const;
export type Misconception = (typeof MISCONCEPTIONS)[number];

/** One kind of instructive situation within a drill. */
export interface DrillCase {
  skill: Skill;
  trap?: Misconception;
  /** The easiest level at which it comes up. */
  from: Level;
  /** One attempt. Null if the deal did not turn out as wanted, and another is needed. */
  attempt(random: Random, level: Level): Puzzle | null;
}
