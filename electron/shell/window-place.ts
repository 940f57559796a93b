export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface WindowPlace extends Box {
  maximized: boolean;
}

const USUAL = { width: 1280, height: 830 };
/** How much of the title bar must be on a screen for the window to be grabbed. */
const GRIP = { width: 120, height: 30 };

/** The saved place if it is still on one of the screens, else the middle of the first. */
export function placeOnScreens(saved: WindowPlace | undefined, screens: readonly [Box, ...Box[]]): WindowPlace {
  const canBeGrabbed = ({ x, y, width, height }: Box): boolean =>
    saved !== undefined &&
    Math.min(saved.x + saved.width, x + width) - Math.max(saved.x, x) >= GRIP.width &&
    saved.y >= y - GRIP.height / 2 &&
    saved.y + GRIP.height <= y + height;
  const home = screens.find(canBeGrabbed);
  const screen = home ?? screens[0];
  const width = Math.min((saved ?? USUAL).width, screen.width);
  const height = Math.min((saved ?? USUAL).height, screen.height);
  const centred = {
    x: Math.round(screen.x + (screen.width - width) / 2),
    y: Math.round(screen.y + (screen.height - height) / 2),
  };
  const { x, y } = home && saved ? saved : centred;
  return { x, y, width, height, maximized: saved?.maximized ?? false };
}
