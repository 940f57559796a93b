import { expect, test } from 'vitest';
import { CARD_ID_COUNT } from '#engine/cards/card';
import { combinations, range, sum } from '#engine/lists';
import { HIGH_CATEGORIES } from '#engine/ranking/categories';
import { eightOrBetter } from '#engine/ranking/eight-or-better';
import { categoryOf, ranksOf } from '#engine/ranking/rankings';
import { highValue } from '#engine/ranking/tables/high-value';
import { NO_HAND } from '#engine/ranking/value';

/** How many of the five-card hands have each value. */
function tally(value: (cards: number[]) => number, deck: number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const [place, first] of deck.entries()) {
    for (const rest of combinations(deck.slice(place + 1), 4)) {
      const key = value([first, ...rest]);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  return counts;
}

test('the 2,598,960 five-card hands fall into the known numbers of hands and of different values', () => {
  const counts = [...tally(highValue, range(CARD_ID_COUNT))];
  const byCategory = HIGH_CATEGORIES.map((category) => {
    const hands = counts.filter(([value]) => categoryOf(value) === category).map(([, count]) => count);
    return [category, sum(hands), hands.length];
  });
  expect(byCategory).toEqual([
    ['high-card', 1_302_540, 1277],
    ['pair', 1_098_240, 2860],
    ['two-pair', 123_552, 858],
    ['trips', 54_912, 858],
    ['straight', 10_200, 10],
    ['flush', 5108, 1277],
    ['full-house', 3744, 156],
    ['quads', 624, 156],
    ['straight-flush', 40, 10],
  ]);
});

test('there are 56 lows, each in 1,024 suitings, ordered like five-digit numbers', () => {
  const aceToNine = [...range(32), 48, 49, 50, 51];
  const counts = tally(eightOrBetter.value, aceToNine);
  counts.delete(NO_HAND);
  const lows = [...counts.keys()].sort((a, b) => b - a).map((value) => Number(ranksOf(value).join('')));
  expect([lows.length, lows[0], lows.at(-1)]).toEqual([56, 54321, 87654]);
  expect(lows).toEqual(lows.toSorted((a, b) => a - b));
  expect(new Set(counts.values())).toEqual(new Set([1024]));
});
