import { z } from 'zod';
import type { Language } from '#engine/language';
import { takes } from './call';
import { type Settings, settings } from './settings';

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

/** The calls that need no engine. */
export const APP_CALLS = {
  'app.start': takes(z.null()).answers<{ settings: Settings; system: SystemPreferences }>(),
  'app.about': takes(z.null()).answers<About>(),
  'app.show-data-folder': takes(z.null()).answers<null>(),
  'app.take-files': takes(z.null()).answers<string[]>(),
  'settings.change': takes(settings.partial()).answers<Settings>(),
};
