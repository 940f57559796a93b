import { expect, test } from 'vitest';
import { DECK_SIZE } from '#engine/cards/card';
import { highValue } from '#engine/ranking/high';
import { lowValue } from '#engine/ranking/low';
import { CATEGORIES, categoryOf, lowRanksOf, NO_LOW } from '#engine/ranking/value';
import { combinations, range, sum } from '#engine/lists';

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
  const counts = [...tally(highValue, range(DECK_SIZE))];
  const byCategory = CATEGORIES.map((category) => {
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
  const counts = tally(lowValue, aceToNine);
  counts.delete(NO_LOW);
  const lows = [...counts.keys()].sort((a, b) => a - b).map((value) => Number(lowRanksOf(value).join('')));
  expect([lows.length, lows[0], lows.at(-1)]).toEqual([56, 54321, 87654]);
  expect(lows).toEqual(lows.toSorted((a, b) => a - b));
  expect(new Set(counts.values())).toEqual(new Set([1024]));
});
