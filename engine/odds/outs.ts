import { type Card, rankOf } from '../cards/card';
import { usesExactlyTwo } from '../games/definition';
import type { Game } from '../games/games';
import { at } from '../lists';
import { type Category, HIGH_CATEGORIES } from '../ranking/categories';
import { evaluatorOf } from '../ranking/pot-share';
import { categoryOf } from '../ranking/rankings';
import { highValue } from '../ranking/tables/high-value';
import { levelOf, NO_HAND } from '../ranking/value';
import { choose, forEachDeal, slotsFor } from './deals';

export interface Outs {
  /** The best first. A card can make a better high hand and a low, and then stands in both groups. */
  groups: { makes: Category | 'low'; cards: Card[] }[];
  count: number;
  unseen: number;
}

/**
 * The unseen cards that would, as the next card, lift this hand to a better kind or give it a low.
 * A card that merely pairs the board helps everyone alike, and is no out.
 */
export function outsOf(game: Game, own: readonly Card[], board: readonly Card[], unseen: readonly Card[]): Outs {
  const rule = evaluatorOf(at(game.shares, 0));
  const [, low] = game.shares.map(evaluatorOf);
  const now = levelOf(rule.value(own, board));
  const lacksLow = low?.value(own, board) === NO_HAND;
  const after = (card: Card): [Card[], Card[]] =>
    board.length > 0 ? [[...own], [...board, card]] : [[...own, card], []];

  const improvesTo = (card: Card): Category | null => {
    const [hand, shared] = after(card);
    const value = rule.value(hand, shared);
    const matches = (cards: readonly Card[]): boolean => cards.some((other) => rankOf(other) === rankOf(card));
    const onlyPairsBoard = matches(board) && !matches(own) && levelOf(value) <= HIGH_CATEGORIES.indexOf('trips');
    const isOnBoard = !usesExactlyTwo(game) && shared.length > 0 && levelOf(value) === levelOf(highValue(shared));
    return levelOf(value) > now && !onlyPairsBoard && !isOnBoard ? categoryOf(value) : null;
  };
  const best = unseen.toSorted((a, b) => b - a);
  const made = best.map(improvesTo);
  const groups = [
    ...HIGH_CATEGORIES.toReversed().map((makes) => ({
      makes,
      cards: best.filter((_, index) => made[index] === makes),
    })),
    { makes: 'low' as const, cards: lacksLow ? best.filter((card) => low?.value(...after(card)) !== NO_HAND) : [] },
  ].filter(({ cards }) => cards.length > 0);
  return { groups, count: new Set(groups.flatMap(({ cards }) => cards)).size, unseen: unseen.length };
}

export interface DrawChances {
  outcomes: number;
  /** How many of the outcomes end in each kind of hand, the best first. Kinds that cannot come are left out. */
  kinds: { category: Category; count: number }[];
}

/** Exactly what a draw to these cards can bring. */
export function drawChances(kept: readonly Card[], unseen: readonly Card[]): DrawChances {
  const hand = slotsFor(kept, 5);
  const counts = new Int32Array(HIGH_CATEGORIES.length);
  forEachDeal([hand], unseen, () => counts[highValue(hand.cards) >> 20]!++);
  const kinds = HIGH_CATEGORIES.map((category, index) => ({ category, count: counts[index] ?? 0 }));
  return { outcomes: choose(unseen.length, 5 - kept.length), kinds: kinds.filter(({ count }) => count > 0).reverse() };
}
