import { aceLowOrder, type Card, lowRankOf, suitIndexOf } from '../cards/card';
import { rankRow } from '../cards/names';
import { at } from '../lists';
import { BADUGI_CATEGORIES, kindName } from './categories';
import { decidedAt, decidedByKind, decidingPosition, sharedBy } from './comparing';
import { keepBadugi } from './drawing/keep-badugi';
import type { DroppedCard, Finding } from './findings';
import type { BestHand, Holding, Ranking, Tie } from './ranking';
import { scale, type Value } from './value';

const SCALE = scale(4, 'low', BADUGI_CATEGORIES);
const NO_CARDS: readonly Card[] = [];
/** Above the bits of all ranks. */
const ONE_MORE_CARD = 1 << 14;

/** Only cards of different ranks and different suits play together. More cards beat fewer, then lower beats higher. */
export const badugi: Ranking = {
  ...SCALE,
  id: 'badugi',
  handSize: 4,
  value: (cards, more = NO_CARDS) => valueOf(bestChoice(more.length > 0 ? [...cards, ...more] : cards, 0, 0, 0)),
  cardsFor,
  cardOrder: aceLowOrder,
  name: (value, language, inCase) =>
    `${kindName(SCALE.categoryOf(value), language, inCase)} (${rankRow(SCALE.ranksOf(value))})`,
  compare: (winner, loser) =>
    winner.cards.length > loser.cards.length
      ? decidedByKind(SCALE, 'badugi.compare/more-cards', winner, loser)
      : decidedAt(decidingPosition(SCALE, winner, loser), 'badugi.compare/top-down', winner, loser),
  explainTie,
  misreads,
  keep: (hand, spot) => keepBadugi((cards) => cardsFor(badugi.value(cards), cards), hand, spot),
};

/**
 * Tries each card from `index` on beside the ranks and suits that play already, one bit each. The score counts the
 * cards, less their rank bits: of two equally long hands, the one with the smaller bits has the lower top card.
 */
function bestChoice(cards: readonly Card[], index: number, ranks: number, suits: number): number {
  const card = cards[index];
  if (card === undefined) return -ranks;
  const without = bestChoice(cards, index + 1, ranks, suits);
  const [rank, suit] = [1 << lowRankOf(card), 1 << suitIndexOf(card)];
  if (ranks & rank || suits & suit) return without;
  return Math.max(without, ONE_MORE_CARD + bestChoice(cards, index + 1, ranks | rank, suits | suit));
}

function valueOf(score: number): Value {
  const ranks: number[] = [];
  for (let bits = -score & (ONE_MORE_CARD - 1); bits !== 0; bits ^= 1 << at(ranks, ranks.length - 1))
    ranks.push(31 - Math.clz32(bits));
  return SCALE.valueOf(BADUGI_CATEGORIES[ranks.length - 1] ?? 'one-card', ranks);
}

function cardsFor(value: Value, cards: readonly Card[]): Card[] {
  const ranks = SCALE.ranksOf(value);
  const chosen: Card[] = [];
  const completes = (): boolean => {
    if (chosen.length === ranks.length) return true;
    for (const card of cards) {
      if (lowRankOf(card) !== ranks[chosen.length] || chosen.some((other) => sameSuit(card, other))) continue;
      chosen.push(card);
      if (completes()) return true;
      chosen.pop();
    }
    return false;
  };
  completes();
  return chosen;
}

const sameSuit = (card: Card, other: Card): boolean => suitIndexOf(card) === suitIndexOf(other);

function explainTie(tie: Tie): Finding[] {
  const unused = tie.tied.flatMap(({ player, own, cards }) =>
    own.filter((card) => !cards.includes(card)).map((card) => ({ player, card })),
  );
  const [lowest] = unused.toSorted((a, b) => aceLowOrder(a.card) - aceLowOrder(b.card));
  return [
    { id: 'pot.split', ...sharedBy(tie) },
    lowest ? { id: 'badugi.compare/unused', ...lowest } : { id: 'hand.suits-equal' },
  ];
}

function misreads({ value, cards }: BestHand, { player, own }: Holding): Finding[] {
  const unused = own.filter((card) => !cards.includes(card)).sort((a, b) => aceLowOrder(a) - aceLowOrder(b));
  if (unused.length === 0 || cards.length === 4) return [];
  return [{ id: 'badugi.hand/dropped', player, value, dropped: unused.map((card) => whyDropped(card, cards)) }];
}

function whyDropped(card: Card, playing: Card[]): DroppedCard {
  const ofItsRank = playing.find((other) => lowRankOf(other) === lowRankOf(card));
  if (ofItsRank !== undefined) return { card, beside: ofItsRank, shares: 'rank' };
  const ofItsSuit = playing.filter((other) => sameSuit(card, other));
  return { card, beside: at(ofItsSuit, 0), shares: 'suit' };
}
