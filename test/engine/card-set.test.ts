import { expect, test } from 'vitest';
import { CARD_ID_COUNT, UNKNOWN_CARD } from '#engine/cards/card';
import { CardSet } from '#engine/cards/card-set';
import { range } from '#engine/lists';

const EVERY_CARD = [UNKNOWN_CARD, ...range(CARD_ID_COUNT)];

function held(...lists: number[][]): number[] {
  const set = new CardSet();
  for (const cards of lists) set.addAll(cards);
  return EVERY_CARD.filter((card) => set.has(card));
}

test('a set holds the cards that were added, and no others', () => {
  for (const card of range(CARD_ID_COUNT)) expect(held([card])).toEqual([card]);
  expect(held([51, 0], [26, 25, 0])).toEqual([0, 25, 26, 51]);
});

test('an unknown card is never in a set', () => {
  expect(held([UNKNOWN_CARD])).toEqual([]);
  expect(held(EVERY_CARD)).toEqual(range(CARD_ID_COUNT));
});
