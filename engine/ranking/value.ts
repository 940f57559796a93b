import type { Rank } from '../cards/card';
import { at } from '../lists';
import type { Category } from './categories';

/**
 * What a hand is worth. In every ranking, higher is better. From the top, its bits hold the ranking's tag, the
 * category's level, and five ranks in the order in which they are compared. Kings with A-J-8 are "pair K K A J 8".
 */
export type Value = number;

/** Worse than every hand: what cards are worth that miss a qualifier. */
export const NO_HAND: Value = 0;

/** Whether higher or lower cards win. */
export type Side = 'high' | 'low';

const PLACES = 5;
export const LEVEL_SHIFT = 20;
export const RANK_BITS = (1 << LEVEL_SHIFT) - 1;
const TAG_SHIFT = 24;

/** How one ranking writes its values. */
export interface Scale<Kind extends Category = Category> {
  /** Tells this ranking's values from all others. It is never stored. */
  tag: number;
  side: Side;
  /** From worst to best, sixteen at most. */
  categories: readonly Kind[];
  valueOf(category: Kind, ranks: readonly Rank[]): Value;
  categoryOf(value: Value): Kind;
  /** Fewer than five where fewer cards play. */
  ranksOf(value: Value): Rank[];
}

export function scale<Kind extends Category>(tag: number, side: Side, categories: readonly Kind[]): Scale<Kind> {
  // Where low cards win, the ranks are inverted.
  const inverted = side === 'low' ? RANK_BITS : 0;
  return {
    tag,
    side,
    categories,
    valueOf(category, ranks) {
      let bits = 0;
      for (let place = 0; place < PLACES; place++) bits = (bits << 4) | (ranks[place] ?? 0);
      return (tag << TAG_SHIFT) | (categories.indexOf(category) << LEVEL_SHIFT) | (bits ^ inverted);
    },
    categoryOf: (value) => at(categories, levelOf(value)),
    ranksOf(value) {
      const bits = value ^ inverted;
      const ranks = [(bits >> 16) & 15, (bits >> 12) & 15, (bits >> 8) & 15, (bits >> 4) & 15, bits & 15];
      return (bits & 15) > 0 ? ranks : ranks.filter((rank) => rank > 0);
    },
  };
}

/** The category's place among those of its ranking. */
export function levelOf(value: Value): number {
  return (value >> LEVEL_SHIFT) & 15;
}

export function tagOf(value: Value): number {
  return value >> TAG_SHIFT;
}
