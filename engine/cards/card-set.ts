import { type Card, isKnown } from './card';

/** Bit operations take 32 bits, so each half of the deck has a number of its own. */
const HALF = 26;

/** A set of known cards, which is far cheaper to fill than a `Set`. */
export class CardSet {
  private lower = 0;
  private upper = 0;

  addAll(cards: readonly Card[]): void {
    for (let index = 0; index < cards.length; index++) {
      const card = cards[index] as Card;
      if (card >= HALF) this.upper |= 1 << (card - HALF);
      else if (isKnown(card)) this.lower |= 1 << card;
    }
  }

  has(card: Card): boolean {
    if (!isKnown(card)) return false;
    return (card >= HALF ? this.upper & (1 << (card - HALF)) : this.lower & (1 << card)) !== 0;
  }
}
