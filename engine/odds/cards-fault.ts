import { type Card, repeatedCard } from '../cards/card';
import { type Deck, foreignCard } from '../cards/deck';

/** What is wrong with cards that someone typed. `hand` is null for the board. */
export type CardsFault =
  | { fault: 'hand-count'; most: number }
  | { fault: 'card-count'; hand: number | null; given: number; least: number; most: number }
  | { fault: 'unknown-card'; hand: number | null }
  | { fault: 'deck-too-short'; missing: number }
  | { fault: 'not-in-deck'; card: Card }
  | { fault: 'twice'; card: Card };

/** Why these cards cannot all come from one deck. */
export function deckFault(deck: Deck, cards: readonly Card[]): CardsFault | null {
  const foreign = foreignCard(deck, cards);
  if (foreign !== undefined) return { fault: 'not-in-deck', card: foreign };
  const card = repeatedCard(cards);
  return card === undefined ? null : { fault: 'twice', card };
}
