import { pick, seededRandom } from '../../cards/random';
import { distinct } from '../../lists';
import type { Puzzle } from '../puzzle';
import { DRILL_IDS, type DrillId, type Level, type Skill } from '../skills';
import { ALLOWED, POT_LIMIT_MAXIMUM, SMALLEST_RAISE, STUD_SIZES } from './betting-drills';
import type { DrillCase, Misconception } from './drill-case';
import { CALL_OR_FOLD, DEALER_MISTAKE, OUTS } from './judgement-drills';
import { BRING_IN, FIRST_TO_ACT } from './order-drills';
import { HI_LO_SPLIT, SIDE_POTS } from './pot-drills';
import { BEST_FIVE, OMAHA_FIVE, READ_LOW } from './reading-drills';
import { DECIDING_CARD, WHO_WINS } from './showdown-drills';

export const DRILLS: Record<DrillId, DrillCase[]> = {
  'who-wins': WHO_WINS,
  'best-five': BEST_FIVE,
  'deciding-card': DECIDING_CARD,
  'omaha-five': OMAHA_FIVE,
  'read-low': READ_LOW,
  'bring-in': BRING_IN,
  'first-to-act': FIRST_TO_ACT,
  allowed: ALLOWED,
  'smallest-raise': SMALLEST_RAISE,
  'pot-limit': POT_LIMIT_MAXIMUM,
  'stud-sizes': STUD_SIZES,
  'side-pots': SIDE_POTS,
  'hi-lo-split': HI_LO_SPLIT,
  outs: OUTS,
  'call-or-fold': CALL_OR_FOLD,
  'dealer-mistake': DEALER_MISTAKE,
};

const ALL_CASES = DRILL_IDS.flatMap((drill) => DRILLS[drill].map((each) => ({ ...each, drill })));

/** Everything that some drill practises, the easiest first. */
export const DRILLED_SKILLS: Skill[] = distinct(
  ALL_CASES.toSorted((a, b) => a.from - b.from).map(({ skill }) => skill),
);

/** The same request always gives the same question. `topic` is a drill, or a skill to be practised in any drill. */
export interface DrillRequest {
  topic: string;
  level: Level;
  seed: number;
}

export interface DrillPuzzle extends Puzzle {
  drill: DrillId;
  skill: Skill;
  trap?: Misconception;
}

const MAX_ATTEMPTS = 100_000;

export function drillPuzzle({ topic, level, seed }: DrillRequest): DrillPuzzle {
  const random = seededRandom(seed);
  const cases = ALL_CASES.filter(({ drill, skill }) => drill === topic || skill === topic);
  const reachable = Math.max(level, Math.min(...cases.map(({ from }) => from))) as Level;
  const open = cases.filter(({ from }) => from <= reachable);
  // Cases that are new at this level come twice as often as the easier ones.
  const { attempt, drill, skill, trap } = pick([...open, ...open.filter(({ from }) => from === reachable)], random);
  for (let count = 0; count < MAX_ATTEMPTS; count++) {
    const puzzle = attempt(random, reachable);
    if (puzzle) return { ...puzzle, drill, skill, trap };
  }
  throw new Error(`No deal was found for ${skill} in ${drill}`);
}
