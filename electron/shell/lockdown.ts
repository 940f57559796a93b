import { app, session } from 'electron';
import { APP_URL } from './app-protocol';

/** Kicker shows only its own pages, and never uses the network. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The development server reloads through a socket on its own address.
  const own = [APP_URL, APP_URL.replace(/^http/, 'ws'), 'devtools://'];
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !own.some((start) => url.startsWith(start)) }),
  );
  defaultSession.on('will-download', (event) => event.preventDefault());

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => event.url === contents.getURL() || event.preventDefault());
  });
}
