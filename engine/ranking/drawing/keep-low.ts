import { type Card, lowRankOf, type Rank, rankOf, suitIndexOf } from '../../cards/card';
import { at } from '../../lists';
import type { DrawSpot, Keep } from './keep';

interface LowRules {
  rankOf(card: Card): Rank;
  /** The top card of the weakest low that is worth drawing to while there is time. All other limits follow from it. */
  goodTop: Rank;
}

/* An eight in deuce-to-seven is as rare as a seven in ace-to-five: 18 sets of ranks make it or better, against 21. */
const ACE_TO_FIVE: LowRules = { rankOf: lowRankOf, goodTop: 7 };
const DEUCE_TO_SEVEN: LowRules = { rankOf, goodTop: 8 };

export function keepAceToFive(hand: readonly Card[], spot: DrawSpot): Keep {
  const different = oneOfEachRank(ACE_TO_FIVE, hand);
  return (different.length === 5 && madeLow(ACE_TO_FIVE, different, spot)) || lowCards(ACE_TO_FIVE, different, spot);
}

export function keepDeuceToSeven(hand: readonly Card[], spot: DrawSpot): Keep {
  const different = oneOfEachRank(DEUCE_TO_SEVEN, hand);
  const isSpoiled = different.length === 5 && (isRow(different) || isOneSuit(different));
  const made = different.length === 5 && !isSpoiled && madeLow(DEUCE_TO_SEVEN, different, spot);
  if (made) {
    const leavesStraightDraw = made.why === 'break-early' && isOpenEnded(made.cards);
    return leavesStraightDraw ? { cards: different, why: 'pat-no-draw' } : made;
  }
  const { cards: low, why } = lowCards(DEUCE_TO_SEVEN, different, spot);
  if (isSpoiled && low.length === 4 && rankOf(at(different, 4)) <= DEUCE_TO_SEVEN.goodTop + 1) {
    const isBetterWithGap = isOpenEnded(low) || (isRow(low) && rankOf(at(different, 4)) === 7);
    return { cards: isBetterWithGap ? different.toSpliced(3, 1) : low, why: 'break-spoiled' };
  }
  const cards = inMixedSuits(low, hand);
  // In the last draw, even a poor draw of one card comes in more often than a good one of two.
  if (spot.drawsLeft > 1) {
    if (isOpenEnded(cards)) return { cards: withoutSixOrTop(cards), why: 'avoid-straight' };
    if (cards.length === 4 && isOneSuit(cards) && rankOf(at(cards, 3)) === DEUCE_TO_SEVEN.goodTop)
      return { cards: cards.slice(0, 3), why: 'avoid-flush' };
  }
  return { cards, why: why === 'keep-low' && rankOf(at(cards, 0)) === 2 ? 'keep-deuce' : why };
}

/** From the lowest up. */
function oneOfEachRank(rules: LowRules, hand: readonly Card[]): Card[] {
  const cards: Card[] = [];
  for (const card of hand) {
    const higher = cards.findIndex((other) => rules.rankOf(other) >= rules.rankOf(card));
    if (higher < 0) cards.push(card);
    else if (rules.rankOf(at(cards, higher)) !== rules.rankOf(card)) cards.splice(higher, 0, card);
  }
  return cards;
}

/**
 * In the ranks of deuce-to-seven: an eight is always pat. A nine is broken for a good draw if three draws are left, or
 * two against a pat hand. A ten or a jack is pat in the last draw, where it is ahead of any hand that takes a card.
 */
function madeLow(rules: LowRules, cards: Card[], { drawsLeft, facesPat }: DrawSpot): Keep | null {
  const aboveGood = (place: number): number => rules.rankOf(at(cards, place)) - rules.goodTop;
  const [top, second] = [aboveGood(4), aboveGood(3)];
  const four = cards.slice(0, 4);
  if (top <= 0) return { cards, why: 'pat-low' };
  if (top === 1) {
    if (second < 0 && drawsLeft > (facesPat ? 1 : 2)) return { cards: four, why: 'break-early' };
    return { cards, why: facesPat || drawsLeft > 2 ? 'pat-no-draw' : 'pat-ahead' };
  }
  if (top > 3 || drawsLeft > 1) return null;
  if (!facesPat) return { cards, why: 'pat-ahead' };
  return second <= 1 ? { cards: four, why: 'break-behind' } : null;
}

/** A higher card is worth keeping only where it leaves few cards to draw, and the more so in the last draw. */
function lowCards(rules: LowRules, different: Card[], { drawsLeft, facesPat }: DrawSpot): Keep {
  /** How far above a good top card the highest may be, by the number of cards kept. */
  const leeway = drawsLeft > 1 ? [-1, -1, 0, 0] : [0, 0, 1, facesPat ? 1 : 2];
  const aboveGood = (card: Card): number => rules.rankOf(card) - rules.goodTop;
  const last = different.findLastIndex((card, place) => place < 4 && aboveGood(card) <= at(leeway, place));
  if (last < 0) return { cards: [], why: 'keep-nothing' };
  return {
    cards: different.slice(0, last + 1),
    why: aboveGood(at(different, last)) > 0 ? 'keep-for-last' : 'keep-low',
  };
}

const isOneSuit = (cards: Card[]): boolean => cards.every((card) => suitIndexOf(card) === suitIndexOf(at(cards, 0)));
const isRow = (cards: Card[]): boolean => rankOf(at(cards, cards.length - 1)) - rankOf(at(cards, 0)) < cards.length;

/** Four in a row, or three from the four up. 2-3-4-5 is open at one end only, since the ace is high. */
function isOpenEnded(cards: Card[]): boolean {
  return cards.length >= 3 && isRow(cards) && rankOf(at(cards, 0)) >= (cards.length === 4 ? 3 : 4);
}

/** Every straight up to the ten holds a six, and the best hand does not. */
function withoutSixOrTop(cards: Card[]): Card[] {
  return rankOf(at(cards, cards.length - 1)) > 7 ? cards.slice(0, -1) : cards.filter((card) => rankOf(card) !== 6);
}

/** Of a pair, the card stays that rules out a flush. */
function inMixedSuits(cards: Card[], hand: readonly Card[]): Card[] {
  if (cards.length < 2 || !isOneSuit(cards)) return cards;
  const twin = hand.find((card) => !cards.includes(card) && cards.some((kept) => rankOf(kept) === rankOf(card)));
  return twin === undefined ? cards : cards.map((card) => (rankOf(card) === rankOf(twin) ? twin : card));
}
