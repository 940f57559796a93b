import { homedir } from 'node:os';
import { join } from 'node:path';

/** Chromium's own files, inside the data folder. */
export const BROWSER_FOLDER = 'browser';

/** The folder that Electron gives the app, worked out without Electron so that the command finds it too. */
export function defaultDataFolder(): string {
  const { KICKER_DATA_DIR, APPDATA, XDG_CONFIG_HOME } = process.env;
  if (KICKER_DATA_DIR) return KICKER_DATA_DIR;
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Kicker');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Kicker');
  return join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'Kicker');
}
