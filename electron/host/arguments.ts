import { z } from 'zod';
import { configFaults } from '#engine/games/table-config';
import { playerAction, tableConfig } from '#engine/schemas/hand';
import type { Argument, CallName } from '../contract';
import { settingsChange } from '../store/settings';

const id = z.int().positive();

const tableCommand = z.union([
  z.object({ type: z.literal('act'), action: playerAction }),
  z.object({ type: z.literal('next-hand'), rebuys: z.object({ hero: z.boolean(), bots: z.boolean() }) }),
  z.object({ type: z.enum(['advance', 'timeout', 'take-back', 'skip-to-end']) }),
]);

/** The window is not trusted: every argument is checked here before a handler sees it. */
export const ARGUMENTS: { [Name in CallName]: z.ZodType<Argument<Name>> } = {
  'app.start': z.null(),
  'settings.change': settingsChange,
  'table.get': z.null(),
  'table.open': tableConfig.refine((config) => configFaults(config).length === 0),
  'table.command': z.object({ revision: z.int(), command: tableCommand }),
  'hands.list': z.null(),
  'hands.review': z.object({ id, allCards: z.boolean() }),
  'hands.delete': z.object({ ids: z.array(id) }),
};
