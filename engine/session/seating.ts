import { pick, type Random } from '../cards/random';
import type { Chips } from '../chips';
import { hasButton } from '../games/definition';
import { GAMES } from '../games/games';
import { stakesFrom } from '../games/stakes';
import { standardPosts } from '../hand/betting/forced-bets';
import type { HandSetup, Player } from '../hand/record';
import { at, range } from '../lists';
import { moveButton, type Positions, positionsFrom } from './button';
import type { TableConfig } from './table-config';

export interface Chair {
  seat: number;
  name: string;
  stack: Chips;
}

export const HERO_SEAT = 1;
export const HOUSE_NAMES = ['Hero', 'Mara', 'Jonas', 'Ilse', 'Anton', 'Bea', 'Theo', 'Rosa', 'Emil', 'Nora'];
const UNEVEN_STACK_PERCENTS = [10, 15, 25, 40, 60, 100, 150];

/** The seat of a hand's player, once the table is turned so that `hero` has the learner's. */
export function seatBesideHero(player: number, hero: number, count: number): number {
  return HERO_SEAT + ((player - hero + count) % count);
}

export function takeSeats(config: TableConfig, random: Random): Chair[] {
  return range(config.seats).map((index) => {
    const seat = index + 1;
    return { seat, name: at(HOUSE_NAMES, index), stack: buyIn(config, seat, random) };
  });
}

export function buyIn({ stack, bet, ante, botStacks }: TableConfig, seat: number, random: Random): Chips {
  if (seat === HERO_SEAT || botStacks === 'equal') return stack;
  return Math.max(bet + ante, Math.round((stack * pick(UNEVEN_STACK_PERCENTS, random)) / 100));
}

export interface LastHand {
  positions: Positions | null;
  seats: number[];
}

/** The set-up of the next hand for those who have chips. The first button is drawn by lot. */
export function seatNextHand(
  config: TableConfig,
  chairs: readonly Chair[],
  last: LastHand | null,
  random: Random,
): { setup: HandSetup; positions: Positions | null } {
  const { game: id, limit, house } = config;
  const game = GAMES[id];
  const seated: Player[] = chairs.filter(({ stack }) => stack > 0);
  const occupied = seated.map(({ seat }) => seat);
  const base = {
    game: id,
    limit,
    house,
    stakes: stakesFrom(game, limit === 'fixed-limit', config),
    seatCount: chairs.length,
  };
  if (!hasButton(game)) {
    const setup = { ...base, players: seated, buttonSeat: null };
    return { setup: { ...setup, posts: standardPosts(setup) }, positions: null };
  }

  const { move, ...positions } = last?.positions
    ? moveButton(last.positions, last.seats, occupied, house)
    : { ...positionsFrom(pick(occupied, random), occupied, house), move: 'button.moves' as const };
  const players = [
    ...seated.filter(({ seat }) => seat > positions.button),
    ...seated.filter(({ seat }) => seat <= positions.button),
  ];
  const setup = { ...base, players, buttonSeat: positions.button, buttonMove: move };
  return { setup: { ...setup, posts: standardPosts(setup, occupied.includes(positions.smallBlind)) }, positions };
}
