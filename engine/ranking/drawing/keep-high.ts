import { type Card, rankOf, suitIndexOf } from '../../cards/card';
import { at } from '../../lists';
import { madeCards } from '../categories';
import type { Ranking } from '../ranking';
import type { DrawSpot, Keep } from './keep';

const QUEEN = 12;

/** Keeps what is made. With nothing made it draws to four of a suit or in a row, or else keeps high cards. */
export function keepHigh(ranking: Ranking, hand: readonly Card[], { overlooksDraws }: DrawSpot): Keep {
  const value = ranking.value(hand);
  const category = ranking.categoryOf(value);
  if (madeCards(category) === 5) return { cards: [...hand], why: 'pat' };
  if (category !== 'high-card') {
    const made = ranking.ranksOf(value).slice(0, madeCards(category));
    return { cards: hand.filter((card) => made.includes(rankOf(card))), why: 'keep-made' };
  }
  const descending = hand.toSorted((a, b) => b - a);
  if (!overlooksDraws) {
    for (const suit of [0, 1, 2, 3]) {
      const cards = hand.filter((card) => suitIndexOf(card) === suit);
      if (cards.length === 4) return { cards, why: 'flush-draw' };
    }
    for (const cards of [descending.slice(0, 4), descending.slice(1)]) {
      if (rankOf(at(cards, 0)) - rankOf(at(cards, 3)) === 3) return { cards, why: 'straight-draw' };
    }
  }
  return {
    cards: descending.filter((card, place) => place === 0 || (place === 1 && rankOf(card) >= QUEEN)),
    why: 'keep-high',
  };
}
