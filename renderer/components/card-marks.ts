import type { Card } from '#engine/cards/card';

/** `high` and `low` ring a card that decides or is being explained; `dim` fades one that does not play. */
export type CardMark = 'high' | 'low' | 'dim';
export type CardMarks = ReadonlyMap<Card, CardMark>;

/** A game's first share has the plain ring, even if it goes to a low. The other ring is for the second half of a split pot. */
export function shareMark(share: number): CardMark {
  return share === 0 ? 'high' : 'low';
}

/** Where a card is named twice, the later mark holds. */
export function marksFor(...groups: [cards: readonly Card[], mark: CardMark][]): CardMarks {
  return new Map(groups.flatMap(([cards, mark]) => cards.map((card) => [card, mark] as const)));
}
