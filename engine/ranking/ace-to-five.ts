import { aceLowOrder, type Card, lowRankOf, type Rank } from '../cards/card';
import { at, distinct } from '../lists';
import type { Category } from './categories';
import { cardsByRanks } from './comparing';
import { keepAceToFive } from './drawing/keep-low';
import type { Finding } from './findings';
import { high } from './high';
import { categoriesByTop, categoryByTop, compareLows, explainLowTie, lowName, spoilerOf } from './lowball';
import type { BestHand, Holding, Ranking } from './ranking';
import { scale, type Value } from './value';

const KING: Rank = 13;
const SCALE = scale<Category>(2, 'low', [
  'quads',
  'full-house',
  'trips',
  'two-pair',
  'pair',
  ...categoriesByTop(KING, 5),
]);
const NO_CARDS: readonly Card[] = [];
/** The values met so far of five or more different ranks, by their bits. */
const UNPAIRED = new Int32Array(2 << KING);
const RULES = {
  topDown: 'ace-five.ranking/top-down',
  kinds: 'ace-five.pairs/kinds',
  sameKind: 'ace-five.pairs/same-kind',
} as const;

/** The lowest five cards win. The ace is low, and only pairs count against a hand. */
export const aceToFive: Ranking = {
  ...SCALE,
  id: 'ace-to-five',
  handSize: 5,
  value,
  cardsFor: (worth, cards) => cardsByRanks(SCALE, worth, cards),
  cardOrder: aceLowOrder,
  name: (worth, language, inCase) => lowName(SCALE, worth, language, inCase),
  compare: (winner, loser) => compareLows(SCALE, RULES, winner, loser),
  explainTie: explainLowTie,
  misreads,
  keep: keepAceToFive,
};

/** Every different rank plays before any repeats, and of the repeats the lowest do. */
function value(cards: readonly Card[], more: readonly Card[] = NO_CARDS): Value {
  // One bit for each rank that is held at least once, twice and three times.
  let [once, twice, thrice] = [0, 0, 0];
  const count = cards.length + more.length;
  for (let index = 0; index < count; index++) {
    const bit = 1 << lowRankOf(cards[index] ?? at(more, index - cards.length));
    thrice |= twice & bit;
    twice |= once & bit;
    once |= bit;
  }
  const known = UNPAIRED[once];
  if (known) return known;
  const ranks = lowestRanks(once, 5);
  if (ranks.length === 5) return (UNPAIRED[once] = SCALE.valueOf(categoryByTop(at(ranks, 0), 5), ranks));
  const repeats = Math.min(5, count) - ranks.length;
  if (repeats === 0) return SCALE.valueOf(categoryByTop(ranks[0] ?? 0, 5), ranks);

  const withRest = (category: Category, made: Rank[]): Value =>
    SCALE.valueOf(category, [...made, ...ranks.filter((rank) => !made.includes(rank))]);
  const [pair = 0, lowerPair] = lowestRanks(twice, Math.min(2, repeats));
  if (repeats === 1) return withRest('pair', [pair, pair]);
  if (lowerPair === undefined) return withRest(repeats === 2 ? 'trips' : 'quads', Array<Rank>(repeats + 1).fill(pair));
  if (repeats === 2) return withRest('two-pair', [pair, pair, lowerPair, lowerPair]);
  const [trips = 0] = lowestRanks(thrice, 1);
  const other = trips === pair ? lowerPair : pair;
  return withRest('full-house', [trips, trips, trips, other, other]);
}

/** Up to `count` of them, from the top down. */
function lowestRanks(bits: number, count: number): Rank[] {
  const ranks: Rank[] = [];
  for (let rest = bits; rest !== 0 && ranks.length < count; rest &= rest - 1) ranks.push(31 - Math.clz32(rest & -rest));
  return ranks.reverse();
}

function misreads({ value: worth, cards }: BestHand, { player, own, board }: Holding): Finding[] {
  const held = { player, value: worth };
  const ranks = [...own, ...board].map(lowRankOf);
  if (spoilerOf(SCALE, worth)) return [{ id: 'ace-five.pairs/must-play', ...held }];
  const kind = high.categoryOf(high.value(cards));
  if (kind !== 'high-card') return [{ id: 'ace-five.ranking/no-harm', ...held, kind }];
  const top = at(SCALE.ranksOf(worth), 0);
  const repeated = distinct(ranks.filter((rank, index) => rank <= top && ranks.indexOf(rank) < index));
  // A second top card costs nothing, so it is named only beside a lower repeat.
  return repeated.some((rank) => rank < top)
    ? [{ id: 'ace-five.pairs/left-out', ...held, repeated: repeated.sort((a, b) => a - b) }]
    : [];
}
