import { ACE, aceLowOrder, type Card, CARD_ID_COUNT, lowRankOf, type Rank, rankOf } from '../cards/card';
import { rankRow } from '../cards/names';
import { combinations, distinct } from '../lists';
import { madeCards } from './categories';
import { cardsByRanks, decidedAt, decidingPosition, sharedBy } from './comparing';
import { keepAceToFive } from './drawing/keep-low';
import type { Finding } from './findings';
import { high } from './high';
import { categoriesByTop, categoryByTop } from './lowball';
import type { BestHand, Holding, Ranking } from './ranking';
import { lowestBits } from './tables/readable';
import { NO_HAND, scale, type Value } from './value';

export const LOW_QUALIFIER: Rank = 8;
const SCALE = scale(1, 'low', categoriesByTop(LOW_QUALIFIER, 5));
const NO_CARDS: readonly Card[] = [];

/** One bit for each rank that qualifies, the ace lowest. */
const LOW_BITS = Uint8Array.from({ length: CARD_ID_COUNT }, (_, card) =>
  lowRankOf(card) <= LOW_QUALIFIER ? 1 << (lowRankOf(card) - 1) : 0,
);
/** By those eight bits: the best low, and the lowest three of them (0 if there are fewer). */
const VALUES = Int32Array.from({ length: 256 }, (_, bits) => {
  const five = lowestBits(bits, 5) ?? 0;
  const ranks = [8, 7, 6, 5, 4, 3, 2, 1].filter((rank) => five & (1 << (rank - 1)));
  return ranks[0] ? SCALE.valueOf(categoryByTop(ranks[0], 5), ranks) : NO_HAND;
});
const LOWEST_THREE = Uint8Array.from({ length: 256 }, (_, bits) => lowestBits(bits, 3) ?? 0);

/** The low half of a split game: five different ranks of eight or below. Straights and flushes do not count. */
export const eightOrBetter: Ranking = {
  ...SCALE,
  id: 'eight-or-better',
  handSize: 5,
  value: anyFive,
  cardsFor: (value, cards) => cardsByRanks(SCALE, value, cards),
  cardOrder: aceLowOrder,
  name: (value) => rankRow(SCALE.ranksOf(value)),
  compare: (winner, loser) => decidedAt(decidingPosition(SCALE, winner, loser), 'low.compare', winner, loser),
  explainTie: (tie) => [{ id: 'low.quartered', players: sharedBy(tie).players, low: sharedBy(tie).value }],
  misreads,
  keep: keepAceToFive,
  qualifier: { whyMissed, isInReach },
  evaluators: { any: { value: anyFive, unsuited: anyFive }, 2: { value: twoPlusThree, unsuited: twoPlusThree } },
};

function lowBitsOf(cards: readonly Card[]): number {
  let bits = 0;
  for (let index = 0; index < cards.length; index++) bits |= LOW_BITS[cards[index]!]!;
  return bits;
}

function anyFive(cards: readonly Card[], more: readonly Card[] = NO_CARDS): Value {
  return VALUES[lowBitsOf(cards) | lowBitsOf(more)]!;
}

/** `bits & -bits` is the lowest bit, and `bits &= bits - 1` drops it. */
function twoPlusThree(own: readonly Card[], board: readonly Card[]): Value {
  const onBoard = lowBitsOf(board);
  let best = NO_HAND;
  if (LOWEST_THREE[onBoard] === 0) return best;
  for (let a = lowBitsOf(own); a !== 0; a &= a - 1) {
    for (let b = a & (a - 1); b !== 0; b &= b - 1) {
      const two = (a & -a) | (b & -b);
      best = Math.max(best, VALUES[two | LOWEST_THREE[onBoard & ~two]!]!);
    }
  }
  return best;
}

/** The different ranks of eight or below, lowest first. */
export function qualifyingRanks(cards: readonly Card[]): Rank[] {
  return distinct(cards.map(lowRankOf))
    .filter((rank) => rank <= LOW_QUALIFIER)
    .sort((a, b) => a - b);
}

function isInReach({ own, board, ownCards }: Omit<Holding, 'player'>, toCome: number): boolean {
  if (ownCards === 'any') return qualifyingRanks([...own, ...board]).length + toCome >= 5;
  const onBoard = qualifyingRanks(board);
  return combinations(qualifyingRanks(own), 2).some(
    (two) => onBoard.filter((rank) => !two.includes(rank)).length + toCome >= 3,
  );
}

function whyMissed({ player, own, board, ownCards }: Holding): Finding {
  if (ownCards === 'any') return { id: 'low.qualifier', player, ranks: qualifyingRanks([...own, ...board]) };
  const onBoard = qualifyingRanks(board);
  const inHand = qualifyingRanks(own);
  if (onBoard.length < 3) return { id: 'low.omaha-exactly-two/board', ranks: onBoard };
  if (inHand.length < 2) return { id: 'low.omaha-exactly-two/hole', player, ranks: inHand };
  return { id: 'low.counterfeit/no-low', player, repeated: inHand.filter((rank) => onBoard.includes(rank)) };
}

function misreads(low: BestHand, { player, own, board, ownCards }: Holding, otherHands: BestHand[]): Finding[] {
  const findings: Finding[] = [];
  const kind = high.categoryOf(high.value(low.cards));
  if (kind !== 'high-card') findings.push({ id: 'low.straights-flushes-ignored', player, low: low.value, kind });
  const ace = low.cards.find((card) => rankOf(card) === ACE);
  if (ace !== undefined && otherHands.some((hand) => playsAsHighAce(ace, hand)))
    findings.push({ id: 'low.independent-hands', player, ace });
  // Only a repeat that pushes a worse hole card into the low has visibly cost something.
  const lowestTwo = qualifyingRanks(own).slice(0, 2);
  const repeated = lowestTwo.filter((rank) => board.some((card) => lowRankOf(card) === rank));
  const hasStandIn = low.cards.some((card) => own.includes(card) && !lowestTwo.includes(lowRankOf(card)));
  if (ownCards !== 'any' && repeated.length > 0 && hasStandIn)
    findings.push({ id: 'low.counterfeit', player, repeated, low: low.value });
  return findings;
}

function playsAsHighAce(ace: Card, { value, cards }: BestHand): boolean {
  return cards.slice(0, madeCards(high.categoryOf(value))).includes(ace) && high.ranksOf(value).includes(ACE);
}
