import { type Card, lowRankOf, type Rank, rankOf, UNKNOWN_CARD } from '../cards/card';
import type { Game } from '../games/games';
import { combinations, firstBestBy } from '../lists';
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

type Score = (cards: readonly Card[]) => number;

const lowScore: Score = (cards) => -lowValue(cards);

export function bestHands(game: Game, own: readonly Card[], board: readonly Card[]): BestHands {
  const choose = (score: Score): Card[] =>
    game.ownCardsUsed === 'any' ? anyFive(own, board, score) : fiveUsing(game.ownCardsUsed, own, board, score);
  return { high: asHigh(choose(highValue)), low: game.hiLo ? asLow(choose(lowScore)) : null };
}

/** The best hand if any five cards could play. Omaha's nine are more than can be valued at once. */
export function bestOfAnyFive(own: readonly Card[], board: readonly Card[]): BestFive {
  const choices = combinations(board.concat(own), Math.min(5, own.length + board.length));
  return asHigh(firstBestBy(choices, highValue));
}

/** Drops those of up to seven cards that add nothing. Hole cards go first, so one plays only if it is needed. */
function anyFive(own: readonly Card[], board: readonly Card[], score: Score): Card[] {
  let cards = [...board, ...own];
  const best = score(cards);
  for (let index = cards.length - 1; index >= 0 && cards.length > 5; index--) {
    const rest = cards.toSpliced(index, 1);
    if (score(rest) === best) cards = rest;
  }
  return cards;
}

function fiveUsing(ownCount: number, own: readonly Card[], board: readonly Card[], score: Score): Card[] {
  const fromBoard = combinations(board, Math.min(5 - ownCount, board.length));
  const choices = combinations(own, ownCount).flatMap((held) => fromBoard.map((shared) => shared.concat(held)));
  return firstBestBy(choices, score);
}

function asHigh(cards: Card[]): BestFive {
  const value = highValue(cards);
  return { value, cards: inOrderOf(ranksOf(value), cards) };
}

function asLow(cards: Card[]): BestFive | null {
  const value = lowValue(cards);
  return value === NO_LOW ? null : { value, cards: inOrderOf(lowRanksOf(value), cards) };
}

/** Cards of one rank go by suit, the highest first. */
function inOrderOf(ranks: Rank[], cards: Card[]): Card[] {
  const ordered: Card[] = [];
  for (const rank of ranks) {
    let next = UNKNOWN_CARD;
    for (const card of cards) {
      if (card > next && (rankOf(card) === rank || lowRankOf(card) === rank) && !ordered.includes(card)) next = card;
    }
    ordered.push(next);
  }
  return ordered;
}
