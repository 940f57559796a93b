import { BrowserWindow } from 'electron';
import { APP_URL } from './app-protocol';

export function openWindow(preload: string): BrowserWindow {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    minWidth: 1024,
    minHeight: 700,
    useContentSize: true,
    backgroundColor: '#11161a',
    autoHideMenuBar: true,
    // The spell checker would fetch dictionaries.
    webPreferences: { preload, sandbox: true, contextIsolation: true, spellcheck: false },
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  void window.loadURL(APP_URL);
  return window;
}
