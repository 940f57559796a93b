import { z } from 'zod';
import type { About, Settings, SystemPreferences } from '../contract';
import type { Connection } from '../store/database';
import { changeSettings, loadSettings, settingsChange } from '../store/settings';
import type { ArgumentsOf, HandlersOf } from './call-types';

/** The calls that need no engine. */
export interface AppCalls {
  'app.start': [null, { settings: Settings; system: SystemPreferences }];
  'app.about': [null, About];
  'app.show-data-folder': [null, null];
  'app.take-files': [null, string[]];
  'settings.change': [Partial<Settings>, Settings];
}

export interface Desktop {
  system: SystemPreferences;
  applySettings(settings: Settings): void;
  showDataFolder(): void;
  takeFiles(): string[];
  about(): Promise<About>;
}

export const APP_ARGUMENTS: ArgumentsOf<AppCalls> = {
  'app.start': z.null(),
  'app.about': z.null(),
  'app.show-data-folder': z.null(),
  'app.take-files': z.null(),
  'settings.change': settingsChange,
};

export function appHandlers(db: Connection, desktop: Desktop): HandlersOf<AppCalls> {
  return {
    'app.start': () => ({ settings: loadSettings(db), system: desktop.system }),
    'app.about': desktop.about,
    'app.show-data-folder': () => desktop.showDataFolder() ?? null,
    'app.take-files': desktop.takeFiles,
    'settings.change': (change) => {
      const settings = changeSettings(db, change);
      desktop.applySettings(settings);
      return settings;
    },
  };
}
