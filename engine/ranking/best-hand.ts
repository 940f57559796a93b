import { ACE, type Card, LOW_ACE, type Rank, rankOf, suitIndexOf } from '../cards/card';
import type { Game } from '../games/games';
import { at, combinations, firstBestBy } from '../lists';
import { highValue } from './high';
import { lowValue } from './low';
import { categoryOf, lowRanksOf, NO_LOW, ranksOf } from './value';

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
  if (game.ownCardsUsed === 'any') {
    // The board comes first, so a hole card plays only if it is needed.
    const cards = [...board, ...own];
    return { high: bestHigh(cards), low: game.hiLo ? bestLow(cards) : null };
  }
  const fromBoard = combinations(board, Math.min(5 - game.ownCardsUsed, board.length));
  const choices = combinations(own, game.ownCardsUsed).flatMap((held) =>
    fromBoard.map((shared) => shared.concat(held)),
  );
  return {
    high: bestHigh(firstBestBy(choices, highValue)),
    low: game.hiLo ? bestLow(firstBestBy(choices, (cards) => -lowValue(cards))) : null,
  };
}

/** The best hand if any five cards could play. Omaha's nine are more than can be valued at once. */
export function bestOfAnyFive(own: readonly Card[], board: readonly Card[]): BestFive {
  const choices = combinations(board.concat(own), Math.min(5, own.length + board.length));
  return bestHigh(firstBestBy(choices, highValue));
}

function bestHigh(cards: Card[]): BestFive {
  const value = highValue(cards);
  const category = categoryOf(value);
  const isSuited = category === 'flush' || category === 'straight-flush';
  return { value, cards: cardsOfRanks(ranksOf(value), isSuited ? inFlushSuit(cards) : cards) };
}

function bestLow(cards: Card[]): BestFive | null {
  const value = lowValue(cards);
  return value === NO_LOW ? null : { value, cards: cardsOfRanks(lowRanksOf(value), cards) };
}

function inFlushSuit(cards: Card[]): Card[] {
  return cards.filter((card) => cards.filter((other) => suitIndexOf(other) === suitIndexOf(card)).length >= 5);
}

/** For each rank, the first card that has it and is not yet taken. Equal ranks stand together. */
function cardsOfRanks(ranks: Rank[], cards: Card[]): Card[] {
  const chosen: Card[] = [];
  let previous: Rank = 0;
  let index = 0;
  for (const rank of ranks) {
    index = rank === previous ? index + 1 : 0;
    while (rankOf(at(cards, index)) !== (rank === LOW_ACE ? ACE : rank)) index++;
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
