import { playOn } from '#engine/table/play-on';
import type { World } from '#engine/table/practice';
import type { About, Calls, Settings, SystemPreferences } from '../contract';
import type { Connection } from '../store/database';
import { loadHand } from '../store/hands';
import { changeSettings, loadSettings } from '../store/settings';
import type { WorkerClient } from '../workers/client';
import type { OddsTasks } from '../workers/odds-tasks';
import type { TrainingTasks } from '../workers/training-tasks';
import type { HandlersOf } from './call-types';
import { libraryHandlers, type LibraryServices } from './library-host';
import { oddsHandlers } from './odds-host';
import { refereeHandlers } from './referee-host';
import { rulebookHandlers } from './rulebook-host';
import { TableHost } from './table-host';
import { trainingHandlers } from './training-host';

export type Handlers = HandlersOf<Calls>;

export interface Services extends LibraryServices {
  world: World;
  odds: WorkerClient<OddsTasks & TrainingTasks>;
  desktop: {
    system: SystemPreferences;
    applySettings(settings: Settings): void;
    showDataFolder(): void;
    takeFiles(): string[];
    about(): Promise<About>;
  };
}

export function createHandlers(db: Connection, services: Services): Handlers {
  const { world, desktop, odds } = services;
  const table = new TableHost(db, world, (question) => odds.call('decide', question));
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
    'table.get': () => table.current(),
    'table.open': (config) => table.open(config),
    'table.command': ({ revision, command }) => table.command(revision, command),
    'table.play-on': ({ id, actionCount }) => {
      const hand = loadHand(db, id);
      const practice = hand && playOn(hand.record, actionCount, world);
      return practice && table.sitDownAt(practice);
    },
    ...trainingHandlers(db, odds),
    ...refereeHandlers(db, services, table),
    ...rulebookHandlers(),
    ...oddsHandlers(db, odds),
    ...libraryHandlers(db, services),
  };
}
