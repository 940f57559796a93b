import { ACE, type Card, LOW_ACE } from '../cards/card';
import { at, combinations } from '../lists';
import { type Category, HIGH_CATEGORIES } from './categories';
import { cardsByRanks } from './comparing';
import { keepDeuceToSeven } from './drawing/keep-low';
import type { Finding } from './findings';
import { high } from './high';
import { categoriesByTop, categoryByTop, compareLows, explainLowTie, lowName, spoilerOf } from './lowball';
import type { BestHand, Holding, Ranking } from './ranking';
import { RANK_BITS, scale, type Value } from './value';

const SCALE = scale<Category>(3, 'low', [...HIGH_CATEGORIES.slice(1).toReversed(), ...categoriesByTop(ACE, 7)]);
const NO_CARDS: readonly Card[] = [];
const ACE_TO_FIVE = [ACE, 5, 4, 3, 2];
const WHEEL = high.valueOf('straight', [5, 4, 3, 2, LOW_ACE]);
const SUITED_WHEEL = high.valueOf('straight-flush', [5, 4, 3, 2, LOW_ACE]);
/** Up to this top card, a hand looks like a good low. */
const LOOKS_LOW = 9;
const RULES = {
  topDown: 'deuce-seven.ranking/top-down',
  kinds: 'deuce-seven.ranking/kinds',
  sameKind: 'deuce-seven.ranking/same-kind',
} as const;

/** The worst high hand wins. Straights and flushes count against it, and the ace is only high. */
export const deuceToSeven: Ranking = {
  ...SCALE,
  id: 'deuce-to-seven',
  handSize: 5,
  value(cards, more = NO_CARDS) {
    if (cards.length + more.length <= 5) return reversed(high.value(cards, more));
    return Math.max(...combinations([...cards, ...more], 5).map((five) => reversed(high.value(five))));
  },
  cardsFor(value, cards) {
    const five = combinations(cards, 5).find((each) => deuceToSeven.value(each) === value);
    return cardsByRanks(SCALE, value, five ?? cards);
  },
  cardOrder: (card) => card,
  name: (value, language, inCase) => lowName(SCALE, value, language, inCase),
  compare: (winner, loser) => compareLows(SCALE, RULES, winner, loser),
  explainTie: explainLowTie,
  misreads,
  keep: keepDeuceToSeven,
};

function reversed(asHigh: Value): Value {
  if (asHigh === WHEEL) return SCALE.valueOf('ace-high', ACE_TO_FIVE);
  if (asHigh === SUITED_WHEEL) return SCALE.valueOf('flush', ACE_TO_FIVE);
  const pattern = high.categoryOf(asHigh);
  const category = pattern === 'high-card' ? categoryByTop(asHigh >> 16, 7) : pattern;
  // Without ranks, a low's rank bits are all set.
  return SCALE.valueOf(category, []) ^ (asHigh & RANK_BITS);
}

function misreads({ value }: BestHand, { player }: Holding): Finding[] {
  const ranks = SCALE.ranksOf(value);
  const spoiler = spoilerOf(SCALE, value);
  if (ranks.join() === ACE_TO_FIVE.join()) return [{ id: 'deuce-seven.no-wheel/held', player, value }];
  if (spoiler === 'straight' || spoiler === 'flush' || spoiler === 'straight-flush')
    return [{ id: 'deuce-seven.ranking/spoiled', player, value }];
  const hasLowLookingAce = SCALE.categoryOf(value) === 'ace-high' && at(ranks, 1) <= LOOKS_LOW;
  return hasLowLookingAce ? [{ id: 'deuce-seven.ranking/ace', player, value }] : [];
}
