import { ACE, type Card, LOW_ACE, type Rank, rankOf, suitIndexOf } from '../../cards/card';
import { HIGH_CATEGORIES, type HighCategory } from '../categories';
import { scale, type Value } from '../value';

/*
 * The definition of high hands. The tables that the product runs on are filled from it, and tested against it.
 * A set of ranks is a number in which bit r stands for rank r.
 */
export type RankSet = number;

export const HIGH_SCALE = scale(0, 'high', HIGH_CATEGORIES);

const only = (rank: Rank): RankSet => 1 << rank;
const highest = (ranks: RankSet): Rank => 31 - Math.clz32(ranks);

/** Fills `made` up to five cards with the highest of the spare ranks. */
function withKickers(category: HighCategory, made: Rank[], spare: RankSet): Value {
  for (let rest = spare; rest !== 0 && made.length < 5; rest ^= only(highest(rest))) made.push(highest(rest));
  return HIGH_SCALE.valueOf(category, made);
}

/** The ace sits above the king or below the two, never in between. */
function straightIn(ranks: RankSet): Rank[] | null {
  const all = ranks & only(ACE) ? ranks | only(LOW_ACE) : ranks;
  const tops = all & (all << 1) & (all << 2) & (all << 3) & (all << 4);
  const top = highest(tops);
  return tops === 0 ? null : [top, top - 1, top - 2, top - 3, top - 4];
}

/** The value of cards of one suit, or 0 if they are fewer than five. */
export function suitedValue(ranks: RankSet): Value {
  const straight = straightIn(ranks);
  if (straight) return HIGH_SCALE.valueOf('straight-flush', straight);
  return lowestBits(ranks, 5) === null ? 0 : withKickers('flush', [], ranks);
}

/** The value if suits are ignored, from the ranks that are held at least once, twice, three and four times. */
export function unsuitedValue(once: RankSet, twice: RankSet, thrice: RankSet, fourTimes: RankSet): Value {
  const quads = highest(fourTimes);
  const trips = highest(thrice);
  const pair = highest(twice);
  if (fourTimes) return withKickers('quads', [quads, quads, quads, quads], once & ~only(quads));

  const otherPairs = twice & ~only(thrice ? trips : pair);
  const second = highest(otherPairs);
  if (thrice && otherPairs) return HIGH_SCALE.valueOf('full-house', [trips, trips, trips, second, second]);
  const straight = straightIn(once);
  if (straight) return HIGH_SCALE.valueOf('straight', straight);
  if (thrice) return withKickers('trips', [trips, trips, trips], once & ~only(trips));
  if (otherPairs) return withKickers('two-pair', [pair, pair, second, second], once & ~only(pair) & ~only(second));
  return twice ? withKickers('pair', [pair, pair], once & ~only(pair)) : withKickers('high-card', [], once);
}

export function readableHighValue(cards: readonly Card[]): Value {
  const [clubs = 0, diamonds = 0, hearts = 0, spades = 0] = [0, 1, 2, 3].map((suit) =>
    cards.reduce((ranks, card) => (suitIndexOf(card) === suit ? ranks | only(rankOf(card)) : ranks), 0),
  );
  const once = clubs | diamonds | hearts | spades;
  const twice = (clubs & diamonds) | (hearts & spades) | ((clubs | diamonds) & (hearts | spades));
  const thrice = (clubs & diamonds & (hearts | spades)) | (hearts & spades & (clubs | diamonds));
  const unsuited = unsuitedValue(once, twice, thrice, clubs & diamonds & hearts & spades);
  return Math.max(unsuited, ...[clubs, diamonds, hearts, spades].map(suitedValue));
}

/** The lowest `count` of these bits, or null if there are not that many. */
export function lowestBits(bits: number, count: number): number | null {
  let rest = bits;
  for (let taken = 0; taken < count; taken++) {
    if (rest === 0) return null;
    rest &= rest - 1;
  }
  return bits ^ rest;
}
