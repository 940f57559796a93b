import { z } from 'zod';
import { CARD_ID_COUNT, UNKNOWN_CARD } from '../cards/card';
import { GAME_IDS } from '../games/games';
import { HOUSE_CHOICES, HOUSE_RULES, type HouseRules } from '../games/house-rules';
import type { Action } from './record';

/** Shapes of data that comes from outside the engine. They check form only; the rules judge the rest. */
export const chips = z.int().min(0);
export const playerIndex = z.int().min(0).max(31);
export const card = z
  .int()
  .min(UNKNOWN_CARD)
  .max(CARD_ID_COUNT - 1);
export const cards = z.array(card).max(CARD_ID_COUNT);
export const gameId = z.enum(GAME_IDS);

/** A house rule that is not named has its default, so that a new rule leaves older data valid. */
export const houseRules = z.object(
  Object.fromEntries(HOUSE_RULES.map((rule) => [rule, z.enum(HOUSE_CHOICES[rule]).default(HOUSE_CHOICES[rule][0])])),
) as unknown as z.ZodType<HouseRules>;

/** What a player can choose to do. */
export const playerAction: z.ZodType<Action> = z.union([
  z.object({ type: z.enum(['bring-in', 'fold', 'check', 'call', 'muck']), player: playerIndex }),
  z.object({ type: z.literal('raise'), player: playerIndex, to: chips }),
  z.object({ type: z.enum(['discard', 'show']), player: playerIndex, cards }),
]);
