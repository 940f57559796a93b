import type { Random } from '../../cards/random';
import type { GameId } from '../../games/games';
import type { Puzzle } from '../puzzle';
import type { Level, Skill } from '../skills';
import type { Fits } from '../../games/traits';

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
  'low-read-from-bottom',
  'low-pair-is-low',
  'straight-spoils-ace-to-five',
  'razz-ace-brings-in',
  'deuce-seven-ignores-patterns',
  'deuce-seven-ace-low',
  'doubled-suit-plays',
  'full-house-beats-flush',
] as const;
export type Misconception = (typeof MISCONCEPTIONS)[number];

/** One kind of instructive situation within a drill. */
export interface DrillCase {
  skill: Skill;
  trap?: Misconception;
  /** The easiest level at which it comes up. */
  from: Level;
  /** The games that the learner may choose it in. */
  fits: Fits;
  /** It is no part of the beginner's mix: the learner must ask for its game, its drill or its skill. */
  isFurther?: boolean;
  /** One attempt, in the chosen game if there is one. Null if the deal did not turn out as wanted. */
  attempt(random: Random, level: Level, chosen?: GameId): Puzzle | null;
}

export function furtherCase(
  about: Omit<DrillCase, 'attempt'>,
  attempt: (random: Random, level: Level, game: GameId) => Puzzle | null,
): DrillCase {
  return {
    ...about,
    isFurther: true,
    attempt(random, level, chosen) {
      if (!chosen) throw new Error(`${about.skill} needs a game`);
      return attempt(random, level, chosen);
    },
  };
}
