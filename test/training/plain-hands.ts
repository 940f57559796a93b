import { type Card, lowRankOf, rankOf, suitIndexOf } from '#engine/cards/card';
import type { RankingId } from '#engine/ranking/ranking';

/** Cards that play together, read the slow way. A higher score wins. */
export interface PlainHand {
  score: number;
  /** As a dealer would say it. */
  kind: string;
  /** In the order in which they are compared. */
  ranks: number[];
}

const KINDS = [
  'a high card',
  'a pair',
  'two pair',
  'three of a kind',
  'a straight',
  'a flush',
  'a full house',
  'four of a kind',
  'a straight flush',
];
const BY_COUNTS: Record<string, number> = { '2': 1, '22': 2, '3': 3, '32': 6, '4': 7 };
const TOPS = 'a five,a six,a seven,an eight,a nine,a ten,a jack,a queen,a king'.split(',');
const digits = (level: number, ranks: number[]) =>
  [0, 1, 2, 3, 4].reduce((all, place) => all * 15 + (ranks[place] ?? 0), level);

function badugiOf(cards: Card[]): PlainHand {
  const ranks = cards.map(lowRankOf).sort((a, b) => b - a);
  const plays = new Set(ranks).size === cards.length && new Set(cards.map(suitIndexOf)).size === cards.length;
  const kind = ['a one-card hand', 'a two-card hand', 'a three-card hand', 'a badugi'][cards.length - 1];
  return { score: plays ? -digits(4 - cards.length, ranks) : -Infinity, kind, ranks };
}

export function plainHand(ranking: RankingId, cards: Card[]): PlainHand {
  if (ranking === 'badugi') return badugiOf(cards);
  const held = cards.map(ranking === 'ace-to-five' ? lowRankOf : rankOf);
  const count = (rank: number) => held.filter((other) => other === rank).length;
  let ranks = held.toSorted((a, b) => count(b) - count(a) || b - a);
  let level = BY_COUNTS[[...new Set(ranks)].map(count).join('').replaceAll('1', '')] ?? 0;
  if (level === 0 && cards.length === 5 && ranking !== 'ace-to-five') {
    const aceLow = ranks.join() === { high: '14,5,4,3,2', 'short-deck': '14,9,8,7,6' }[ranking as string];
    if (aceLow) ranks = [...ranks.slice(1), 1];
    const isStraight = aceLow || ranks[0] - ranks[4] === 4;
    level = new Set(cards.map(suitIndexOf)).size === 1 ? (isStraight ? 8 : 5) : isStraight ? 4 : 0;
  }
  if (ranking === 'high') return { score: digits(level, ranks), kind: KINDS[level], ranks };
  if (ranking === 'short-deck')
    return { score: digits({ 5: 6, 6: 5 }[level] ?? level, ranks), kind: KINDS[level], ranks };
  const unpaired = ranks[0] === 14 ? 'ace-high' : `${TOPS[ranks[0] - 5]} low`;
  return { score: -digits(level, ranks), kind: level > 0 ? KINDS[level] : unpaired, ranks };
}

/** The score of five cards as a low of eight or better. */
export function plainLow(five: Card[]): number {
  const { kind, score } = plainHand('ace-to-five', five);
  return /(five|six|seven|eight) low/.test(kind) ? score : -Infinity;
}
