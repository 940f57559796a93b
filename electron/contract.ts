import type { Decision } from '#engine/bots/decision';
import type { Card } from '#engine/cards/card';
import type { Annotation } from '#engine/histories/csv';
import type { Analysis } from '#engine/review/analysis';
import type { SeatOdds } from '#engine/odds/seat-odds';
import type { Review } from '#engine/review/review';
import type { Language, Translated } from '#engine/language';
import type { Screen } from '#engine/words/screens';
import type { AppCalls } from './host/app-host';
import type { RefereeCalls } from './host/referee-host';
import type { RulebookCalls } from './host/rulebook-host';
import type { TableCalls } from './host/table-calls';
import type { TrainingCalls, TrainingOverview } from './host/training-host';
import type { ExportOptions } from './transfer/export';
import type { ImportRequest } from './transfer/import';
import type { ImportReport } from './transfer/report';
import type { Deletion } from './store/bin';
import type { HandFilter } from './store/filter';
import type { Count, HandPage, HandRow, PageRequest, Selection } from './store/listing';
import type { Settings } from './store/settings';
import type { Statistics } from './store/statistics';
import type { Progress } from './workers/serve';

export type { ExportOptions, HandFilter, HandPage, HandRow, ImportReport, ImportRequest, PageRequest };
export type { Progress, Selection, Settings, Statistics, TrainingOverview };
export type { TableCommand, TableState } from './host/table-calls';

export interface SystemPreferences {
  language: Language;
  /** The region's way of writing numbers and dates. */
  locale: string;
}

export interface Licence {
  name: string;
  identifier?: string;
  text?: string;
}

export interface About {
  version: string;
  electron: string;
  folder: string;
  licences: Licence[];
}

type ZoomCommand = 'zoomIn' | 'zoomOut' | 'zoomReset';
export type MenuCommand =
  Screen | ZoomCommand | 'settings' | 'newTable' | 'import' | 'backUp' | 'restore' | 'chart' | 'keys' | 'about';

/** In percent. */
export const ZOOM_STEPS = [80, 100, 125, 150, 175, 200];

export interface StoredReview extends Review {
  annotation: Annotation;
  /** The text that the hand was imported from. */
  original: string | null;
}

export interface EngineCalls extends TableCalls, TrainingCalls, RefereeCalls, RulebookCalls {
  /** The odds are null where there are none, and for a question that a newer one has cancelled. */
  'odds.seat': [{ discards: Card[] }, SeatOdds | null];
  'odds.hint': [null, Decision | null];
  'odds.analysis': [{ id: number }, Analysis | null];
  'hands.list': [PageRequest, HandPage];
  'hands.count': [Selection, Count];
  'hands.choices': [null, { sources: string[]; tags: string[]; binned: number }];
  'hands.players': [string, string[]];
  'hands.statistics': [null, Statistics[]];
  'hands.review': [{ id: number; allCards: boolean }, StoredReview | null];
  'hands.annotate': [{ id: number; change: Partial<Annotation> }, Annotation];
  /** Says which player the learner is. Answers with the number of hands that changed. */
  'hands.set-hero': [{ id: number; player: number | null; everywhere: boolean }, number];
  'hands.delete': [Selection, Deletion];
  /** These two answer with the number of hands that came out of the bin. */
  'hands.undo-delete': [Deletion['deletion'], number];
  'hands.put-back': [Selection, number];
  'hands.empty-bin': [null, null];
  'library.import': [ImportRequest, ImportReport];
  'library.pick': ['files' | 'folder', string[]];
  'library.cancel': [null, null];
  /** These answer with the file that was written, or null if the user backed out. */
  'library.export': [{ selection: Selection; options: ExportOptions }, string | null];
  'library.back-up': [null, string | null];
  /** Without a path, the user is asked for one. */
  'library.restore': [string | null, ImportReport | null];
}

/** Everything that the window can ask of the main process: the argument, then the answer. */
type Calls = AppCalls & EngineCalls;

/** What the main process tells the window unasked. */
export interface Pushes {
  /** Null when the job has ended. */
  'job.progress': Progress | null;
  menu: MenuCommand;
  'files.waiting': null;
}

export type CallName = keyof Calls;
export type Argument<Name extends CallName> = Calls[Name][0];
export type Answer<Name extends CallName> = Calls[Name][1];
export type Reply<Value> = { ok: true; value: Value } | { ok: false; message: Translated };

export interface Bridge {
  call<Name extends CallName>(name: Name, argument: Argument<Name>): Promise<Reply<Answer<Name>>>;
  listen<Name extends keyof Pushes>(name: Name, listener: (value: Pushes[Name]) => void): void;
  /** Empty for something that is no file on disk. */
  pathOf(file: File): string;
}

export const CALL_CHANNEL = 'kicker:call';
export const PUSH_CHANNEL = 'kicker:push';
