import { type Card, lowRankOf, type Rank } from '../../cards/card';
import { at } from '../../lists';
import type { DrawSpot, Keep } from './keep';

const [JACK, QUEEN, KING] = [11, 12, 13];
/** The highest card worth keeping among three, by the draws left: one, two, more. */
const TOP_OF_THREE: Rank[] = [JACK, 9, 8];
const TOP_OF_FEWER: Rank = 7;

/**
 * One card completes a badugi only one time in five, so nearly every badugi is pat. `playing` gives the cards that
 * play together, from the top down.
 */
export function keepBadugi(playing: (cards: readonly Card[]) => Card[], hand: readonly Card[], spot: DrawSpot): Keep {
  const best = playing(hand);
  if (best.length === 4) return madeBadugi(best, spot);
  const topOfThree = at(TOP_OF_THREE, Math.min(spot.drawsLeft, TOP_OF_THREE.length) - 1);
  if (best.length === 3 && lowRankOf(at(best, 0)) <= topOfThree) return { cards: best, why: 'keep-suits' };
  const low = hand.filter((card) => lowRankOf(card) <= TOP_OF_FEWER);
  return low.length > 0 ? { cards: playing(low), why: 'keep-suits' } : { cards: [], why: 'keep-nothing' };
}

function madeBadugi(cards: Card[], { drawsLeft, facesPat }: DrawSpot): Keep {
  const [top, second] = [lowRankOf(at(cards, 0)), lowRankOf(at(cards, 1))];
  if (facesPat && top >= (drawsLeft > 1 ? QUEEN : KING) && second <= 7)
    return { cards: cards.slice(1), why: 'break-behind' };
  if (drawsLeft > 2 && top === KING && second <= 5) return { cards: cards.slice(1), why: 'break-early' };
  return { cards, why: 'pat-badugi' };
}
