import { setFlagsFromString } from 'node:v8';
import { app } from 'electron';

/**
 * Chromium and V8 are tuned for a browser, and would hold twice the memory that the table needs. Must run before the
 * app is ready. The limits of the long-lived heap stay as they are: `--optimize-for-size` can freeze the window.
 */
export function saveMemory(): void {
  // The window's room for short-lived objects would grow to 64 MB. It collects its garbage between two hands.
  app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=2 --expose-gc');
  // This thread's heap exists already, so its room can only be kept from growing. Other threads start with theirs.
  setFlagsFromString('--semi-space-growth-factor=1 --min-semi-space-size=8');
  // For the thread that thinks: see `sweep.ts`.
  setFlagsFromString('--expose-gc');
  // A few clicks and chimes do not need a process of their own.
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
}
