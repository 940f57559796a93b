import type { Rank } from '../cards/card';
import { at } from '../lists';

/** From worst to best. */
export const CATEGORIES = [
  'high-card',
  'pair',
  'two-pair',
  'trips',
  'straight',
  'flush',
  'full-house',
  'quads',
  'straight-flush',
] as const;
export type Category = (typeof CATEGORIES)[number];

/**
 * The category, then the five ranks in the order in which they are compared, four bits each. Higher is better.
 * Kings with A-J-8 are "pair K K A J 8"; the wheel is "straight 5 4 3 2 1".
 */
export type HighValue = number;

/** One bit a rank, the ace lowest. The smaller value is the better low, because the top card weighs most. */
export type LowValue = number;
/** Worse than every low. */
export const NO_LOW: LowValue = 256;
export const LOW_QUALIFIER: Rank = 8;

export function makeHighValue(category: Category, ranks: readonly Rank[]): HighValue {
  let value = CATEGORIES.indexOf(category);
  for (let position = 0; position < 5; position++) value = (value << 4) | (ranks[position] ?? 0);
  return value;
}

export function categoryOf(value: HighValue): Category {
  return at(CATEGORIES, value >> 20);
}

/** Fewer than five where the hand has fewer cards. */
export function ranksOf(value: HighValue): Rank[] {
  const ranks = [(value >> 16) & 15, (value >> 12) & 15, (value >> 8) & 15, (value >> 4) & 15, value & 15];
  return (value & 15) > 0 ? ranks : ranks.filter((rank) => rank > 0);
}

/** From the top down, as a low is read. */
export function lowRanksOf(value: LowValue): Rank[] {
  return [8, 7, 6, 5, 4, 3, 2, 1].filter((rank) => value & (1 << (rank - 1)));
}

/** How many of the five cards make the combination. The rest are kickers. */
export const MADE_CARDS: Record<Category, number> = {
  'high-card': 1,
  pair: 2,
  'two-pair': 4,
  trips: 3,
  straight: 5,
  flush: 5,
  'full-house': 5,
  quads: 4,
  'straight-flush': 5,
};
