import { ACE, type Card, LOW_ACE, rankOf, suitIndexOf } from '../cards/card';
import { type Category, HIGH_CATEGORIES, type HighCategory } from './categories';
import { cardsByRanks, decidedAt, decidedByKind } from './comparing';
import { keepHigh } from './drawing/keep-high';
import type { Finding } from './findings';
import { patternName } from './high-names';
import { compareHigh, explainHighTie, highMisreads } from './high-rules';
import type { BestHand, Holding, Ranking } from './ranking';
import { highValue, ranksInSuit } from './tables/high-value';
import { levelOf, NO_HAND, RANK_BITS, type Scale, scale, type Value } from './value';

/** The ace takes the place of the missing five. */
const LOWEST_STRAIGHT = [9, 8, 7, 6, LOW_ACE];
const LOWEST_STRAIGHT_BITS = [9, 8, 7, 6, ACE].reduce((bits, rank) => bits | (1 << (rank - 2)), 0);
const NO_CARDS: readonly Card[] = [];

const isStraight = (category: Category): boolean => category === 'straight' || category === 'straight-flush';

/** With 36 cards a flush is rarer than a full house, and beats it. */
export const shortDeck = shortDeckRanking(scale(5, 'high', categoriesWith('trips', 'straight')));

/** Some rooms also rank three of a kind above a straight. */
export const shortDeckTripsFirst = shortDeckRanking(scale(6, 'high', categoriesWith('straight', 'trips')));

function categoriesWith(lower: HighCategory, higher: HighCategory): HighCategory[] {
  return ['high-card', 'pair', 'two-pair', lower, higher, 'full-house', 'flush', 'quads', 'straight-flush'];
}

function shortDeckRanking(order: Scale<HighCategory>): Ranking {
  const categoryBits = HIGH_CATEGORIES.map((category) => order.valueOf(category, []));
  const reordered = (value: Value): Value => (categoryBits[levelOf(value)] ?? NO_HAND) | (value & RANK_BITS);
  const isLowestStraight = (value: Value): boolean =>
    isStraight(order.categoryOf(value)) && order.ranksOf(value).includes(LOW_ACE);
  const tripsBeatStraights = order.categories.indexOf('trips') > order.categories.indexOf('straight');

  const ranking: Ranking = {
    ...order,
    id: 'short-deck',
    handSize: 5,
    value(cards, more = NO_CARDS) {
      const best = Math.max(reordered(highValue(cards, more)), lowestStraight(order, cards, more));
      const mayHideTrips = tripsBeatStraights && order.categoryOf(best) === 'straight';
      return mayHideTrips ? Math.max(best, tripsAmong(order, [...cards, ...more])) : best;
    },
    cardsFor: (value, cards) => cardsByRanks(order, value, cards),
    cardOrder: (card) => card,
    name: (value, language, inCase) => patternName(order.categoryOf(value), order.ranksOf(value), language, inCase),
    compare(winner, loser) {
      const [winning, losing] = [order.categoryOf(winner.value), order.categoryOf(loser.value)];
      if (HIGH_CATEGORIES.indexOf(winning) < HIGH_CATEGORIES.indexOf(losing))
        return decidedByKind(order, 'short-deck.ranking/reversed', winner, loser);
      if (winning === losing && isLowestStraight(loser.value))
        return decidedAt(0, 'short-deck.deck/lowest-straight', winner, loser);
      return compareHigh(ranking, winner, loser);
    },
    explainTie: (tie) => explainHighTie(ranking, tie),
    keep: (hand, spot) => keepHigh(ranking, hand, spot),
    misreads(hand: BestHand, holding: Holding): Finding[] {
      const held = { player: holding.player, value: hand.value };
      if (isLowestStraight(hand.value)) return [{ id: 'short-deck.deck/ace-plays-low', ...held }];
      if (order.categoryOf(hand.value) === 'full-house' && allowsFlush(holding.board))
        return [{ id: 'short-deck.ranking/full-house', ...held }];
      return highMisreads(ranking, hand, holding);
    },
  };
  return ranking;
}

function lowestStraight(order: Scale<HighCategory>, cards: readonly Card[], more: readonly Card[]): Value {
  let inAnySuit = 0;
  for (let suit = 0; suit < 4; suit++) {
    const held = (ranksInSuit(cards, suit) | ranksInSuit(more, suit)) & LOWEST_STRAIGHT_BITS;
    if (held === LOWEST_STRAIGHT_BITS) return order.valueOf('straight-flush', LOWEST_STRAIGHT);
    inAnySuit |= held;
  }
  return inAnySuit === LOWEST_STRAIGHT_BITS ? order.valueOf('straight', LOWEST_STRAIGHT) : NO_HAND;
}

function tripsAmong(order: Scale<HighCategory>, cards: Card[]): Value {
  const ranks = cards.map(rankOf).sort((a, b) => b - a);
  const trips = ranks.find((rank, place) => ranks[place + 2] === rank);
  return trips ? order.valueOf('trips', [trips, trips, trips, ...ranks.filter((rank) => rank !== trips)]) : NO_HAND;
}

function allowsFlush(board: readonly Card[]): boolean {
  return board.some((card) => board.filter((other) => suitIndexOf(other) === suitIndexOf(card)).length >= 3);
}
