import type { Card } from '#engine/cards/card';
import { parseCards } from '#engine/cards/notation';

export function cards(text: string): Card[] {
  const parsed = parseCards(text);
  if (!parsed.ok) throw new Error(`Not a card: ${parsed.badCard}`);
  return parsed.cards;
}

export function card(text: string): Card {
  return cards(text)[0]!;
}
