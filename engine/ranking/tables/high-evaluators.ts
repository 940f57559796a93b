import type { Card } from '../../cards/card';
import type { Evaluator, OwnCards } from '../ranking';
import type { Value } from '../value';
import { highValue, ranksInSuit, valueOfRanks } from './high-value';
import { RANK_KEYS, SUITED_VALUES } from './tables';

const ANY_FIVE: Evaluator = {
  value: highValue,
  unsuited(own, board) {
    let key = 0;
    for (let index = 0; index < own.length; index++) key += RANK_KEYS[own[index]!]!;
    for (let index = 0; index < board.length; index++) key += RANK_KEYS[board[index]!]!;
    return valueOfRanks(key);
  },
  suited: (own, board) => SUITED_VALUES[own | board]!,
};

const TRIPLE_KEYS = new Int32Array(10);

function unsuitedTwoPlusThree(own: readonly Card[], board: readonly Card[]): Value {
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
function suitedTwoPlusThree(own: number, board: number): Value {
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

const TWO_PLUS_THREE: Evaluator = {
  value(own, board) {
    const unsuited = unsuitedTwoPlusThree(own, board);
    const suit = flushSuitOn(board);
    const flush = suit < 0 ? 0 : suitedTwoPlusThree(ranksInSuit(own, suit), ranksInSuit(board, suit));
    return Math.max(flush, unsuited);
  },
  unsuited: unsuitedTwoPlusThree,
  suited: suitedTwoPlusThree,
};

export const HIGH_EVALUATORS: Record<OwnCards, Evaluator> = { any: ANY_FIVE, 2: TWO_PLUS_THREE };
