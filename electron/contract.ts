import type { TableConfig } from '#engine/games/table-config';
import type { Action } from '#engine/hand/record';
import type { Review } from '#engine/review/review';
import type { Ruling } from '#engine/rulings/ruling';
import type { Rebuys } from '#engine/table/practice';
import type { PracticeView } from '#engine/table/practice-view';
import type { Language, Translated } from '#engine/words/language';
import type { HandRow } from './store/hands';
import type { Settings } from './store/settings';

export type { HandRow, Settings };

export type TableCommand =
  | { type: 'act'; action: Action }
  | { type: 'next-hand'; rebuys: Rebuys }
  | { type: 'advance' | 'timeout' | 'take-back' | 'skip-to-end' };

export interface TableState extends PracticeView {
  /** Counts changes. A command names the one it was meant for, so that a late or doubled one does nothing. */
  revision: number;
  /** The hand's place in the library, once it is over. */
  savedId: number | null;
}

/** Everything that the window can ask of the main process: the argument, then the answer. */
export interface Calls {
  'app.start': [null, { settings: Settings; systemLanguage: Language }];
  'settings.change': [Partial<Settings>, Settings];
  'table.get': [null, TableState | null];
  'table.open': [TableConfig, TableState];
  'table.command': [{ revision: number; command: TableCommand }, { table: TableState; refusal: Ruling | null }];
  'hands.list': [null, HandRow[]];
  'hands.review': [{ id: number; allCards: boolean }, Review | null];
  'hands.delete': [{ ids: number[] }, null];
}

export type CallName = keyof Calls;
export type Argument<Name extends CallName> = Calls[Name][0];
export type Answer<Name extends CallName> = Calls[Name][1];
export type Reply<Value> = { ok: true; value: Value } | { ok: false; message: Translated };

export interface Bridge {
  call<Name extends CallName>(name: Name, argument: Argument<Name>): Promise<Reply<Answer<Name>>>;
}

export const CALL_CHANNEL = 'kicker:call';
