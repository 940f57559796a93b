import { join } from 'node:path';
import { app, ipcMain, session } from 'electron';
import { type Language, languageOf } from '#engine/words/language';
import { CALL_CHANNEL, PUSH_CHANNEL } from './contract';
import { dispatch } from './host/dispatch';
import { createHandlers } from './host/handlers';
import { realWorld } from './host/world';
import { APP_URL, declareAppProtocol, serveApp } from './shell/app-protocol';
import { fileDialogs } from './shell/dialogs';
import { openWindow } from './shell/window';
import { defaultDataFolder } from './store/data-folder';
import { openStore } from './store/database';
import { loadSettings } from './store/settings';
import { WorkerClient } from './workers/client';
import type { LibraryTasks } from './workers/library-tasks';

const OUT = join(import.meta.dirname, '..');
const { KICKER_SEED } = process.env;

function start(): void {
  session.defaultSession.setSpellCheckerLanguages([]);
  const folder = app.getPath('userData');
  const db = openStore(folder);
  const systemLanguage = languageOf(app.getPreferredSystemLanguages()[0]);
  const language = (): Language => {
    const chosen = loadSettings(db).language;
    return chosen === 'system' ? systemLanguage : chosen;
  };
  const libraryWorker = (): WorkerClient<LibraryTasks> =>
    new WorkerClient(join(OUT, 'main', 'library-worker.js'), folder);

  serveApp(join(OUT, 'renderer'));
  const window = openWindow(join(OUT, 'preload', 'preload.cjs'));
  const handlers = createHandlers(db, {
    world: realWorld(KICKER_SEED ? Number(KICKER_SEED) : undefined),
    systemLanguage,
    odds: new WorkerClient(join(OUT, 'main', 'odds-worker.js')),
    queries: libraryWorker(),
    jobs: libraryWorker(),
    dialogs: fileDialogs(() => window, language),
    push: (name, value) => window.isDestroyed() || window.webContents.send(PUSH_CHANNEL, name, value),
  });
  ipcMain.handle(CALL_CHANNEL, (event, name: unknown, argument: unknown) => {
    if (!event.senderFrame?.url.startsWith(APP_URL)) throw new Error('Unknown sender');
    return dispatch(handlers, name, argument);
  });
  app.on('will-quit', () => db.close());
}

app.setPath('userData', defaultDataFolder());
declareAppProtocol();
app.on('window-all-closed', () => app.quit());
void app.whenReady().then(start);
