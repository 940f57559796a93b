import type { Card } from '#engine/cards/card';

/** `high` and `low` ring a card that decides or is being explained; `dim` fades one that does not play. */
export type CardMark = 'high' | 'low' | 'dim';
export type CardMarks = ReadonlyMap<Card, CardMark>;

/** Where a card is named twice, the later mark holds. */
export function marksFor(...groups: [cards: readonly Card[], mark: CardMark][]): CardMarks {
  return new Map(groups.flatMap(([cards, mark]) => cards.map((card) => [card, mark] as const)));
}
