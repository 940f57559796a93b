import { range } from '../lists';
import { type Card, CARD_ID_COUNT, isKnown, rankOf } from './card';

/** The cards that a game is played with, ascending. */
export type Deck = readonly Card[];

export const STANDARD_DECK: Deck = range(CARD_ID_COUNT);
export const SIX_TO_ACE: Deck = STANDARD_DECK.filter((card) => rankOf(card) >= 6);

/** The first known card that the deck lacks. */
export function foreignCard(deck: Deck, cards: readonly Card[]): Card | undefined {
  return deck === STANDARD_DECK ? undefined : cards.find((card) => isKnown(card) && !deck.includes(card));
}

export function unseenCards(deck: Deck, seen: readonly Card[]): Card[] {
  return deck.filter((card) => !seen.includes(card));
}
