// Loaded ahead of an Electron app. It runs the benchmark's code in the main process or in the window.
globalThis.electron = require('electron');

// Kicker would take this file's name for a hand to open.
process.argv.splice(1, 2);

const page = new Promise((ready) =>
  globalThis.electron.app.once('browser-window-created', (_event, { webContents }) =>
    webContents.once('dom-ready', () => ready(webContents.mainFrame)),
  ),
);

process.on('message', async ({ where, code }) => {
  try {
    process.send({ value: await (where === 'main' ? globalThis.eval(code) : (await page).executeJavaScript(code)) });
  } catch (error) {
    process.send({ error: String(error) });
  }
});
