import type { Card } from '../../cards/card';
import * as tables from './tables';
import type { Value } from '../value';

interface Lookups {
  /** The value of up to seven ranks, given as the sum of their `RANK_KEYS`. */
  valueOfRanks: (key: number) => Value;
  /** The best five among up to seven cards, which may come in two lists. */
  highValue: (cards: readonly Card[], more?: readonly Card[]) => Value;
  valueOfSeven: (a: Card, b: Card, c: Card, d: Card, e: Card, f: Card, g: Card) => Value;
  /** One bit for each rank that is held in the suit. */
  ranksInSuit: (cards: readonly Card[], suit: number) => number;
}

/**
 * The compiler builds a table's address and length into a hot loop only if the table is a constant. The bundler turns
 * a module's constants into variables, but leaves a function's alone.
 */
function buildLookups(): Lookups {
  const { RANK_KEYS, LOW_OFFSETS, HIGH_OFFSETS, UNSUITED_VALUES, SUITED_VALUES } = tables;

  /** Suits are counted in four bytes that start at 3, so a fifth card of one suit sets that byte's 8. */
  const SUIT_COUNT_START = 0x03030303;
  const FIVE_OF_A_SUIT = 0x08080808;
  const NO_CARDS: readonly Card[] = [];

  /** A shift counts modulo 32, which drops the rank and leaves the suit's byte. */
  const suitKey = (card: Card): number => 1 << (card << 3);

  function valueOfRanks(key: number): Value {
    return UNSUITED_VALUES[LOW_OFFSETS[key & 0x1ffff]! + HIGH_OFFSETS[key >>> 17]!]! || firstValueOfRanks(key);
  }

  function firstValueOfRanks(key: number): Value {
    tables.fillTables();
    return UNSUITED_VALUES[LOW_OFFSETS[key & 0x1ffff]! + HIGH_OFFSETS[key >>> 17]!]!;
  }

  function valueOfFlush(ranks: number): Value {
    if (SUITED_VALUES[ranks] === 0) tables.fillTables();
    return SUITED_VALUES[ranks]!;
  }

  function highValue(cards: readonly Card[], more: readonly Card[] = NO_CARDS): Value {
    if (cards.length === 7)
      return valueOfSeven(cards[0]!, cards[1]!, cards[2]!, cards[3]!, cards[4]!, cards[5]!, cards[6]!);
    let ranks = 0;
    let suits = SUIT_COUNT_START;
    for (let index = 0; index < cards.length; index++) {
      ranks += RANK_KEYS[cards[index]!]!;
      suits += suitKey(cards[index]!);
    }
    for (let index = 0; index < more.length; index++) {
      ranks += RANK_KEYS[more[index]!]!;
      suits += suitKey(more[index]!);
    }
    if ((suits & FIVE_OF_A_SUIT) === 0) return valueOfRanks(ranks);
    const suit = flushSuit(suits);
    return valueOfFlush(ranksInSuit(cards, suit) | ranksInSuit(more, suit));
  }

  /** With seven cards a flush leaves no room for a full house, so the suited value is final. */
  function valueOfSeven(a: Card, b: Card, c: Card, d: Card, e: Card, f: Card, g: Card): Value {
    const suits =
      (SUIT_COUNT_START + suitKey(a) + suitKey(b) + suitKey(c) + suitKey(d) + suitKey(e) + suitKey(f) + suitKey(g)) | 0;
    if ((suits & FIVE_OF_A_SUIT) !== 0) return flushOfSeven(flushSuit(suits), a, b, c, d, e, f, g);
    return valueOfRanks(
      (RANK_KEYS[a]! + RANK_KEYS[b]! + RANK_KEYS[c]! + RANK_KEYS[d]! + RANK_KEYS[e]! + RANK_KEYS[f]! + RANK_KEYS[g]!) |
        0,
    );
  }

  function flushOfSeven(suit: number, a: Card, b: Card, c: Card, d: Card, e: Card, f: Card, g: Card): Value {
    return valueOfFlush(
      bitIn(suit, a) |
        bitIn(suit, b) |
        bitIn(suit, c) |
        bitIn(suit, d) |
        bitIn(suit, e) |
        bitIn(suit, f) |
        bitIn(suit, g),
    );
  }

  function flushSuit(suits: number): number {
    return (31 - Math.clz32(suits & FIVE_OF_A_SUIT)) >> 3;
  }

  /** The card's rank bit if it is of this suit, without a branch. */
  function bitIn(suit: number, card: Card): number {
    return ((((card & 3) ^ suit) - 1) >>> 31) << (card >> 2);
  }

  function ranksInSuit(cards: readonly Card[], suit: number): number {
    let ranks = 0;
    for (let index = 0; index < cards.length; index++) ranks |= bitIn(suit, cards[index]!);
    return ranks;
  }

  return { valueOfRanks, highValue, valueOfSeven, ranksInSuit };
}

export const { valueOfRanks, highValue, valueOfSeven, ranksInSuit } = buildLookups();
