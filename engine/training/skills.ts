import type { RuleId } from '../rulings/rule-ids';

/** What is practised and scheduled: a rule, or one of the two pieces of arithmetic that no rule covers. */
export type Skill = RuleId | 'odds.outs' | 'odds.price';

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

export const DRILL_IDS = [
  'who-wins',
  'best-five',
  'deciding-card',
  'omaha-five',
  'read-low',
  'bring-in',
  'first-to-act',
  'allowed',
  'smallest-raise',
  'pot-limit',
  'stud-sizes',
  'side-pots',
  'hi-lo-split',
  'outs',
  'call-or-fold',
  'dealer-mistake',
] as const;
export type DrillId = (typeof DRILL_IDS)[number];
