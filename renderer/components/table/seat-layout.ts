import { ownCardCount } from '#engine/games/definition';
import { GAMES } from '#engine/games/games';
import type { HandSetup } from '#engine/hand/record';

/** A point on the table's canvas, in em. */
export interface Point {
  x: number;
  y: number;
}

export interface SeatPosition {
  seat: Point;
  wager: Point;
  button: Point;
}

export const CANVAS = { width: 62, height: 40 };
export const CENTRE: Point = { x: 31, y: 19 };

const place = (
  x: number,
  y: number,
  wagerX: number,
  wagerY: number,
  buttonX: number,
  buttonY: number,
): SeatPosition => ({
  seat: { x, y },
  wager: { x: wagerX, y: wagerY },
  button: { x: buttonX, y: buttonY },
});

// Placed by hand, so that seven-card hands, wagers and the board never touch. The right side mirrors the left.
const BOTTOM = place(31, 35, 31, 28, 21.2, 32.6);
/** The hero's cards are larger than the others', and five of them reach under the usual place of the button. */
const BOTTOM_WIDE: SeatPosition = { ...BOTTOM, button: { x: 19, y: 32.6 } };
const TOP = place(31, 4, 31, 10, 26, 9.6);
const LOW_INNER = place(12.8, 33.2, 21.5, 28.2, 18.2, 30.6);
const LOW = place(10, 31, 20, 27, 17.4, 29.6);
const LOW_OUTER = place(7.2, 24, 16.4, 24.4, 14.2, 21.9);
const MIDDLE = place(7.2, 19.2, 16, 21, 14.7, 18.2);
const HIGH_OUTER = place(7.2, 12.8, 16.2, 16.4, 14.4, 13.6);
const HIGH = place(12.5, 7, 20.5, 12.8, 15.8, 12.9);
const HIGH_INNER = place(18.4, 4.4, 21.6, 10.8, 16.8, 10.4);
const TOP_SIDE = place(22, 4.2, 24, 10.4, 19, 10);

/** For each size of table, the left side from the bottom up. */
const LEFT_SIDES: SeatPosition[][] = [
  [],
  [],
  [],
  [HIGH],
  [MIDDLE],
  [LOW_OUTER, HIGH_INNER],
  [LOW, HIGH_OUTER],
  [LOW, MIDDLE, HIGH_INNER],
  [LOW, MIDDLE, HIGH],
  [LOW_INNER, LOW_OUTER, HIGH_OUTER, TOP_SIDE],
  [LOW_INNER, LOW_OUTER, HIGH_OUTER, HIGH_INNER],
];

function mirrored({ seat, wager, button }: SeatPosition): SeatPosition {
  const flip = ({ x, y }: Point): Point => ({ x: CANVAS.width - x, y });
  return { seat: flip(seat), wager: flip(wager), button: flip(button) };
}

/** Clockwise from the bottom. A record with more players than any table seats gets a plain ring. */
function placesFor(count: number, bottom: SeatPosition): SeatPosition[] {
  const left = LEFT_SIDES[count];
  if (left) return [bottom, ...left, ...(count % 2 === 0 ? [TOP] : []), ...left.map(mirrored).reverse()];
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    const onRing = (size: number): Point => ({
      x: CENTRE.x - 25 * size * Math.sin(angle),
      y: 20 + 15.5 * size * Math.cos(angle),
    });
    return { seat: onRing(1), wager: onRing(0.6), button: onRing(0.72) };
  });
}

/** Gives each seat number its place, with the hero at the bottom. A practice table keeps its empty chairs. */
export function seatPlaces(
  { game, players, seatCount }: HandSetup,
  hero: number | null,
): (seat: number) => SeatPosition {
  const seats = seatCount
    ? Array.from({ length: seatCount }, (_, index) => index + 1)
    : players.map(({ seat }) => seat);
  const places = placesFor(seats.length, ownCardCount(GAMES[game]) > 4 ? BOTTOM_WIDE : BOTTOM);
  const bottom = seats.indexOf(players[hero ?? players.length - 1]?.seat ?? 0);
  const indexOf = (seat: number): number => (seats.includes(seat) ? seats.indexOf(seat) : seats.length - 1);
  return (seat) => places[(indexOf(seat) - bottom + seats.length) % seats.length] ?? BOTTOM;
}

export function positioned({ x, y }: Point): Record<string, string> {
  return { left: `${x}em`, top: `${y}em`, '--to-centre': `${CENTRE.x - x}em ${CENTRE.y - y}em` };
}
