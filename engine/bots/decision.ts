import type { Reason } from '../hand/bot-reasons';
import type { Action } from '../hand/record';

export const BOT_LEVELS = ['gentle', 'solid', 'strong'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface Decision {
  action: Action;
  reason: Reason;
}
