import { type Card, lowRankOf, type Rank } from '../cards/card';
import { distinct } from '../lists';
import { LOW_QUALIFIER, type LowValue, NO_LOW } from './value';

/** The different ranks of eight or below, lowest first. */
export function qualifyingRanks(cards: readonly Card[]): Rank[] {
  return distinct(cards.map(lowRankOf))
    .filter((rank) => rank <= LOW_QUALIFIER)
    .sort((a, b) => a - b);
}

/** The best eight-or-better low among the cards. Straights and flushes do not count against it. */
export function lowValue(cards: readonly Card[]): LowValue {
  const ranks = qualifyingRanks(cards);
  return ranks.length < 5 ? NO_LOW : ranks.slice(0, 5).reduce((value, rank) => value | (1 << (rank - 1)), 0);
}
