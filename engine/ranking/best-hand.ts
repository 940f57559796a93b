import { type Card, lowRankOf, type Rank, rankOf } from '../cards/card';
import type { Game } from '../games/games';
import { at, bestBy, combinations } from '../lists';
import { highValue } from './high';
import { lowValue } from './low';
import { lowRanksOf, NO_LOW, ranksOf } from './value';

/** A high or low value with the cards that make it, in the order in which they are compared. */
export interface BestFive {
  value: number;
  cards: Card[];
}

export interface BestHands {
  high: BestFive;
  /** Null without a qualifying low, and in games that have none. */
  low: BestFive | null;
}

export function bestHands(game: Game, own: readonly Card[], board: readonly Card[]): BestHands {
  const choices = choicesOfFive(game.ownCardsUsed, own, board);
  return { high: bestHighOf(choices), low: game.hiLo ? bestLowOf(choices) : null };
}

/** The best hand if any five cards could play. */
export function bestOfAnyFive(own: readonly Card[], board: readonly Card[]): BestFive {
  return bestHighOf(choicesOfFive('any', own, board));
}

/** Board cards come first, so that among equal choices a hole card is shown as playing only if it is needed. */
function choicesOfFive(ownCardsUsed: Game['ownCardsUsed'], own: readonly Card[], board: readonly Card[]): Card[][] {
  if (ownCardsUsed === 'any') return combinations([...board, ...own], Math.min(5, own.length + board.length));
  const fromBoard = combinations(board, Math.min(5 - ownCardsUsed, board.length));
  return combinations(own, ownCardsUsed).flatMap((held) => fromBoard.map((shared) => [...shared, ...held]));
}

function bestHighOf(choices: Card[][]): BestFive {
  const cards = at(
    bestBy(choices, (choice) => highValue(choice)),
    0,
  );
  const value = highValue(cards);
  return { value, cards: inOrderOf(ranksOf(value), cards) };
}

function bestLowOf(choices: Card[][]): BestFive | null {
  const cards = at(
    bestBy(choices, (choice) => -lowValue(choice)),
    0,
  );
  const value = lowValue(cards);
  return value === NO_LOW ? null : { value, cards: inOrderOf(lowRanksOf(value), cards) };
}

function inOrderOf(ranks: Rank[], cards: Card[]): Card[] {
  const place = (card: Card): number => ranks.findIndex((rank) => rank === rankOf(card) || rank === lowRankOf(card));
  return cards.toSorted((a, b) => place(a) - place(b) || b - a);
}
