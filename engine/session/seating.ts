import { pick, type Random } from '../cards/random';
import type { Chips } from '../chips';
import { hasButton } from '../games/definition';
import { gameOf } from '../games/games';
import { standardPosts } from '../hand/betting/forced-bets';
import type { HandSetup, Player } from '../hand/record';
import { moveButton, type MovedButton, passButton, type Positions, positionsFrom, resumeButton } from './button';
import type { Terms } from './schedule';

export interface Chair {
  seat: number;
  name: string;
  stack: Chips;
}

/** The table is drawn with this seat in front. */
export const FRONT_SEAT = 1;

/** The seat of a hand's player, once the table is turned so that `hero` sits in front. */
export function seatBesideHero(player: number, hero: number, count: number): number {
  return FRONT_SEAT + ((player - hero + count) % count);
}

export interface LastHand {
  /** Null until there has been a game with a button. */
  positions: Positions | null;
  seats: number[];
  /** The hand had no button, and `positions` is where it waits. */
  buttonWaits?: boolean;
}

/** The set-up of the next hand for those who have chips. */
export function seatNextHand(
  terms: Terms,
  chairs: readonly Chair[],
  last: LastHand | null,
  random: Random,
): { setup: HandSetup; positions: Positions | null } {
  const seated = chairs
    .filter(({ stack }) => stack > 0)
    .map(({ seat, name, stack }): Player => ({ seat, name, stack }));
  const occupied = seated.map(({ seat }) => seat);
  const base = { ...terms, seatCount: chairs.length };
  if (!hasButton(gameOf(terms))) {
    const setup = { ...base, players: seated, buttonSeat: null };
    const waiting =
      last?.positions && !last.buttonWaits
        ? moveButton(last.positions, last.seats, occupied, terms.house)
        : last?.positions;
    return { setup: { ...setup, posts: standardPosts(setup) }, positions: waiting ?? null };
  }

  const { move, ...positions } = nextButton(terms, occupied, last, random);
  const players = [
    ...seated.filter(({ seat }) => seat > positions.button),
    ...seated.filter(({ seat }) => seat <= positions.button),
  ];
  const setup = { ...base, players, buttonSeat: positions.button, buttonMove: move };
  return { setup: { ...setup, posts: standardPosts(setup, occupied.includes(positions.smallBlind)) }, positions };
}

/** The first button is drawn by lot. One that posts a blind is never dead, and always moves on. */
function nextButton(terms: Terms, occupied: number[], last: LastHand | null, random: Random): MovedButton {
  const { house } = terms;
  if (!last?.positions) return { ...positionsFrom(pick(occupied, random), occupied, house), move: 'button.moves' };
  if (gameOf(terms).forcedBet === 'button-blind') {
    const staysPut = last.buttonWaits && occupied.includes(last.positions.button);
    return staysPut
      ? { ...positionsFrom(last.positions.button, occupied, house), move: 'mixed.button' }
      : passButton(last.positions, last.seats, occupied, house);
  }
  return last.buttonWaits
    ? resumeButton(last.positions, occupied, house)
    : moveButton(last.positions, last.seats, occupied, house);
}
