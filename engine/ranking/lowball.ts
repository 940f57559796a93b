import type { Rank } from '../cards/card';
import { rankRow } from '../cards/names';
import type { Language } from '../language';
import { at } from '../lists';
import { type Case, type Category, HIGH_CATEGORIES, type HighCategory, kindName, LOW_CATEGORIES } from './categories';
import { decidedAt, decidedByKind, decidingPosition, sharedBy } from './comparing';
import type { DuelRule, Finding } from './findings';
import { patternName } from './high-names';
import type { Comparison, Contender, Tie } from './ranking';
import type { Scale, Value } from './value';

/* What the five-card lows have in common. */

/** The category of a low without a pattern. `lowestTop` is the top card of the ranking's best hand. */
export function categoryByTop(top: Rank, lowestTop: Rank): Category {
  return at(LOW_CATEGORIES, Math.max(top, lowestTop) - 5);
}

/** From the worst to the best. */
export function categoriesByTop(highestTop: Rank, lowestTop: Rank): Category[] {
  return LOW_CATEGORIES.slice(lowestTop - 5, highestTop - 4).toReversed();
}

/** The pair, straight or the like that counts against a low, if it has one. */
export function spoilerOf(scale: Scale, value: Value): HighCategory | undefined {
  const category = scale.categoryOf(value);
  return HIGH_CATEGORIES.find((pattern) => pattern === category);
}

export function hasPair(ranks: readonly Rank[]): boolean {
  return new Set(ranks).size < ranks.length;
}

/** "8-6-4-2-A", "a pair of twos", "a straight (6-5-4-3-2)". */
export function lowName(scale: Scale, value: Value, language: Language, inCase: Case): string {
  const spoiler = spoilerOf(scale, value);
  const ranks = scale.ranksOf(value);
  if (!spoiler) return rankRow(ranks);
  return hasPair(ranks)
    ? patternName(spoiler, ranks, language, inCase)
    : `${kindName(spoiler, language, inCase)} (${rankRow(ranks)})`;
}

export function compareLows(
  scale: Scale,
  rules: Record<'topDown' | 'kinds' | 'sameKind', DuelRule>,
  winner: Contender,
  loser: Contender,
): Comparison {
  const spoiler = spoilerOf(scale, loser.value);
  if (spoiler !== spoilerOf(scale, winner.value)) return decidedByKind(scale, rules.kinds, winner, loser, loser);
  return decidedAt(decidingPosition(scale, winner, loser), spoiler ? rules.sameKind : rules.topDown, winner, loser);
}

export function explainLowTie(tie: Tie): Finding[] {
  return [{ id: 'pot.split', ...sharedBy(tie) }, { id: 'hand.suits-equal' }];
}
