import { z } from 'zod';
import { gameId } from '#engine/hand/schemas';
import { mixedConfig, sessionConfig, tableConfig } from '#engine/session/schemas';
import { MIX_IDS } from '#engine/session/table-config';
import { LEVELS } from '#engine/training/skills';

export const settings = z.object({
  language: z.enum(['system', 'en', 'de']),
  numberFormat: z.enum(['system', 'point', 'comma']),
  theme: z.enum(['system', 'light', 'dark']),
  /** In percent. */
  zoom: z.int().min(50).max(300),
  cardColours: z.enum(['four', 'two']),
  sounds: z.boolean(),
  speed: z.enum(['slow', 'normal', 'fast']),
  /** Seconds for each of the learner's turns; 0 is no clock. */
  turnClock: z.int().min(0).max(600),
  openCards: z.boolean(),
  nameMyHand: z.boolean(),
  showOdds: z.boolean(),
  /** The table stops for a word from the coach after a mistake. */
  tellMistakes: z.boolean(),
  askMe: z.boolean(),
  /** The learner bets by pushing chips and speaking. */
  liveTable: z.boolean(),
  drillLevel: z.literal(LEVELS),
  /** Null is the mix of games. Until the learner chooses, their goal decides. */
  drillGame: gameId.nullable().optional(),
  maskNames: z.boolean(),
  /** In a review. */
  namesByPosition: z.boolean(),
  inBigBlinds: z.boolean(),
  /** The set-up last used for each game. */
  tables: z.partialRecord(gameId, tableConfig),
  mixes: z.partialRecord(z.enum(MIX_IDS), mixedConfig),
  tournament: sessionConfig.nullable(),
});

export type Settings = z.infer<typeof settings>;
