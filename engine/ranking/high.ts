import { ACE, type Card, LOW_ACE, type Rank, rankOf, suitIndexOf } from '../cards/card';
import { type Category, type HighValue, makeHighValue } from './value';

/** The value of the best five among one to nine cards. */
export function highValue(cards: readonly Card[]): HighValue {
  const ranks = ranksDescending(cards);
  const flush = flushRanks(cards);
  const withKickers = (category: Category, made: Rank[]): HighValue =>
    makeHighValue(category, [...made, ...ranks.filter((rank) => !made.includes(rank))]);
  const highestSet = (size: number, except?: Rank): Rank | undefined =>
    ranks.find((rank, index) => rank !== except && ranks[index + size - 1] === rank);

  const straightFlush = flush && straightAmong(flush);
  if (straightFlush) return makeHighValue('straight-flush', straightFlush);

  const quads = highestSet(4);
  if (quads) return withKickers('quads', [quads, quads, quads, quads]);

  const trips = highestSet(3);
  const pair = highestSet(2, trips);
  if (trips && pair) return makeHighValue('full-house', [trips, trips, trips, pair, pair]);
  if (flush) return makeHighValue('flush', flush);

  const straight = straightAmong(ranks);
  if (straight) return makeHighValue('straight', straight);
  if (trips) return withKickers('trips', [trips, trips, trips]);
  if (!pair) return makeHighValue('high-card', ranks);

  const lowerPair = highestSet(2, pair);
  return lowerPair ? withKickers('two-pair', [pair, pair, lowerPair, lowerPair]) : withKickers('pair', [pair, pair]);
}

function ranksDescending(cards: readonly Card[]): Rank[] {
  return cards.map(rankOf).sort((a, b) => b - a);
}

function flushRanks(cards: readonly Card[]): Rank[] | undefined {
  for (let suit = 0; suit < 4; suit++) {
    const suited = cards.filter((card) => suitIndexOf(card) === suit);
    if (suited.length >= 5) return ranksDescending(suited);
  }
  return undefined;
}

/** The ace sits above the king or below the two, never in between. */
function straightAmong(descending: readonly Rank[]): Rank[] | undefined {
  const holds = (rank: Rank): boolean => descending.includes(rank === LOW_ACE ? ACE : rank);
  const top = descending.find((rank) => holds(rank - 1) && holds(rank - 2) && holds(rank - 3) && holds(rank - 4));
  return top === undefined ? undefined : [top, top - 1, top - 2, top - 3, top - 4];
}
