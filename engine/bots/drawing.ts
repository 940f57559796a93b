import { type Card, rankOf, suitIndexOf } from '../cards/card';
import type { Random } from '../cards/random';
import { at, bestBy, combinations, distinct } from '../lists';
import { dealAtRandom, forEachDeal, slotsFor } from '../odds/deals';
import { highValue } from '../ranking/high';
import { categoryOf, MADE_CARDS, ranksOf } from '../ranking/value';

export interface Keep {
  cards: Card[];
  why: 'pat' | 'keep-made' | 'flush-draw' | 'straight-draw' | 'keep-high' | 'best-draw';
}

const QUEEN = 12;

/** Keeps what is made. With nothing made it draws to a flush or an open straight if it `seesDraws`, else keeps high cards. */
export function keepByRule(hand: readonly Card[], seesDraws: boolean): Keep {
  const value = highValue(hand);
  const category = categoryOf(value);
  if (MADE_CARDS[category] === 5) return { cards: [...hand], why: 'pat' };
  if (category !== 'high-card') {
    const made = ranksOf(value).slice(0, MADE_CARDS[category]);
    return { cards: hand.filter((card) => made.includes(rankOf(card))), why: 'keep-made' };
  }
  const descending = hand.toSorted((a, b) => b - a);
  if (seesDraws) {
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

/** Hands as they are after an ordinary draw, with how many cards each took. */
export function typicalDraws(
  unseen: readonly Card[],
  count: number,
  random: Random,
): { cards: Card[]; drew: number }[] {
  const deck = [...unseen];
  const ten = slotsFor([], 10);
  return Array.from({ length: count }, () => {
    dealAtRandom([ten], deck, random);
    const { cards: kept } = keepByRule(ten.cards.slice(0, 5), true);
    return { cards: [...kept, ...ten.cards.slice(5 + kept.length)], drew: 5 - kept.length };
  });
}

const RIVAL_HANDS = 400;

/** Compares the rule's draw with every draw of up to two cards, by how often the result beats typical hands. */
export function keepByCounting(
  hand: readonly Card[],
  unseen: readonly Card[],
  opponents: number,
  random: Random,
): Keep {
  const byRule = keepByRule(hand, true);
  if (byRule.why === 'pat' || byRule.cards.length < 2) return byRule;
  const rivals = Int32Array.from(typicalDraws(unseen, RIVAL_HANDS, random), ({ cards }) => highValue(cards)).sort();
  const beats = Array.from({ length: RIVAL_HANDS + 1 }, (_, count) => (count / RIVAL_HANDS) ** (opponents + 1));
  const prospects = (kept: Card[]): number => {
    const drawn = slotsFor(kept, 5);
    let total = 0;
    let outcomes = 0;
    forEachDeal([drawn], unseen, () => {
      total += beats[countBelow(rivals, highValue(drawn.cards))] ?? 0;
      outcomes++;
    });
    // A small bonus for the rule's draw keeps sampling noise from choosing an odd one.
    return total / outcomes + (kept === byRule.cards ? 0.01 : 0);
  };
  const cards = at(bestBy([byRule.cards, ...combinations(hand, 4), ...combinations(hand, 3)], prospects), 0);
  if (cards === byRule.cards) return byRule;
  return {
    cards,
    why: cards.length === 4 && distinct(cards.map(suitIndexOf)).length === 1 ? 'flush-draw' : 'best-draw',
  };
}

function countBelow(ascending: Int32Array, value: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ascending[middle] ?? 0) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
