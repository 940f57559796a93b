import { z } from 'zod';
import type { Decision } from '#engine/bots/decision';
import { cards } from '#engine/hand/schemas';
import type { SeatOdds } from '#engine/odds/seat-odds';
import type { Analysis } from '#engine/review/analysis';
import { takes } from './call';

/** The odds are null where there are none, and for a question that a newer one has cancelled. */
export const ODDS_CALLS = {
  'odds.seat': takes(z.object({ discards: cards })).answers<SeatOdds | null>(),
  'odds.hint': takes(z.null()).answers<Decision | null>(),
  'odds.analysis': takes(z.object({ id: z.int().positive() })).answers<Analysis | null>(),
};
