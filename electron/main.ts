import { join } from 'node:path';
import { app, ipcMain, session } from 'electron';
import { languageOf } from '#engine/words/language';
import { CALL_CHANNEL } from './contract';
import { dispatch } from './host/dispatch';
import { createHandlers } from './host/handlers';
import { realWorld } from './host/world';
import { APP_URL, declareAppProtocol, serveApp } from './shell/app-protocol';
import { openWindow } from './shell/window';
import { openStore } from './store/database';

const OUT = join(import.meta.dirname, '..');
const { KICKER_DATA_DIR, KICKER_SEED } = process.env;

function start(): void {
  session.defaultSession.setSpellCheckerLanguages([]);
  const db = openStore(app.getPath('userData'));
  const world = realWorld(KICKER_SEED ? Number(KICKER_SEED) : undefined);
  const handlers = createHandlers(db, world, languageOf(app.getPreferredSystemLanguages()[0]));
  ipcMain.handle(CALL_CHANNEL, (event, name: unknown, argument: unknown) => {
    if (!event.senderFrame?.url.startsWith(APP_URL)) throw new Error('Unknown sender');
    return dispatch(handlers, name, argument);
  });
  serveApp(join(OUT, 'renderer'));
  openWindow(join(OUT, 'preload', 'preload.cjs'));
  app.on('will-quit', () => db.close());
}

if (KICKER_DATA_DIR) app.setPath('userData', KICKER_DATA_DIR);
declareAppProtocol();
app.on('window-all-closed', () => app.quit());
void app.whenReady().then(start);
