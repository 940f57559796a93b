import { type Card, CARD_ID_COUNT, rankOf, suitIndexOf } from '../cards/card';
import { seededRandom } from '../cards/random';
import type { DrawReason } from '../hand/bot-reasons';
import { at, combinations, distinct, firstBestBy, range } from '../lists';
import { madeCards } from '../ranking/categories';
import { categoryOf, ranksOf } from '../ranking/rankings';
import { highValue } from '../ranking/tables/high-value';
import { countDeals, dealAtRandom, forEachDeal, slotsFor } from './deals';

interface Keep {
  cards: Card[];
  why: DrawReason;
}

const QUEEN = 12;

/** Keeps what is made. With nothing made it draws to four of a suit or in a row if it `seesDraws`, else keeps high cards. */
export function keepByRule(hand: readonly Card[], seesDraws: boolean): Keep {
  const value = highValue(hand);
  const category = categoryOf(value);
  if (madeCards(category) === 5) return { cards: [...hand], why: 'pat' };
  if (category !== 'high-card') {
    const made = ranksOf(value).slice(0, madeCards(category));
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

const TYPICAL_HANDS = 6000;
let typical: Map<number | null, Int32Array> | undefined;

/** The values of hands after a draw by the rule, ascending: by how many cards were drawn, and under null all of them. */
function typicalValues(): Map<number | null, Int32Array> {
  const random = seededRandom(1);
  const deck = range(CARD_ID_COUNT);
  const ten = slotsFor([], 10);
  const hands = range(TYPICAL_HANDS).map(() => {
    dealAtRandom([ten], deck, random);
    const { cards: kept } = keepByRule(ten.cards.slice(0, 5), true);
    return { value: highValue([...kept, ...ten.cards.slice(5 + kept.length)]), drew: 5 - kept.length };
  });
  return new Map(
    [null, ...distinct(hands.map(({ drew }) => drew))].map((count) => {
      const alike = hands.filter(({ drew }) => count === null || drew === count);
      return [count, Int32Array.from(alike, ({ value }) => value).sort()];
    }),
  );
}

/** The share of typical final hands that a value beats, among those that drew this many cards or among all. */
export function standing(value: number, drew: number | null): number {
  typical ??= typicalValues();
  const values = typical.get(drew);
  return values ? countBelow(values, value) / values.length : standing(value, null);
}

/** Compares the rule's draw with every draw of one or two cards, by how often the result beats typical hands. */
export function keepByCounting(hand: readonly Card[], unseen: readonly Card[], opponents: number): Keep {
  const byRule = keepByRule(hand, true);
  if (byRule.why === 'pat') return byRule;
  const prospects = (kept: Card[]): number => {
    let total = 0;
    // Whoever stays for the draw holds more than a typical hand, so it counts one opponent more.
    const outcomes = forEachDraw(kept, unseen, (value) => (total += standing(value, null) ** (opponents + 1)));
    // Where it is close, the draw that a learner would expect wins.
    return total / outcomes + (kept === byRule.cards ? 0.02 : 0);
  };
  const cards = firstBestBy([byRule.cards, ...combinations(hand, 4), ...combinations(hand, 3)], prospects);
  if (cards === byRule.cards) return byRule;
  return {
    cards,
    why: cards.length === 4 && distinct(cards.map(suitIndexOf)).length === 1 ? 'flush-draw' : 'best-draw',
  };
}

const SAMPLED_DRAWS = 600;

/** Visits the value of every draw of up to two cards, or of a fixed sample of larger ones. Returns how many. */
export function forEachDraw(kept: readonly Card[], unseen: readonly Card[], visit: (value: number) => void): number {
  const drawn = slotsFor(kept, 5);
  if (kept.length >= 3) {
    forEachDeal([drawn], unseen, () => visit(highValue(drawn.cards)));
    return countDeals([drawn], unseen.length);
  }
  const [deck, random] = [[...unseen], seededRandom(1)];
  for (let sample = 0; sample < SAMPLED_DRAWS; sample++) {
    dealAtRandom([drawn], deck, random);
    visit(highValue(drawn.cards));
  }
  return SAMPLED_DRAWS;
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
