import { app, BrowserWindow, nativeImage, nativeTheme, screen } from 'electron';
import icon from '../../build/icons/128x128.png?inline';
import type { Connection } from '../store/database';
import { loadDocument, saveDocument } from '../store/documents';
import { APP_URL } from './app-protocol';
import { placeOnScreens, type WindowPlace } from './window-place';

/** A page that crashes again at once is not loaded over and over. */
const RELOAD_AFTER_MILLISECONDS = 1000;

export function openWindow(db: Connection, preload: string, zoomFactor: number): BrowserWindow {
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
  const saved = loadDocument(db, 'window') as WindowPlace | undefined;
  const { maximized, ...bounds } = placeOnScreens(saved, [screen.getPrimaryDisplay().workArea, ...screens]);
  const window = new BrowserWindow({
    ...bounds,
    // Windows and macOS take the icon from the program itself.
    icon: process.platform === 'linux' ? nativeImage.createFromDataURL(icon) : undefined,
    minWidth: 640,
    minHeight: 480,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#11161a' : '#f6f7f5',
    // The spell checker would fetch dictionaries.
    webPreferences: {
      preload,
      zoomFactor,
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  });
  if (maximized) window.maximize();

  window.on('close', () => {
    try {
      saveDocument(db, 'window', { ...window.getNormalBounds(), maximized: window.isMaximized() });
    } catch (error) {
      console.error(error);
    }
  });
  window.webContents.on(
    'console-message',
    ({ level, message }) => level === 'error' && console.error('Window:', message),
  );
  // The hand is in the store and the screen is in the address, so a reload comes back to the same place.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    console.error('The window’s process ended:', reason);
    setTimeout(() => window.isDestroyed() || window.webContents.reload(), RELOAD_AFTER_MILLISECONDS);
  });
  void window.loadURL(APP_URL);
  return window;
}
