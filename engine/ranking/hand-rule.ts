import type { Card } from '../cards/card';
import type { Game } from '../games/games';
import { highValue, ranksInSuit, valueOfRanks } from './high';
import { lowBitsOf, lowValue } from './low';
import { LOWEST_THREE, RANK_KEYS, SUITED_VALUES } from './tables';
import { type HighValue, type LowValue, NO_LOW } from './value';

/** How a game makes values from a player's cards and a full board, without naming the five. */
export interface HandRule {
  high(own: readonly Card[], board: readonly Card[]): HighValue;
  low(own: readonly Card[], board: readonly Card[]): LowValue;
  /** The value if suits are ignored. */
  unsuited(own: readonly Card[], board: readonly Card[]): HighValue;
  /** The best flush from rank bits of one suit, or 0. */
  suited(own: number, board: number): HighValue;
}

const ANY_FIVE: HandRule = {
  high: highValue,
  low: lowValue,
  unsuited(own, board) {
    let key = 0;
    for (let index = 0; index < own.length; index++) key += RANK_KEYS[own[index]!]!;
    for (let index = 0; index < board.length; index++) key += RANK_KEYS[board[index]!]!;
    return valueOfRanks(key);
  },
  suited: (own, board) => SUITED_VALUES[own | board]!,
};

const TRIPLE_KEYS = new Int32Array(10);

function unsuitedTwoPlusThree(own: readonly Card[], board: readonly Card[]): HighValue {
  let triples = 0;
  for (let a = 2; a < board.length; a++) {
    for (let b = 1; b < a; b++) {
      for (let c = 0; c < b; c++)
        TRIPLE_KEYS[triples++] = RANK_KEYS[board[a]!]! + RANK_KEYS[board[b]!]! + RANK_KEYS[board[c]!]!;
    }
  }
  let best = 0;
  for (let a = 1; a < own.length; a++) {
    for (let b = 0; b < a; b++) {
      const pair = RANK_KEYS[own[a]!]! + RANK_KEYS[own[b]!]!;
      for (let triple = 0; triple < triples; triple++) {
        const gain = valueOfRanks(pair + TRIPLE_KEYS[triple]!) - best;
        best += gain & ~(gain >> 31);
      }
    }
  }
  return best;
}

/** `bits & -bits` is the lowest bit, and `bits &= bits - 1` drops it. */
function suitedTwoPlusThree(own: number, board: number): HighValue {
  let best = 0;
  for (let a = own; a !== 0; a &= a - 1) {
    for (let b = a & (a - 1); b !== 0; b &= b - 1) {
      for (let c = board; c !== 0; c &= c - 1) {
        for (let d = c & (c - 1); d !== 0; d &= d - 1) {
          const four = (a & -a) | (b & -b) | (c & -c) | (d & -d);
          for (let e = d & (d - 1); e !== 0; e &= e - 1) best = Math.max(best, SUITED_VALUES[four | (e & -e)]!);
        }
      }
    }
  }
  return best;
}

/** The suit of which a board has three or more, or -1. Each nibble starts at 5, so a third card sets its top bit. */
function flushSuitOn(board: readonly Card[]): number {
  let counts = 0x5555;
  for (let index = 0; index < board.length; index++) counts += 1 << ((board[index]! & 3) * 4);
  return (31 - Math.clz32(counts & 0x8888)) >> 2;
}

const TWO_PLUS_THREE: HandRule = {
  high(own, board) {
    const suit = flushSuitOn(board);
    const flush = suit < 0 ? 0 : suitedTwoPlusThree(ranksInSuit(own, suit), ranksInSuit(board, suit));
    return Math.max(flush, unsuitedTwoPlusThree(own, board));
  },
  low(own, board) {
    const onBoard = lowBitsOf(board);
    let best = NO_LOW;
    if (LOWEST_THREE[onBoard] === 0) return best;
    for (let a = lowBitsOf(own); a !== 0; a &= a - 1) {
      for (let b = a & (a - 1); b !== 0; b &= b - 1) {
        const two = (a & -a) | (b & -b);
        const three = LOWEST_THREE[onBoard & ~two]!;
        if (three !== 0) best = Math.min(best, two | three);
      }
    }
    return best;
  },
  unsuited: unsuitedTwoPlusThree,
  suited: suitedTwoPlusThree,
};

export function handRuleOf(game: Game): HandRule {
  return game.ownCardsUsed === 'any' ? ANY_FIVE : TWO_PLUS_THREE;
}
