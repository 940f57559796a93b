import { app, session } from 'electron';
import { APP_URL } from './app-protocol';

/**
 * Chromium connects ahead of a navigation or on a page's hint, before any request can be refused. With no address to
 * be found, it cannot. Must run before the app is ready.
 */
export function cutOffNetwork(): void {
  const { protocol, hostname } = new URL(APP_URL);
  const developmentServer = protocol === 'http:' ? `, EXCLUDE ${hostname}` : '';
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${developmentServer}`);
  app.commandLine.appendSwitch('no-proxy-server');
}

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
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => event.url === contents.getURL() || event.preventDefault());
  });
}
