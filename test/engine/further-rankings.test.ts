import { describe, expect, test } from 'vitest';
import { SIX_TO_ACE, STANDARD_DECK } from '#engine/cards/deck';
import { seededRandom, shuffled } from '#engine/cards/random';
import { combinations, range } from '#engine/lists';
import { aceToFive } from '#engine/ranking/ace-to-five';
import { badugi } from '#engine/ranking/badugi';
import { deuceToSeven } from '#engine/ranking/deuce-to-seven';
import type { Ranking } from '#engine/ranking/ranking';
import { RANKINGS } from '#engine/ranking/rankings';
import { shortDeck, shortDeckTripsFirst } from '#engine/ranking/short-deck';

/* Each ranking again, straight from its rules and with nothing of the product's. A larger score is a better hand. */

const rank = (card: number) => Math.floor(card / 4) + 2;
const lowRank = (card: number) => (rank(card) === 14 ? 1 : rank(card));
const suit = (card: number) => card % 4;
const digits = (numbers: number[]) => numbers.reduce((score, number) => score * 100 + number, 0);
const differ = (numbers: number[]) => new Set(numbers).size === numbers.length;

const USUAL_ORDER = ['11111', '2111', '221', '311', 'straight', 'flush', '32', '41', 'straight flush'];

function highScore(five: number[], { order = USUAL_ORDER, rankOf = rank, runs = true, aceRun = '' }) {
  const held = five.map(rankOf);
  const count = (wanted: number) => held.filter((each) => each === wanted).length;
  let ranks = held.toSorted((a, b) => count(b) - count(a) || b - a);
  const playsLow = ranks.join() === aceRun;
  if (playsLow) ranks = [...ranks.slice(1), 1];
  const straight = runs && differ(ranks) && (playsLow || ranks[0] - ranks[4] === 4);
  const flush = runs && five.every((card) => suit(card) === suit(five[0]));
  const pattern = [straight && 'straight', flush && 'flush'].filter(Boolean).join(' ');
  return digits([order.indexOf(pattern || [...new Set(ranks)].map(count).join('')), ...ranks]);
}

const bestOfFive = (score: (five: number[]) => number) => (cards: number[]) =>
  Math.max(...combinations(cards, 5).map(score));

const shortDeckScore = (middle: string[]) =>
  bestOfFive((five) =>
    highScore(five, {
      order: ['11111', '2111', '221', ...middle, '32', 'flush', '41', 'straight flush'],
      aceRun: '14,9,8,7,6',
    }),
  );

function badugiScore(cards: number[]) {
  const hands = [1, 2, 3, 4].flatMap((size) => combinations(cards, size));
  const legal = hands.filter((hand) => differ(hand.map(rank)) && differ(hand.map(suit)));
  return Math.max(...legal.map((hand) => hand.length * 1e10 - digits(hand.map(lowRank).sort((a, b) => b - a))));
}

/** Every way to hold these many ranks, in mixed suits and, where that can be, in one. */
function everyRankPattern(size: number, lowest = 2): number[][] {
  const extend = (ranks: number[]): number[][] =>
    ranks.length === size
      ? [ranks]
      : range(15)
          .filter((next) => next >= (ranks.at(-1) ?? lowest) && ranks.at(-4) !== next)
          .flatMap((next) => extend([...ranks, next]));
  return extend([]).flatMap((ranks) => [
    ranks.map((each, place) => (each - 2) * 4 + (place % 4)),
    ...(differ(ranks) ? [ranks.map((each) => (each - 2) * 4)] : []),
  ]);
}

function sample(deck: readonly number[], size: number, count: number) {
  const random = seededRandom(size + count);
  return range(count).map(() => shuffled(deck, random).slice(0, size));
}

const ACE_TO_SIX = STANDARD_DECK.filter((card) => lowRank(card) <= 6);
const CASES: [string, Ranking, (cards: number[]) => number, () => number[][]][] = [
  [
    'ace-to-five',
    aceToFive,
    bestOfFive((five) => -highScore(five, { rankOf: lowRank, runs: false })),
    () => [...everyRankPattern(5), ...sample(STANDARD_DECK, 7, 1500), ...sample(ACE_TO_SIX.slice(0, 16), 7, 500)],
  ],
  [
    'deuce-to-seven',
    deuceToSeven,
    bestOfFive((five) => -highScore(five, {})),
    () => [...everyRankPattern(5), ...sample(STANDARD_DECK, 7, 200)],
  ],
  ['badugi', badugi, badugiScore, () => [...combinations(ACE_TO_SIX, 4), ...sample(STANDARD_DECK, 4, 6000)]],
  [
    'short deck',
    shortDeck,
    shortDeckScore(['311', 'straight']),
    () => [...everyRankPattern(5, 6), ...sample(SIX_TO_ACE, 7, 3000)],
  ],
  [
    'short deck, trips first',
    shortDeckTripsFirst,
    shortDeckScore(['straight', '311']),
    () => [...everyRankPattern(5, 6), ...sample(SIX_TO_ACE, 7, 3000)],
  ],
];

describe.each(CASES)('%s', (_name, ranking, score, hands) => {
  test('orders hands as the plain rules do, and names cards that are worth as much', () => {
    const judged = hands().map((cards) => ({ cards, score: score(cards), value: ranking.value(cards) }));
    judged.sort((a, b) => a.score - b.score);
    const misplaced = judged.filter((hand, index) => {
      const before = judged[index - 1] ?? hand;
      return Math.sign(hand.score - before.score) !== Math.sign(hand.value - before.value);
    });
    expect(misplaced).toEqual([]);

    const misnamed = judged.filter(({ cards, value, score: worth }) => {
      const named = ranking.cardsFor(value, cards);
      return !differ(named) || named.some((card) => !cards.includes(card)) || score(named) !== worth;
    });
    expect(misnamed).toEqual([]);
    expect(new Set(judged.map(({ value }) => ranking.categoryOf(value)))).toEqual(new Set(ranking.categories));
  });
});

function countsOf(ranking: Ranking, deck: readonly number[]) {
  const counts: Record<string, number> = {};
  for (const cards of combinations(deck, ranking.handSize)) {
    const category = ranking.categoryOf(ranking.value(cards));
    counts[category] = (counts[category] ?? 0) + 1;
  }
  return counts;
}

test('all hands of Badugi and of Short Deck fall into their known counts', () => {
  expect(countsOf(badugi, STANDARD_DECK)).toEqual({
    badugi: 17_160,
    'three-card': 154_440,
    'two-card': 96_252,
    'one-card': 2873,
  });
  expect(countsOf(shortDeck, SIX_TO_ACE)).toMatchObject({
    'straight-flush': 24,
    flush: 480,
    'full-house': 1728,
    straight: 6120,
    trips: 16_128,
  });
});

test('each ranking’s tag is its place among all', () => {
  expect(RANKINGS.map(({ tag }) => tag)).toEqual(range(RANKINGS.length));
});
