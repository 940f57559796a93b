import { app } from 'electron';

/**
 * Chromium is tuned for a browser, and holds far more memory than the table needs. Must run before the app is ready.
 * The limits of the window's long-lived heap stay as they are: `--optimize-for-size` can freeze it.
 */
export function saveMemory(): void {
  // The window's room for short-lived objects would grow to 64 MB. It collects its garbage between two hands.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=2 --expose-gc');
  // A few clicks and chimes do not need a process of their own.
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
}
