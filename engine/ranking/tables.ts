import { DECK_SIZE } from '../cards/card';
import { lowBit, lowestBits, type RankSet, suitedValue, unsuitedValue } from './readable';
import { NO_LOW } from './value';

/*
 * A hand's rank key is the sum of its cards' keys: each rank is counted in a base-5 digit, the seven low ranks in the
 * lower 17 bits and the six high ranks above them. One table for each field, added up, gives a gap-free index.
 */
const MAX_CARDS = 7;
const LOW_RANKS = 7;
const HIGH_RANKS = 6;
const HIGH_SHIFT = 17;

export const RANK_KEYS = Int32Array.from({ length: DECK_SIZE }, (_, card) => {
  const rank = card >> 2;
  return rank < LOW_RANKS ? 5 ** rank : (5 ** (rank - LOW_RANKS)) << HIGH_SHIFT;
});
export const LOW_BITS = Uint8Array.from({ length: DECK_SIZE }, (_, card) => lowBit(card));

interface Pattern {
  key: number;
  size: number;
  /** The ranks held at least once, twice, three and four times. */
  sets: [RankSet, RankSet, RankSet, RankSet];
}

/** Every way to hold up to seven cards of `count` ranks, the smallest first. */
function patterns(firstRank: number, count: number): Pattern[] {
  let found: Pattern[] = [{ key: 0, size: 0, sets: [0, 0, 0, 0] }];
  for (let digit = 0; digit < count; digit++) {
    const longer: Pattern[] = [];
    const bit = (held: boolean): RankSet => (held ? 1 << (firstRank + digit) : 0);
    for (const { key, size, sets } of found) {
      for (let held = 0; held <= 4 && size + held <= MAX_CARDS; held++) {
        longer.push({
          key: key + held * 5 ** digit,
          size: size + held,
          sets: [sets[0] | bit(held > 0), sets[1] | bit(held > 1), sets[2] | bit(held > 2), sets[3] | bit(held > 3)],
        });
      }
    }
    found = longer;
  }
  return found.sort((a, b) => a.size - b.size);
}

function buildRankTables(): { lowOffsets: Int32Array; highOffsets: Uint16Array; values: Int32Array } {
  const [lows, highs] = [patterns(2, LOW_RANKS), patterns(2 + LOW_RANKS, HIGH_RANKS)];
  const keyLimit = (list: Pattern[]): number => Math.max(...list.map(({ key }) => key)) + 1;
  const lowOffsets = new Int32Array(keyLimit(lows));
  const highOffsets = new Uint16Array(keyLimit(highs));
  const values: number[] = [];
  highs.forEach(({ key }, index) => (highOffsets[key] = index));
  for (const { key, size, sets: low } of lows) {
    lowOffsets[key] = values.length;
    for (const { size: highSize, sets: high } of highs) {
      if (size + highSize > MAX_CARDS) break;
      values.push(unsuitedValue(low[0] | high[0], low[1] | high[1], low[2] | high[2], low[3] | high[3]));
    }
  }
  return { lowOffsets, highOffsets, values: new Int32Array(values) };
}

const rankTables = buildRankTables();
export const LOW_OFFSETS = rankTables.lowOffsets;
export const HIGH_OFFSETS = rankTables.highOffsets;
export const UNSUITED_VALUES = rankTables.values;

/** By the thirteen bits of one suit's ranks, the two lowest. */
export const SUITED_VALUES = Int32Array.from({ length: 1 << 13 }, (_, ranks) => suitedValue(ranks << 2));

/** By eight low bits: the best low, and the lowest three of them (0 if there are fewer). */
export const LOW_VALUES = Uint16Array.from({ length: 256 }, (_, bits) => lowestBits(bits, 5) ?? NO_LOW);
export const LOWEST_THREE = Uint8Array.from({ length: 256 }, (_, bits) => lowestBits(bits, 3) ?? 0);
