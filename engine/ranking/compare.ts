import { type Card, rankOf } from '../cards/card';
import type { Game } from '../games/games';
import { at } from '../lists';
import type { Duel, Ruling } from '../rulings/ruling';
import type { BestFive } from './best-hand';
import { highValue } from './high';
import { type Category, categoryOf, lowRanksOf, MADE_CARDS, ranksOf } from './value';

export interface Contender extends BestFive {
  player: number;
}

/** Why one hand beats another, and the cards of each that decided. */
export interface Comparison {
  loser: number;
  why: Ruling;
  winningCards: Card[];
  losingCards: Card[];
}

export function compareHigh(winner: Contender, loser: Contender): Comparison {
  const category = categoryOf(winner.value);
  if (category !== categoryOf(loser.value)) {
    const why = duel('hand.ranks', winner, loser, 0);
    return { loser: loser.player, why, winningCards: winner.cards.slice(0, MADE_CARDS[category]), losingCards: [] };
  }
  const position = firstDifference(ranksOf(winner.value), ranksOf(loser.value));
  const id = decidingRule(category, position, ranksOf(loser.value)[0] === 5);
  return decidedAt(position, winner, loser, duel(id, winner, loser, position));
}

export function compareLow(winner: Contender, loser: Contender): Comparison {
  const position = firstDifference(lowRanksOf(winner.value), lowRanksOf(loser.value));
  return decidedAt(position, winner, loser, duel('low.compare', winner, loser, position));
}

/** Why equal high hands stay equal, whatever else their owners hold. */
export function explainHighTie(
  game: Game,
  tied: Contender[],
  ownCards: (Card[] | null)[],
  board: readonly Card[],
): Ruling[] {
  const players = tied.map(({ player }) => player);
  const { value } = at(tied, 0);
  if (game.ownCardsUsed === 'any' && board.length === 5 && highValue(board) === value) {
    return [{ id: 'holdem.board-plays', players, value }];
  }
  const rulings: Ruling[] = [{ id: 'pot.split', players, value }];
  const spares = tied.flatMap(({ player, cards }) => {
    const unused = (ownCards[player] ?? []).filter((card) => !cards.includes(card));
    return unused.length > 0 ? [{ player, card: Math.max(...unused) }] : [];
  });
  const highest = spares.toSorted((a, b) => b.card - a.card)[0];
  // In Omaha a spare card may be kept out by the two-card rule, and in a split game it may play for low.
  const spareIsSixthCard = game.ownCardsUsed === 'any' && !game.hiLo;
  if (spareIsSixthCard && highest && spares.some(({ card }) => rankOf(card) < rankOf(highest.card))) {
    rulings.push({ id: 'hand.five-cards', ...highest });
  }
  return [...rulings, { id: 'hand.suits-equal' }];
}

type DuelRule = Extract<Ruling, Duel>['id'];

function decidingRule(category: Category, position: number, loserIsFiveHigh: boolean): DuelRule {
  if (category === 'straight' || category === 'straight-flush') return loserIsFiveHigh ? 'hand.wheel' : 'hand.straight';
  if (category === 'flush' || category === 'high-card') return 'hand.flush';
  if (category === 'full-house') return 'hand.full-house';
  if (position >= MADE_CARDS[category]) return 'hand.kickers';
  return category === 'two-pair' ? 'hand.two-pair' : 'hand.ranks/same-kind';
}

function duel(id: DuelRule, winner: Contender, loser: Contender, position: number): Ruling {
  return { id, winner: winner.player, loser: loser.player, winning: winner.value, losing: loser.value, position };
}

export function firstDifference(ranks: number[], others: number[]): number {
  return ranks.findIndex((rank, position) => rank !== others[position]);
}

/** A pair or a set decides as a whole, so every card of the deciding rank is named. */
function decidedAt(position: number, winner: Contender, loser: Contender, why: Ruling): Comparison {
  const deciding = ({ cards }: Contender): Card[] =>
    cards.filter((card) => rankOf(card) === rankOf(at(cards, position)));
  return { loser: loser.player, why, winningCards: deciding(winner), losingCards: deciding(loser) };
}
