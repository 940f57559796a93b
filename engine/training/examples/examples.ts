import type { RuleId } from '../../rulings/rule-ids';
import { BETTING_EXAMPLES } from './betting';
import type { Example } from './example';
import { HAND_EXAMPLES } from './hands';
import { ORDER_EXAMPLES } from './order';
import { POT_EXAMPLES } from './pots';
import { RECORD_EXAMPLES } from './records';
import { STUD_AND_DRAW_EXAMPLES } from './stud-and-draw';
import { TABLE_EXAMPLES } from './table';

export const EXAMPLES: Record<RuleId, Example> = {
  ...TABLE_EXAMPLES,
  ...ORDER_EXAMPLES,
  ...BETTING_EXAMPLES,
  ...POT_EXAMPLES,
  ...HAND_EXAMPLES,
  ...STUD_AND_DRAW_EXAMPLES,
  ...RECORD_EXAMPLES,
};
