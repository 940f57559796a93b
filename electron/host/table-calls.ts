import { z } from 'zod';
import { configFaults, type TableConfig } from '#engine/session/table-config';
import type { Action } from '#engine/hand/record';
import type { Ruling } from '#engine/rulings/ruling';
import { playerAction, tableConfig } from '#engine/hand/schemas';
import type { Rebuys } from '#engine/session/practice';
import type { PracticeView } from '#engine/session/practice-view';
import type { Feedback, Question } from '#engine/training/puzzle';
import type { ArgumentsOf } from './call-types';

export type TableCommand =
  | { type: 'act'; action: Action }
  | { type: 'next-hand'; rebuys: Rebuys }
  | { type: 'advance' | 'timeout' | 'take-back' | 'skip-to-end' };

export interface TableState extends PracticeView {
  /** Counts changes. A command names the one it was meant for, so that a late or doubled one does nothing. */
  revision: number;
  /** The hand's place in the library, once it is over. */
  savedId: number | null;
  /** What "Ask me" asks before this state is shown. */
  quiz: (Question & { topic: string }) | null;
}

export interface TableCalls {
  'table.get': [null, TableState | null];
  'table.open': [TableConfig, TableState];
  'table.command': [{ revision: number; command: TableCommand }, { table: TableState; refusal: Ruling | null }];
  'table.play-on': [{ id: number; actionCount: number }, TableState | null];
  /** Without an answer, the question is skipped. One that is no longer open gets no feedback. */
  'table.answer': [{ topic: string; answer: number[] | null }, { table: TableState; feedback: Feedback | null }];
}

const command = z.union([
  z.object({ type: z.literal('act'), action: playerAction }),
  z.object({ type: z.literal('next-hand'), rebuys: z.object({ hero: z.boolean(), bots: z.boolean() }) }),
  z.object({ type: z.enum(['advance', 'timeout', 'take-back', 'skip-to-end']) }),
]);

export const TABLE_ARGUMENTS: ArgumentsOf<TableCalls> = {
  'table.get': z.null(),
  'table.open': tableConfig.refine((config) => configFaults(config).length === 0),
  'table.command': z.object({ revision: z.int(), command }),
  'table.play-on': z.object({ id: z.int().positive(), actionCount: z.int().min(0) }),
  'table.answer': z.object({ topic: z.string().max(60), answer: z.array(z.int()).max(20).nullable() }),
};
