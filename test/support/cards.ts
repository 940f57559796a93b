import type { Card } from '#engine/cards/card';
import { cardsOf } from '#engine/cards/notation';

export const cards = cardsOf;

export function card(text: string): Card {
  return cards(text)[0]!;
}
