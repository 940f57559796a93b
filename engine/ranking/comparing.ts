import { ACE, type Card, LOW_ACE, type Rank, rankOf, suitIndexOf } from '../cards/card';
import { at } from '../lists';
import { madeCards } from './categories';
import type { DuelRule, Finding } from './findings';
import type { Comparison, Contender, Tie } from './ranking';
import type { Scale, Value } from './value';

/* What the rankings have in common when they pick cards and set two hands side by side. */

export function firstDifference(ranks: readonly Rank[], others: readonly Rank[]): number {
  return ranks.findIndex((rank, position) => rank !== others[position]);
}

/** Where two hands of the same kind first differ. */
export function decidingPosition(scale: Scale, winner: Contender, loser: Contender): number {
  return firstDifference(scale.ranksOf(winner.value), scale.ranksOf(loser.value));
}

function duel(id: DuelRule, winner: Contender, loser: Contender, position: number): Finding {
  return { id, winner: winner.player, loser: loser.player, winning: winner.value, losing: loser.value, position };
}

/** A pair or a set decides as a whole, so every card of the deciding rank is named. */
export function decidedAt(position: number, id: DuelRule, winner: Contender, loser: Contender): Comparison {
  const deciding = ({ cards }: Contender): Card[] =>
    cards.filter((card) => rankOf(card) === rankOf(at(cards, position)));
  const why = duel(id, winner, loser, position);
  return { loser: loser.player, why, winningCards: deciding(winner), losingCards: deciding(loser) };
}

/** Between two kinds of hand, the combination of `by` decides: the winner's, or in lowball the one that spoils a hand. */
export function decidedByKind(
  scale: Scale,
  id: DuelRule,
  winner: Contender,
  loser: Contender,
  by: Contender = winner,
): Comparison {
  const deciding = (hand: Contender): Card[] =>
    hand === by ? hand.cards.slice(0, madeCards(scale.categoryOf(hand.value))) : [];
  const why = duel(id, winner, loser, 0);
  return { loser: loser.player, why, winningCards: deciding(winner), losingCards: deciding(loser) };
}

export function sharedBy({ tied }: Tie): { players: number[]; value: Value } {
  return { players: tied.map(({ player }) => player), value: at(tied, 0).value };
}

/** The cards for a value's ranks. In a flush they come from its suit. */
export function cardsByRanks(scale: Scale, value: Value, cards: readonly Card[]): Card[] {
  const category = scale.categoryOf(value);
  const isSuited = category === 'flush' || category === 'straight-flush';
  return cardsOfRanks(scale.ranksOf(value), isSuited ? inFlushSuit(cards) : cards);
}

function inFlushSuit(cards: readonly Card[]): Card[] {
  return cards.filter((card) => cards.filter((other) => suitIndexOf(other) === suitIndexOf(card)).length >= 5);
}

/** For each rank, the first card that has it and is not yet taken. Equal ranks stand together. */
function cardsOfRanks(ranks: Rank[], cards: readonly Card[]): Card[] {
  const chosen: Card[] = [];
  let previous: Rank = 0;
  let index = 0;
  for (const rank of ranks) {
    index = rank === previous ? index + 1 : 0;
    const wanted = rank === LOW_ACE ? ACE : rank;
    while (rankOf(at(cards, index)) !== wanted) index++;
    addBySuit(chosen, at(cards, index));
    previous = rank;
  }
  return chosen;
}

/** Adds a card at the end, but ahead of lower suits of its own rank. */
function addBySuit(cards: Card[], card: Card): void {
  let place = cards.length;
  for (; place > 0; place--) {
    const before = at(cards, place - 1);
    if (rankOf(before) !== rankOf(card) || before > card) break;
    cards[place] = before;
  }
  cards[place] = card;
}
