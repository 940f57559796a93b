import { expect, test } from 'vitest';
import { placeOnScreens } from '#electron/shell/window-place';

const LAPTOP = { x: 0, y: 0, width: 1400, height: 900 };
const MONITOR = { x: -2560, y: 0, width: 2560, height: 1440 };
const ON_MONITOR = { x: -2400, y: 100, width: 2000, height: 800, maximized: true };

test('a first window is centred', () => {
  expect(placeOnScreens(undefined, [LAPTOP])).toEqual({ x: 60, y: 35, width: 1280, height: 830, maximized: false });
});

test('a window stays on its monitor, and moves and shrinks once that is gone', () => {
  expect(placeOnScreens(ON_MONITOR, [LAPTOP, MONITOR])).toEqual(ON_MONITOR);
  expect(placeOnScreens(ON_MONITOR, [LAPTOP])).toEqual({ x: 0, y: 50, width: 1400, height: 800, maximized: true });
});

test.each([
  [1350, 100],
  [100, -200],
  [100, 890],
])('a window whose title bar is out of reach at %i, %i is brought back', (x, y) => {
  expect(placeOnScreens({ x, y, width: 800, height: 600, maximized: false }, [LAPTOP])).toMatchObject({
    x: 300,
    y: 150,
  });
});
