import { askAhead } from './shared/api';

// The router reads this storage. The first look waits for the main process, which must not be loading the engine then.
void sessionStorage.length;
// This runs before the rest of the script, so that the answers and the font arrive while that is being evaluated.
askAhead('app.start');
if (['', '#/play'].includes(location.hash)) askAhead('table.get');
void document.fonts.load('1em "Inter Variable"');
