import { z } from 'zod';
import { cards } from '#engine/hand/schemas';
import { LANGUAGES } from '#engine/language';
import type { EngineCalls } from '../contract';
import { EXPORT_FORMATS } from '../transfer/export';
import { pageRequest, selection } from '../store/listing';
import type { ArgumentsOf } from './call-types';
import { REFEREE_ARGUMENTS } from './referee-host';
import { RULEBOOK_ARGUMENTS } from './rulebook-host';
import { TABLE_ARGUMENTS } from './table-calls';
import { TRAINING_ARGUMENTS } from './training-host';

const id = z.int().positive();

const annotation = z.object({ starred: z.boolean(), tags: z.array(z.string().min(1).max(200)), note: z.string() });

/** The window is not trusted: every argument is checked here before a handler sees it. */
export const ARGUMENTS: ArgumentsOf<EngineCalls> = {
  ...TABLE_ARGUMENTS,
  ...TRAINING_ARGUMENTS,
  ...REFEREE_ARGUMENTS,
  ...RULEBOOK_ARGUMENTS,
  'odds.seat': z.object({ discards: cards }),
  'odds.hint': z.null(),
  'odds.analysis': z.object({ id }),
  'hands.list': pageRequest,
  'hands.count': selection,
  'hands.choices': z.null(),
  'hands.players': z.string().max(200),
  'hands.statistics': z.null(),
  'hands.review': z.object({ id, allCards: z.boolean() }),
  'hands.annotate': z.object({ id, change: annotation.partial() }),
  'hands.set-hero': z.object({ id, player: z.int().min(0).nullable(), everywhere: z.boolean() }),
  'hands.delete': selection,
  'hands.undo-delete': z.int(),
  'hands.put-back': selection,
  'hands.empty-bin': z.null(),
  'library.import': z.union([z.object({ paths: z.array(z.string().min(1)).min(1) }), z.object({ text: z.string() })]),
  'library.pick': z.enum(['files', 'folder']),
  'library.cancel': z.null(),
  'library.export': z.object({
    selection,
    options: z.object({
      format: z.enum(EXPORT_FORMATS),
      language: z.enum(LANGUAGES),
      maskNames: z.boolean(),
      keepNotes: z.boolean().optional(),
    }),
  }),
  'library.back-up': z.null(),
  'library.restore': z.string().min(1).nullable(),
};
